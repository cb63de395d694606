import { LRUCache } from 'lru-cache';
import { HOUR, MINUTE, SECOND } from '~/shared/lib/time';
import { readNewChanges } from '../changes';
import type { Context } from '../context';
import { perContext } from '../per-context';
import { createReservations } from './reservations';
import { setTaskRunner, type TaskRunner } from './task';
import { type Crash, startWorkerProcess, type WorkerProcess, type WorkerSettings } from './worker-process';

const SHARED_PROCESS = 'jobs';

export interface PoolSettings extends WorkerSettings {
  /** An idle process ends after this long, which is the only sure way to give its memory back. */
  idleMs: number;
  /** The shared process waits longer, so that a schedule that fires each minute does not start one each time. */
  sharedIdleMs: number;
  /** A process that has grown past this size waits only `grownIdleMs`. */
  grownBytes: number;
  grownIdleMs: number;
  /** Work that reserves memory waits for busy processes this long at most, or for half of the time that it has left. */
  reservationWaitMs: number;
}

const DEFAULTS: Omit<PoolSettings, 'entry'> = {
  graceMs: 10 * SECOND,
  stuckAfterMs: 2 * MINUTE,
  idleMs: 15 * SECOND,
  sharedIdleMs: 90 * SECOND,
  grownBytes: 160 * 2 ** 20,
  grownIdleMs: 2 * SECOND,
  reservationWaitMs: 10 * MINUTE,
};

/** This context's worker processes by name, and how many have crashed. */
export const workersOf = perContext(() => ({
  processes: new Map<string, WorkerProcess>(),
  crashes: { memory: 0, time: 0, other: 0 } satisfies Record<Crash['cause'], number>,
}));

/** From now on the context's tasks run in worker processes, each started when it is first needed. */
export function useWorkerProcesses(
  ctx: Context,
  given: Pick<PoolSettings, 'entry'> & Partial<PoolSettings>,
): TaskRunner {
  const settings = { ...DEFAULTS, ...given };
  const { processes, crashes } = workersOf(ctx);
  const idleTimers = new Map<WorkerProcess, NodeJS.Timeout>();
  const keptUntil = new WeakMap<WorkerProcess, number>();
  /** Every process that has not yet gone, stopped ones too. */
  const endings = new Map<WorkerProcess, Promise<void>>();
  const reservations = createReservations(endOthers);
  // A crash does not say which work caused it. So each kind that it cut short gets a process to itself for a while.
  const suspects = new LRUCache<string, true>({ max: 1000, ttl: HOUR });

  function start(name: string): WorkerProcess {
    const reserve = (timeLeftMs: number, released: AbortSignal): Promise<void> =>
      reservations.reserve(worker, Math.min(settings.reservationWaitMs, timeLeftMs / 2), released);
    const worker = ctx.detached(() => startWorkerProcess(ctx.config, settings, reserve));
    processes.set(name, worker);
    const ending = worker.ended.then((crash) => {
      forget(name, worker);
      endings.delete(worker);
      if (!crash) return;
      crashes[crash.cause]++;
      if (name === SHARED_PROCESS) for (const suspect of crash.interrupted) suspects.set(suspect, true);
      ctx.log.error(
        { process: name, cause: crash.message, interrupted: crash.interrupted },
        'A worker process crashed',
      );
    });
    endings.set(worker, ending);
    return worker;
  }

  function forget(name: string, worker: WorkerProcess): void {
    if (processes.get(name) === worker) processes.delete(name);
    clearTimeout(idleTimers.get(worker));
    idleTimers.delete(worker);
  }

  function stop(name: string, worker: WorkerProcess): void {
    forget(name, worker);
    worker.stop();
  }

  function stopIfLeftIdle(name: string, worker: WorkerProcess): void {
    if (processes.get(name) !== worker || !worker.isIdle()) return;
    const usualMs = name === SHARED_PROCESS ? settings.sharedIdleMs : settings.idleMs;
    const idleMs = worker.memoryBytes() > settings.grownBytes ? settings.grownIdleMs : usualMs;
    const waitMs = Math.max(idleMs, (keptUntil.get(worker) ?? 0) - performance.now());
    clearTimeout(idleTimers.get(worker));
    idleTimers.set(
      worker,
      setTimeout(() => stop(name, worker), waitMs),
    );
  }

  /** Idle ones are left until none is busy, since new work would start them again. */
  function endOthers(isSpared: (worker: WorkerProcess) => boolean): boolean {
    const others = [...endings.keys()].filter((worker) => !isSpared(worker));
    if (others.every((worker) => worker.isIdle())) {
      for (const [name, worker] of processes) if (others.includes(worker)) stop(name, worker);
    }
    return others.length === 0;
  }

  const run: TaskRunner = async (task, input, signal) => {
    const name = task.process ?? (suspects.has(task.name) ? task.name : SHARED_PROCESS);
    while (!processes.has(name) && reservations.held()) await reservations.held();
    ctx.closing.throwIfAborted();
    const worker = processes.get(name) ?? start(name);
    clearTimeout(idleTimers.get(worker));
    try {
      const result = await worker.run(task, input, signal);
      // The page that follows must show what the task changed. Failing that, the next poll hears of it.
      if (!task.readOnly) await readNewChanges(ctx).catch(() => {});
      return result;
    } finally {
      if (task.keepAliveMs) keptUntil.set(worker, performance.now() + task.keepAliveMs);
      stopIfLeftIdle(name, worker);
    }
  };

  ctx.closing.addEventListener('abort', () => {
    for (const [name, worker] of processes) stop(name, worker);
  });
  ctx.onClose(() => Promise.all(endings.values()));
  setTaskRunner(ctx, run);
  return run;
}
