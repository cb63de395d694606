import type { Context } from '~/context';
import type { Tables } from '~/db/tables';
import type { JobRow } from '~/db/tables/platform';

export type JobCounts = Record<JobRow['state'], number>;
export type Schedule = Tables['schedules'];

export async function countJobs(ctx: Context): Promise<JobCounts> {
  const rows = await ctx.db
    .selectFrom('jobs')
    .select((eb) => ['state', eb.fn.countAll<number>().as('count')])
    .groupBy('state')
    .execute();
  return { waiting: 0, running: 0, failed: 0, ...Object.fromEntries(rows.map(({ state, count }) => [state, count])) };
}

export function listSchedules(ctx: Context): Promise<Schedule[]> {
  return ctx.db.selectFrom('schedules').selectAll().orderBy('name').execute();
}
