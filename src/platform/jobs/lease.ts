import { sql, type Updateable } from 'kysely';
import type { JobRow } from '~/db/tables/platform';
import type { Context } from '~/platform/context';
import { messageOf } from '~/shared/lib/errors';
import { after, HOUR, SECOND } from '~/shared/lib/time';
import { newId } from '../ids';
import type { JobHandler } from './job';

const LEASE_MS = 30 * SECOND;
const DEFAULT_MAX_ATTEMPTS = 8;
/** Tries past the last, for a job that never reported back. One that kills its process must not do so for ever. */
const SPARE_ATTEMPTS = 3;

/** Takes the longest-due job of these kinds. A job whose process died is due again once its lease ends. */
export async function claimJob(ctx: Context, names: string[]): Promise<JobRow | undefined> {
  if (names.length === 0) return undefined;
  const due = ctx.db
    .selectFrom('jobs')
    .select('id')
    .where('name', 'in', names)
    .where('state', '!=', sql.lit('failed'))
    .where('run_at', '<=', ctx.now());
  // Looking first keeps an idle worker from taking the write lock.
  if (!(await due.limit(1).executeTakeFirst())) return undefined;

  return ctx.db
    .updateTable('jobs')
    .set((eb) => ({
      state: 'running',
      lease: newId(),
      dedupe_key: null,
      attempts: eb('attempts', '+', 1),
      run_at: after(ctx.now(), LEASE_MS),
    }))
    .where('id', '=', due.orderBy('run_at').orderBy('id').limit(1).forUpdate().skipLocked())
    .returningAll()
    .executeTakeFirst();
}

/** Runs a claimed job, renewing its lease meanwhile, and records how it ended. */
export async function runClaimedJob(ctx: Context, row: JobRow, handler: JobHandler): Promise<void> {
  const lost = new AbortController();
  const update = async (values: Updateable<JobRow>): Promise<void> => {
    const result = await ctx.db
      .updateTable('jobs')
      .set(values)
      .where('id', '=', row.id)
      .where('lease', '=', row.lease)
      .executeTakeFirst();
    if (result.numUpdatedRows === 0n) lost.abort(new Error('The lease on this job was lost'));
  };
  const heartbeat = setInterval(() => {
    update({ run_at: after(ctx.now(), LEASE_MS) }).catch((err: unknown) =>
      ctx.log.warn({ err }, 'Renewing a lease failed'),
    );
  }, LEASE_MS / 3);
  const stop = (): void => lost.abort(ctx.closing.reason);
  ctx.closing.addEventListener('abort', stop);

  const { maxAttempts = DEFAULT_MAX_ATTEMPTS } = handler.job;
  try {
    if (row.attempts > maxAttempts + SPARE_ATTEMPTS) {
      throw new Error('The process kept dying while this job ran. It may have run out of memory.');
    }
    const claim = { id: row.id, lease: row.lease, attempts: row.attempts };
    await handler.run(ctx, row.payload, { signal: lost.signal, isLast: row.attempts >= maxAttempts, claim });
    await ctx.db.deleteFrom('jobs').where('id', '=', row.id).execute();
  } catch (err) {
    // The job may have noted progress, which starts the count again.
    const { attempts } =
      (await ctx.db.selectFrom('jobs').select('attempts').where('id', '=', row.id).executeTakeFirst()) ?? row;
    if (ctx.closing.aborted)
      return await update({ state: 'waiting', lease: null, attempts: attempts - 1, run_at: ctx.now() });
    ctx.log.warn({ err, job: row.name, attempt: attempts }, 'A job failed');
    const backoff = Math.min(30 * SECOND * 2 ** (attempts - 1), HOUR);
    await update({
      state: attempts >= maxAttempts ? 'failed' : 'waiting',
      lease: null,
      last_error: messageOf(err),
      run_at: after(ctx.now(), backoff),
    });
  } finally {
    clearInterval(heartbeat);
    ctx.closing.removeEventListener('abort', stop);
  }
}
