import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { HOUR, MINUTE } from '~/shared/lib/time';
import { anotherInstance, testContext } from '~tests/support/context';
import { runJobs } from '~tests/support/jobs';
import { longestJobWaitMs } from './count-jobs';
import { enqueue, handleJob, scheduleJob } from './job';
import { claimJob, runClaimedJob } from './lease';
import { noteJobProgress } from './progress';
import { jobsAreUnattended } from './unattended';

const job = { name: 'example', maxAttempts: 3 };
const storedJobs = (ctx) => ctx.db.selectFrom('jobs').selectAll().execute();

test('a job is saved with its transaction or not at all', async () => {
  const ctx = await testContext();
  const failing = ctx.transact(async () => {
    await enqueue(ctx, job, {});
    throw new Error('changed my mind');
  });
  await expect(failing).rejects.toThrow('changed my mind');
  expect(await storedJobs(ctx)).toEqual([]);
});

test('two instances run each job once between them', async () => {
  const ctx = await testContext();
  const other = await anotherInstance(ctx);
  const done = [];
  const handlers = [handleJob(job, async (_ctx, { number }) => done.push(number))];
  const numbers = Array.from({ length: 30 }, (_, number) => number);
  for (const number of numbers) await enqueue(ctx, job, { number });
  await Promise.all([runJobs(ctx, handlers), runJobs(other, handlers)]);
  expect(done.sort((a, b) => a - b)).toEqual(numbers);
});

test('a failing job waits, is tried again, and ends as failed with its cause', async () => {
  const ctx = await testContext();
  const run = vi.fn().mockRejectedValue(new Error('no luck'));
  await enqueue(ctx, job, {});
  await runJobs(ctx, [handleJob(job, run)]);
  await runJobs(ctx, [handleJob(job, run)]);
  expect(run).toHaveBeenCalledTimes(1);
  for (let round = 0; round < 4; round++) {
    ctx.advance(HOUR);
    await runJobs(ctx, [handleJob(job, run)]);
  }
  expect(run).toHaveBeenCalledTimes(3);
  expect(await storedJobs(ctx)).toMatchObject([{ state: 'failed', last_error: 'no luck' }]);
});

test('a job whose process died runs again once its lease ends', async () => {
  const ctx = await testContext();
  const run = vi.fn();
  await enqueue(ctx, job, {});
  expect(await claimJob(ctx, [job.name])).toMatchObject({ payload: {}, run_at: expect.any(Date) });
  await runJobs(ctx, [handleJob(job, run)]);
  expect(run).not.toHaveBeenCalled();
  ctx.advance(MINUTE);
  await runJobs(ctx, [handleJob(job, run)]);
  expect(run).toHaveBeenCalledOnce();
});

test('a job whose process dies every time ends as failed', async () => {
  const ctx = await testContext();
  const run = vi.fn();
  await enqueue(ctx, job, {});
  for (let deaths = 0; deaths < 6; deaths++) {
    await claimJob(ctx, [job.name]);
    ctx.advance(MINUTE);
  }
  await runJobs(ctx, [handleJob(job, run)]);
  expect(run).not.toHaveBeenCalled();
  expect(await storedJobs(ctx)).toMatchObject([{ state: 'failed', last_error: expect.stringContaining('kept dying') }]);
});

test('a job that gets further each time outlasts any number of deaths', async () => {
  const ctx = await testContext();
  const ending = new AbortController();
  const abandoned = [];
  await enqueue(ctx, job, {});
  for (let deaths = 0; deaths < 10; deaths++) {
    const row = await claimJob(ctx, [job.name]);
    await new Promise((died) => {
      const handler = handleJob(job, async () => {
        died(await noteJobProgress(ctx));
        await once(ending.signal, 'abort');
      });
      abandoned.push(runClaimedJob(ctx, row, handler).then(died));
    });
    ctx.advance(MINUTE);
  }
  const run = vi.fn();
  await runJobs(ctx, [handleJob(job, run)]);
  ending.abort();
  await Promise.all(abandoned);
  expect(run).toHaveBeenCalledOnce();
  expect(await storedJobs(ctx)).toEqual([]);
});

test('a last attempt that gets further and then fails counts as the first', async () => {
  const ctx = await testContext();
  const wasLast = [];
  const handler = handleJob({ ...job, maxAttempts: 2 }, async (_ctx, _payload, attempt) => {
    wasLast.push(attempt.isLast);
    await noteJobProgress(ctx);
    wasLast.push(attempt.isLast);
    throw new Error('Passing trouble');
  });
  await enqueue(ctx, job, {});
  for (const _ of [1, 2]) {
    await runJobs(ctx, [handler]);
    ctx.advance(MINUTE / 2);
  }
  expect(wasLast).toEqual([false, false, true, false]);
  expect(await storedJobs(ctx)).toMatchObject([{ state: 'waiting', attempts: 1, run_at: ctx.now() }]);
});

test('a schedule fires once however many instances run', async () => {
  const ctx = await testContext();
  const instances = [ctx, await anotherInstance(ctx), await anotherInstance(ctx)];
  const run = vi.fn();
  const tick = () =>
    Promise.all(instances.map((instance) => runJobs(instance, [scheduleJob('tick', '0 */4 * * *', run)])));
  await tick();
  ctx.advance(3 * HOUR);
  await tick();
  expect(run).not.toHaveBeenCalled();
  ctx.advance(HOUR);
  await tick();
  await tick();
  expect(run).toHaveBeenCalledOnce();
});

test('a schedule with nothing to do fires without adding a job', async () => {
  const ctx = await testContext();
  const run = vi.fn();
  const hasWork = vi.fn().mockResolvedValueOnce(false).mockResolvedValue(true);
  const handlers = [scheduleJob('sweep', '* * * * *', run, { hasWork })];
  for (const runs of [0, 0, 1]) {
    await runJobs(ctx, handlers);
    expect(run).toHaveBeenCalledTimes(runs);
    ctx.advance(MINUTE);
  }
});

test('a schedule whose look for work fails fires all the same, and holds up no other', async () => {
  const ctx = await testContext();
  const [first, second] = [vi.fn(), vi.fn()];
  const handlers = [
    scheduleJob('first', '* * * * *', first, { hasWork: () => Promise.reject(new Error('no luck')) }),
    scheduleJob('second', '* * * * *', second),
  ];
  await runJobs(ctx, handlers);
  ctx.advance(MINUTE);
  await runJobs(ctx, handlers);
  expect(first).toHaveBeenCalledOnce();
  expect(second).toHaveBeenCalledOnce();
});

test('jobs count as unattended once one is minutes overdue while none is running', async () => {
  const ctx = await testContext();
  await enqueue(ctx, job, {});
  await enqueue(ctx, job, {});
  expect([await jobsAreUnattended(ctx), await longestJobWaitMs(ctx)]).toEqual([false, 0]);
  ctx.advance(6 * MINUTE);
  expect([await jobsAreUnattended(ctx), await longestJobWaitMs(ctx)]).toEqual([true, 6 * MINUTE]);
  await claimJob(ctx, [job.name]);
  expect(await jobsAreUnattended(ctx)).toBe(false);
});
