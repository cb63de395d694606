import { type ChildProcess, fork } from 'node:child_process';
import { AppError, messageOf } from '~/shared/lib/errors';
import { SECOND } from '~/shared/lib/time';
import type { Config } from '../config';
import { type MessageFromWorker, type MessageToWorker, unpackError, WATCHDOG_FD } from './messages';
import type { Placement } from './task';

export interface Crash {
  cause: 'memory' | 'time' | 'other';
  message: string;
  /** The names of the tasks and jobs that it was running. */
  interrupted: string[];
}

export interface WorkerSettings {
  /** The script that calls `answerCalls`. */
  entry: URL;
  /** How long work that was told to end may take to do so. */
  graceMs: number;
  stuckAfterMs: number;
}

export interface WorkerProcess {
  run(task: Placement, input: unknown, signal?: AbortSignal): Promise<unknown>;
  isIdle(): boolean;
  /** As of the last task that it finished. */
  memoryBytes(): number;
  /** Aborts its work and lets it close the database. One that does not is killed. */
  stop(): void;
  /** Resolves once the process has gone, with the crash if it was one. */
  ended: Promise<Crash | undefined>;
}

interface Call {
  name: string;
  deadline: number;
  resolve(result: unknown): void;
  reject(error: Error): void;
  release(): void;
}

const unavailable = (message: string): AppError => new AppError('unavailable', message, { retryAfterSeconds: 5 });

/** `reserve` answers the process's requests for memory. It is told how long the work that asks has left. */
export function startWorkerProcess(
  config: Config,
  { entry, graceMs, stuckAfterMs }: WorkerSettings,
  reserve: (timeLeftMs: number, released: AbortSignal) => Promise<void>,
): WorkerProcess {
  const child = forkWorker(entry, config.workerMemoryMegabytes);
  const calls = new Map<number, Call>();
  const reservations = new Map<number, AbortController>();
  let lastId = 0;
  let memoryBytes = 0;
  let stopping: NodeJS.Timeout | undefined;
  let known: Omit<Crash, 'interrupted'> | undefined;

  // A message that cannot be sent means that the process has gone, which `ended` reports.
  const send = (message: MessageToWorker): void => void (child.connected && child.send(message, () => {}));
  const killAfterGrace = (message: string): NodeJS.Timeout =>
    setTimeout(() => {
      known ??= { cause: 'time', message };
      child.kill('SIGKILL');
    }, graceMs);

  child.on('error', (error) => {
    known ??= { cause: 'other', message: `could not start (${messageOf(error)})` };
  });
  child.stdio?.[WATCHDOG_FD]?.on('data', (report) => {
    known ??=
      String(report) === 'memory'
        ? { cause: 'memory', message: `needed more than ${config.workerMemoryMegabytes} MB (WORKER_MEMORY_MB)` }
        : { cause: 'time', message: `was stuck for ${stuckAfterMs / SECOND} s` };
  });
  child.on('message', (message: MessageFromWorker) => {
    if (message.type === 'reserve') return void grant(message.id, message.reservation);
    if (message.type === 'release') return release(message.reservation);
    const call = calls.get(message.id);
    calls.delete(message.id);
    memoryBytes = message.memoryBytes;
    call?.release();
    if (message.type === 'result') call?.resolve(message.result);
    else call?.reject(unpackError(message.error));
  });

  const ended = new Promise<Crash | undefined>((resolve) => {
    child.on('close', (code, signal) => {
      clearTimeout(stopping);
      for (const reservation of reservations.keys()) release(reservation);
      const { cause, message } = known ?? { cause: 'other', message: `ended with ${signal ?? `exit code ${code}`}` };
      const interrupted = [...calls.values()].map(({ name }) => name);
      const crash = { cause, message: `The process doing this work ${message}.`, interrupted };
      resolve(stopping && code === 0 ? undefined : crash);
      for (const call of calls.values()) {
        call.release();
        call.reject(unavailable(crash.message));
      }
      calls.clear();
    });
  });

  async function grant(id: number, reservation: number): Promise<void> {
    const released = new AbortController();
    reservations.set(reservation, released);
    await reserve((calls.get(id)?.deadline ?? 0) - performance.now(), released.signal);
    send({ type: 'reserved', reservation });
  }

  function release(reservation: number): void {
    reservations.get(reservation)?.abort();
    reservations.delete(reservation);
  }

  function run({ name, file, timeLimitMs }: Placement, input: unknown, signal?: AbortSignal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = ++lastId;
      send({ type: 'run', id, name, file, input });

      let kill: NodeJS.Timeout | undefined;
      let overdue: AppError | undefined;
      const abort = (reason: string): void => {
        send({ type: 'abort', id, reason });
        kill ??= killAfterGrace(`was killed, since ${name} did not stop when told to`);
      };
      const deadline = setTimeout(() => {
        overdue = unavailable(`This took longer than its limit of ${timeLimitMs / SECOND} s, and was stopped.`);
        abort(overdue.message);
      }, timeLimitMs);
      const forwardAbort = (): void => abort(messageOf(signal?.reason));
      signal?.addEventListener('abort', forwardAbort);

      calls.set(id, {
        name,
        deadline: performance.now() + timeLimitMs,
        resolve,
        reject: (error) => reject(overdue ?? error),
        release() {
          clearTimeout(deadline);
          clearTimeout(kill);
          signal?.removeEventListener('abort', forwardAbort);
        },
      });
    });
  }

  const memoryLimitBytes = config.workerMemoryMegabytes * 2 ** 20;
  send({ type: 'start', config, limits: { parentPid: process.pid, memoryLimitBytes, stuckAfterMs } });
  return {
    run,
    isIdle: () => calls.size === 0,
    memoryBytes: () => memoryBytes,
    stop() {
      send({ type: 'stop' });
      stopping ??= killAfterGrace('was killed, since it did not stop when told to');
    },
    ended,
  };
}

function forkWorker(entry: URL, memoryMegabytes: number): ChildProcess {
  return fork(entry, {
    serialization: 'advanced',
    // Standard output belongs to the command's result. The log goes where the parent's does.
    stdio: ['ignore', 'ignore', 'inherit', 'pipe', 'ipc'],
    // With memory to spare, V8 would let garbage pile up until the watchdog took it for need.
    execArgv: ['--heap-growing-percent=30', '--max-semi-space-size=4', `--max-old-space-size=${memoryMegabytes}`],
    // Otherwise glibc lets each thread that has drawn an image keep memory of its own.
    // biome-ignore lint/style/noProcessEnv: passed on for Node and its libraries, and not read
    env: { MALLOC_ARENA_MAX: '2', ...process.env },
  });
}
