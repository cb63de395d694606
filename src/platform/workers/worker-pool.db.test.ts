import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { AppError } from '~/shared/lib/errors';
import { testContext, testOnce } from '~tests/support/context';
import { isRunning } from '~tests/support/is-running';
import { onChange, recordChange } from '../changes';
import { inWorkerProcess } from '../jobs/in-worker-process';
import { enqueue, handleJob } from '../jobs/job';
import { createRunner } from '../jobs/runner';
import { runTask } from './task';
import { useWorkerProcesses, workersOf } from './worker-pool';

let entry: URL;

beforeAll(async () => {
  // Inside the checkout, where the bundle finds its packages.
  mkdirSync('.cache', { recursive: true });
  const outDir = mkdtempSync(resolve('.cache/trial-worker-'));
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    resolve: { alias: { '~': resolve('src') } },
    build: { ssr: 'tests/support/trial-worker.ts', outDir },
  });
  entry = pathToFileURL(join(outDir, 'trial-worker.js'));
  return () => rmSync(outDir, { recursive: true });
});

async function pool(settings = {}, variables = {}) {
  const ctx = await testContext(variables);
  const runInWorker = useWorkerProcesses(ctx, { entry, ...settings });
  const run = (name, input = null, more = {}) => runTask(ctx, { name, timeLimitMs: 50_000, ...more }, input);
  return { ctx, run, runInWorker, pid: async (more = {}) => (await run('echo', null, more)).pid, ...workersOf(ctx) };
}

/** Starts work that goes on until the returned function is called. */
function keepBusy(runInWorker, name, process) {
  const stop = new AbortController();
  const ended = runInWorker({ name, process, timeLimitMs: 50_000 }, null, stop.signal).catch(() => {});
  return () => {
    stop.abort();
    return ended;
  };
}

const nextChange = (ctx) => new Promise((resolve) => onChange(ctx, resolve));

test('a task runs elsewhere, and its data, its errors and its changes reach the caller', async () => {
  const { ctx, run, processes } = await pool();
  expect(processes.size).toBe(0);
  const input = { bytes: Buffer.from('abc'), at: new Date(0) };
  const { pid, input: copy } = await run('echo', input);
  expect([copy, pid === process.pid]).toEqual([input, false]);

  const refusal = await run('refuse').catch((error) => error);
  expect(refusal).toBeInstanceOf(AppError);
  expect(refusal).toMatchObject({ code: 'invalid', message: 'Not a picture', details: { field: 'cover' } });
  await expect(run('missing')).rejects.toThrow('No task or job is called missing');
  await expect(ctx.transact(() => run('echo'))).rejects.toThrow('inside a transaction');

  const heard = [];
  onChange(ctx, (change) => void heard.push(change));
  await run('change');
  expect(heard).toEqual([{ site: ['logo'] }]);
});

testOnce('memory outside the heap counts against the limit, even while the process is busy', async () => {
  const { run, pid, crashes } = await pool({}, { WORKER_MEMORY_MB: '200' });
  await expect(run('growAndSpin', 250)).rejects.toThrow('needed more than 200 MB');
  expect(crashes).toEqual({ memory: 1, time: 0, other: 0 });
  expect(isRunning(await pid())).toBe(true);
});

testOnce('overdue work is asked to stop, and its process is killed only if it does not', async () => {
  const { run, pid, crashes } = await pool({ graceMs: 2000 });
  const first = await pid();
  await expect(run('wait', null, { timeLimitMs: 100 })).rejects.toThrow('longer than its limit of 0.1 s');
  expect(await pid()).toBe(first);

  await expect(run('spin', null, { timeLimitMs: 300 })).rejects.toThrow('longer than its limit');
  expect([isRunning(first), crashes.time]).toEqual([false, 1]);
});

testOnce('a process that stops turning is killed long before its time limit', async () => {
  const { run } = await pool({ stuckAfterMs: 1000 });
  await expect(run('spin')).rejects.toThrow('was stuck for 1 s');
});

