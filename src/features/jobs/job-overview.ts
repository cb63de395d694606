import type { Context } from '~/context';
import type { JobRow } from '~/db/tables/platform';

export async function countJobs(ctx: Context): Promise<Record<JobRow['state'], number>> {
  const rows = await ctx.db
    .selectFrom('jobs')
    .select((eb) => ['state', eb.fn.countAll<number>().as('count')])
    .groupBy('state')
    .execute();
  return { waiting: 0, running: 0, failed: 0, ...Object.fromEntries(rows.map(({ state, count }) => [state, count])) };
}

export function listSchedules(ctx: Context): Promise<{ name: string; cron: string; next_at: Date }[]> {
  return ctx.db.selectFrom('schedules').selectAll().orderBy('name').execute();
}
