import { MINUTE } from '~/shared/lib/time';
import type { Task, TaskRunner } from '../workers/task';
import type { JobHandler } from './job';
import type { AttemptCount } from './progress';

const DEFAULT_TIME_LIMIT_MS = 30 * MINUTE;

/** One attempt at a job, in the form that a worker process runs. */
export function jobAsTask({ job, run, limits }: JobHandler): Task<{ payload: object } & AttemptCount, void> {
  return {
    name: `job ${job.name}`,
    timeLimitMs: DEFAULT_TIME_LIMIT_MS,
    ...limits,
    run: async (ctx, { payload, ...attempt }, signal) => void (await run(ctx, payload, { ...attempt, signal })),
  };
}

/**
 * The same job, with its work done in a worker process. Claiming it and renewing its lease stay in this one, so work
 * that blocks cannot lose its lease, and a crash is recorded like any other failure.
 */
export function inWorkerProcess(handler: JobHandler, runInWorker: TaskRunner): JobHandler {
  const task = jobAsTask(handler);
  return {
    ...handler,
    run: (_ctx, payload, { signal, ...attempt }) => runInWorker(task, { payload, ...attempt }, signal),
  };
}
