import type { Context } from '~/platform/context';
import { newId } from '../ids';
import type { Placement } from '../workers/task';
import { type AttemptCount, currentAttempt } from './progress';

/** A kind of background work. The feature that needs it declares it; a file in `worker/jobs` says what runs it. */
export interface Job<Payload extends object = Record<string, never>> {
  name: string;
  /** Tries before it is shown as failed. The default, 8, spans about an hour. */
  maxAttempts?: number;
  /** How many of this kind one process runs at a time. The default is one. */
  concurrency?: number;
  /** Never set: it carries the payload's type. */
  payload?: Payload;
}

export interface Attempt extends AttemptCount {
  /** Aborts when the process is stopping, the lease is lost or the time limit has passed. The job will then run again. */
  signal: AbortSignal;
}

export interface JobHandler {
  job: Job<object>;
  run(ctx: Context, payload: object, attempt: Attempt): Promise<unknown>;
  /** A UTC cron pattern. Each firing adds one job, however many instances run. */
  cron?: string;
  /** A cheap look that lets a firing with nothing to do pass without a job, and so without a worker process. */
  hasWork?(ctx: Context): Promise<boolean>;
  /** By default it runs in the shared worker process, for up to 30 minutes. */
  limits?: Partial<Omit<Placement, 'name'>>;
}

type HandlerOptions = Omit<JobHandler, 'job' | 'run'>;

/** A job runs at least once, so running it twice must do no harm. */
export function handleJob<Payload extends object>(
  job: Job<Payload>,
  run: (ctx: Context, payload: Payload, attempt: Attempt) => Promise<unknown>,
  options: HandlerOptions = {},
): JobHandler {
  return {
    job,
    run: (ctx, payload, attempt) => currentAttempt.run(attempt, run, ctx, payload as Payload, attempt),
    ...options,
  };
}

export function scheduleJob(
  name: string,
  cron: string,
  run: (ctx: Context, attempt: Attempt) => Promise<unknown>,
  options: Omit<HandlerOptions, 'cron'> = {},
): JobHandler {
  return handleJob({ name, maxAttempts: 3 }, (ctx, _payload, attempt) => run(ctx, attempt), { cron, ...options });
}

export interface EnqueueOptions {
  runAt?: Date;
  /** While a job of this kind with this key waits, another is not added. */
  key?: string;
}

/** Call it in the transaction that causes the work, so that both are saved or neither is. */
export async function enqueue<Payload extends object>(
  ctx: Context,
  job: Job<Payload>,
  payload: Payload,
  { runAt = ctx.now(), key }: EnqueueOptions = {},
): Promise<void> {
  await ctx.db
    .insertInto('jobs')
    .values({
      id: newId(),
      name: job.name,
      payload,
      dedupe_key: key === undefined ? null : `${job.name} ${key}`,
      state: 'waiting',
      attempts: 0,
      run_at: runAt,
      created_at: ctx.now(),
    })
    .onConflict((conflict) => conflict.column('dedupe_key').doNothing())
    .execute();
}