test("a crash is recorded as its job's failure, and what it cut short no longer shares a process", async () => {
  const { ctx, pid, processes, runInWorker } = await pool();
  const job = { name: 'exit' };
  const runner = createRunner(ctx, [inWorkerProcess(handleJob(job, null), runInWorker)]);
  const attempt = async () => {
    await runner.startDueJobs();
    await runner.idle();
    return ctx.db.selectFrom('jobs').select(['state', 'attempts', 'last_error']).execute();
  };
  await enqueue(ctx, job, {});
  const last_error = 'The process doing this work ended with exit code 7.';
  expect(await attempt()).toEqual([{ state: 'waiting', attempts: 1, last_error }]);
  expect(processes.size).toBe(0);

  const shared = await pid();
  ctx.advance(60_000);
  expect(await attempt()).toEqual([{ state: 'waiting', attempts: 2, last_error }]);
  expect(await pid()).toBe(shared);
});

testOnce('a process that has grown ends once it is idle, and others stay', async () => {
  const { run, pid, crashes } = await pool({ grownIdleMs: 1 });
  const small = await pid();
  const grown = await run('grow', 160, { process: 'images' });
  await expect.poll(() => isRunning(grown), { timeout: 20_000 }).toBe(false);
  expect([await pid(), crashes]).toEqual([small, { memory: 0, time: 0, other: 0 }]);
});

testOnce('reserved memory is taken once the other processes have ended, kept ones too', async () => {
  const { ctx, run, pid, runInWorker, crashes } = await pool();
  const [idle, busy, kept] = await Promise.all([
    pid({ process: 'idle' }),
    pid({ process: 'busy' }),
    pid({ process: 'kept', keepAliveMs: 50_000 }),
  ]);
  const finish = keepBusy(runInWorker, 'wait', 'busy');
  const asked = nextChange(ctx);
  const stillRunning = run('reserve', [idle, busy, kept]);
  await asked;
  expect(await pid({ process: 'busy' })).toBe(busy);
  await finish();
  expect([await stillRunning, crashes]).toEqual([[], { memory: 0, time: 0, other: 0 }]);
});

testOnce('a reservation waits for a busy process only so long, and then ends the idle ones', async () => {
  const { run, pid, runInWorker } = await pool({ reservationWaitMs: 100 });
  const [busy, idle] = await Promise.all([pid({ process: 'busy' }), pid({ process: 'idle' })]);
  keepBusy(runInWorker, 'wait', 'busy');
  expect(await run('reserve', [busy, idle])).toEqual([busy]);
});

testOnce('two processes that reserve at once do not wait for each other', async () => {
  const { run } = await pool();
  const both = ['one', 'two'].map((process) => run('reserve', [], { process, timeLimitMs: 600_000 }));
  expect(await Promise.all(both)).toEqual([[], []]);
});

testOnce('no process starts while memory is reserved, until its holder ends or crashes', async () => {
  const { ctx, pid, runInWorker, processes } = await pool();
  const holder = await pid();
  for (const end of [(finish) => finish(), () => process.kill(holder, 'SIGKILL')]) {
    const holding = nextChange(ctx);
    const finish = keepBusy(runInWorker, 'hold');
    await holding;
    const other = pid({ process: 'other' });
    expect([await pid(), processes.has('other')]).toEqual([holder, false]);
    end(finish);
    expect(isRunning(await other)).toBe(true);
  }
});

test('closing aborts the work under way and leaves no process', async () => {
  const { ctx, run, pid, crashes } = await pool();
  const worker = await pid();
  const waiting = run('wait').catch((error) => error.message);
  await ctx.close();
  expect([await waiting, isRunning(worker), crashes.time]).toEqual(['Rollcall is stopping', false, 0]);
});

test('a process that writes without a pause leaves others their turn', async () => {
  const { ctx, runInWorker } = await pool();
  const started = nextChange(ctx);
  const stop = new AbortController();
  const writing = runInWorker({ name: 'write', timeLimitMs: 50_000 }, null, stop.signal);
  await started;
  for (let number = 0; number < 5; number++) await recordChange(ctx, 'site', ['mine']);
  stop.abort();
  expect(await writing).toBe('interrupted');
});
