import { Cron } from 'croner';
import type { Context } from '~/platform/context';
import { enqueue, type JobHandler } from './job';

/** Adds a job for each schedule that is due. Firings missed while no instance ran count as one. */
export async function fireDueSchedules(ctx: Context, handlers: readonly JobHandler[]): Promise<void> {
  const now = ctx.now();
  const stored = new Map((await ctx.db.selectFrom('schedules').selectAll().execute()).map((row) => [row.name, row]));

  for (const handler of handlers) {
    const { job, cron } = handler;
    const known = stored.get(job.name);
    if (!cron || (known?.cron === cron && known.next_at > now)) continue;
    const next_at = new Cron(cron, { utcOffset: 0 }).nextRun(now);
    if (!next_at) throw new Error(`The schedule "${cron}" never fires`);

    if (known?.cron !== cron) {
      await ctx.db
        .insertInto('schedules')
        .values({ name: job.name, cron, next_at })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ cron, next_at }))
        .execute();
      continue;
    }
    const isNeeded = await mayHaveWork(ctx, handler);
    await ctx.transact(async () => {
      // Only the instance that moves the time on may fire.
      const moved = await ctx.db
        .updateTable('schedules')
        .set({ next_at })
        .where('name', '=', job.name)
        .where('next_at', '=', known.next_at)
        .executeTakeFirst();
      if (isNeeded && moved.numUpdatedRows > 0n) await enqueue(ctx, job, {}, { key: 'scheduled' });
    });
  }
}

/** A look that fails must not stop the other schedules. The job runs, and is shown as failed if it meets the same fault. */
async function mayHaveWork(ctx: Context, { job, hasWork }: JobHandler): Promise<boolean> {
  try {
    return (await hasWork?.(ctx)) ?? true;
  } catch (err) {
    ctx.log.warn({ err, job: job.name }, 'Looking for work failed');
    return true;
  }
}
