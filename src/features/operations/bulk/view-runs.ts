import type { BulkItemRow, BulkRunRow } from '~/db/tables/clean-up';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import type { Context } from '~/platform/context';
import { type BulkRun, describeBulkChange } from '~/shared/domain/operations/bulk';
import { BIN_DAYS } from '~/shared/domain/site/bin';
import { AppError } from '~/shared/lib/errors';
import { before, DAY } from '~/shared/lib/time';

const NOTES_SHOWN = 20;

export async function getBulkRun(ctx: Context, admin: Admin, id: string): Promise<BulkRun> {
  requirePermission(admin, 'content.read');
  const run = await ctx.db.selectFrom('bulk_runs').selectAll().where('id', '=', id).executeTakeFirst();
  if (!run) throw new AppError('not_found', `This change is not known. One can be undone for ${BIN_DAYS} days.`);
  return present(ctx, run);
}

/** The newest runs, from the clean-up queue and the list of agents alike. */
export async function listBulkRuns(ctx: Context, admin: Admin, limit: number): Promise<BulkRun[]> {
  requirePermission(admin, 'content.read');
  const runs = await ctx.db.selectFrom('bulk_runs').selectAll().orderBy('id', 'desc').limit(limit).execute();
  return Promise.all(runs.map((run) => present(ctx, run)));
}

async function present(ctx: Context, { id, actor, action, state, total, created_at }: BulkRunRow): Promise<BulkRun> {
  const items = ctx.db.selectFrom('bulk_items').where('run_id', '=', id);
  const counts = await items
    .select(({ fn }) => ['state', fn.countAll<number>().as('count')])
    .groupBy('state')
    .execute();
  const count = (of: BulkItemRow['state']): number => counts.find((row) => row.state === of)?.count ?? 0;
  const leftAs = state === 'running' || state === 'done' ? 'skipped' : 'kept';
  const notes = await items.select('note').where('state', '=', leftAs).orderBy('agent_id').limit(NOTES_SHOWN).execute();
  return {
    id,
    title: describeBulkChange(action, total),
    actor,
    state,
    total,
    waiting: count('waiting'),
    changed: count('changed'),
    left: count(leftAs),
    notes: notes.flatMap(({ note }) => note ?? []),
    created_at: created_at.toISOString(),
  };
}

/** A run can be undone for as long as the bin keeps what it merged. */
export async function forgetOldBulkRuns(ctx: Context): Promise<void> {
  await ctx.transact(() =>
    ctx.db
      .deleteFrom('bulk_runs')
      .where('created_at', '<', before(ctx.now(), BIN_DAYS * DAY))
      .execute(),
  );
}
