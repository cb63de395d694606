import type { Context } from '~/platform/context';
import { oneAtATime } from '../one-at-a-time';
import { repeatUntilClosed } from '../repeat';
import type { JobHandler } from './job';
import { claimJob, runClaimedJob } from './lease';
import { fireDueSchedules } from './schedules';

const POLL_INTERVAL_MS = 500;
const SCHEDULE_INTERVAL_MS = 2000;

export interface Runner {
  /** Starts every due job that has room, and returns without waiting for them. */
  startDueJobs(): Promise<void>;
  /** Resolves once nothing is running. */
  idle(): Promise<void>;
}

/** Each kind of job has its own room, so that a slow site cannot hold up the mail. */
export function createRunner(ctx: Context, handlers: readonly JobHandler[]): Runner {
  const running = new Map(handlers.map((handler) => [handler, 0]));
  const work = new Set<Promise<void>>();
  const inTurn = oneAtATime();

  const occupy = (handler: JobHandler, places: number): void =>
    void running.set(handler, (running.get(handler) ?? 0) + places);

  async function fillFreePlaces(): Promise<void> {
    while (!ctx.closing.aborted) {
      const free = handlers.filter((handler) => (running.get(handler) ?? 0) < (handler.job.concurrency ?? 1));
      const row = await claimJob(
        ctx,
        free.map(({ job }) => job.name),
      );
      const handler = free.find(({ job }) => job.name === row?.name);
      if (!row || !handler) return;

      occupy(handler, 1);
      const task: Promise<void> = runClaimedJob(ctx, row, handler)
        .finally(() => occupy(handler, -1))
        .then(startDueJobs)
        .catch((err: unknown) => ctx.log.error({ err, job: row.name }, 'Recording the end of a job failed'))
        .finally(() => work.delete(task));
      work.add(task);
    }
  }

  function startDueJobs(): Promise<void> {
    return inTurn(fillFreePlaces);
  }

  async function idle(): Promise<void> {
    while (work.size > 0) await Promise.all(work);
  }

  return { startDueJobs, idle };
}

/** Runs jobs and fires schedules until the context closes. */
export function runJobsUntilClosed(ctx: Context, handlers: readonly JobHandler[]): void {
  const runner = createRunner(ctx, handlers);
  ctx.onClose(runner.idle);
  repeatUntilClosed(ctx, 'Starting jobs', POLL_INTERVAL_MS, runner.startDueJobs);
  repeatUntilClosed(ctx, 'Firing schedules', SCHEDULE_INTERVAL_MS, () => fireDueSchedules(ctx, handlers));
}
