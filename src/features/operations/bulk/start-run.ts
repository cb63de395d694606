import { setImmediate as letOthersRun } from 'node:timers/promises';
import { inBatches } from '~/db/batches';
import type { BulkItemRow } from '~/db/tables/clean-up';
import { flagsOfKind, groupVersion } from '~/features/research/flags/flag-queue';
import type { AgentFilter } from '~/features/review/queue/agent-filter';
import { idsMatching } from '~/features/review/queue/list-agents';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import type { Context } from '~/platform/context';
import { newId } from '~/platform/ids';
import { enqueue } from '~/platform/jobs/job';
import { type BulkChange, type BulkRun, describeBulkChange, type ListChange } from '~/shared/domain/operations/bulk';
import type { FlagDecisionInput } from '~/shared/domain/operations/bulk-schemas';
import { AppError } from '~/shared/lib/errors';
import { countOf } from '~/shared/lib/text';
import { bulkRunJob, continueRun, DONE_AT_ONCE } from './continue-run';
import { getBulkRun } from './view-runs';

export interface Matching {
  filter: AgentFilter;
  /** How many the person was told that it matches. */
  expected: number;
}

/** The ids of all that a filter matches, unless that is more than the person was told. */
export async function selectMatching(ctx: Context, admin: Admin, { filter, expected }: Matching): Promise<string[]> {
  requirePermission(admin, 'review.read');
  const ids = await idsMatching(ctx, admin, filter);
  if (ids.length <= expected) return ids;
  throw new AppError(
    'stale',
    `The filter now matches ${countOf(ids.length, 'agent')}. Please look at them and try again.`,
  );
}

/** Changes every agent that a filter matches now. */
export async function changeMatching(
  ctx: Context,
  admin: Admin,
  { change, ...matching }: Matching & { change: ListChange },
): Promise<BulkRun> {
  requirePermission(admin, 'content.write');
  const ids = await selectMatching(ctx, admin, matching);
  return startRun(
    ctx,
    admin,
    change,
    ids.map((agent_id) => ({ agent_id, change: null })),
  );
}

/** Answers some flags of one kind, or with `version` in place of `ids`, the whole group. */
export async function decideFlags(
  ctx: Context,
  admin: Admin,
  { type, kind, ids, version }: FlagDecisionInput,
): Promise<BulkRun> {
  requirePermission(admin, 'content.write');
  const group = await flagsOfKind(ctx, kind);
  if (!ids && version !== groupVersion(group)) {
    throw new AppError('stale', 'This group has changed since you opened it. Please look at it and try again.');
  }
  const flags = group.filter(({ agent_id }) => !ids || ids.includes(agent_id));
  return startRun(
    ctx,
    admin,
    { type, kind },
    flags.map((flag) => ({ agent_id: flag.agent_id, change: { flag } })),
  );
}

async function startRun(
  ctx: Context,
  admin: Admin,
  action: BulkChange,
  items: Pick<BulkItemRow, 'agent_id' | 'change'>[],
): Promise<BulkRun> {
  if (items.length === 0)
    throw new AppError('stale', 'There is nothing left to change. Somebody may have been quicker.');
  const id = newId();
  const total = items.length;
  const needsNetwork = action.type === 'use_plain_address' && items.some(({ change }) => !change?.flag?.plain_url);
  await ctx.transact(async () => {
    await ctx.db
      .insertInto('bulk_runs')
      .values({ id, actor: admin.label, action, state: 'running', total, created_at: ctx.now() })
      .execute();
    for (const batch of inBatches(items)) {
      await ctx.db
        .insertInto('bulk_items')
        .values(batch.map((item) => ({ ...item, run_id: id, state: 'waiting' as const, note: null })))
        .execute();
      await letOthersRun();
    }
    await recordAudit(ctx, admin, {
      action: 'bulk.start',
      summary: describeBulkChange(action, total),
      subjectId: id,
      details: { ...action },
    });
    // Also for a run that is done here, since this process may die first.
    await enqueue(ctx, bulkRunJob, { id });
  });
  if (total <= DONE_AT_ONCE && !needsNetwork) await continueRun(ctx, id);
  return getBulkRun(ctx, admin, id);
}

/** Stops a run, and takes back what it has done. */
export async function undoRun(ctx: Context, admin: Admin, id: string): Promise<BulkRun> {
  requirePermission(admin, 'content.write');
  const { title, total } = await getBulkRun(ctx, admin, id);
  await ctx.transact(async () => {
    const moved = await ctx.db
      .updateTable('bulk_runs')
      .set({ state: 'undoing' })
      .where('id', '=', id)
      .where('state', 'in', ['running', 'done'])
      .returning('id')
      .executeTakeFirst();
    if (!moved) throw new AppError('conflict', 'This has already been undone.');
    await recordAudit(ctx, admin, { action: 'bulk.undo', summary: `Undid: ${title}`, subjectId: id });
    await enqueue(ctx, bulkRunJob, { id });
  });
  if (total <= DONE_AT_ONCE) await continueRun(ctx, id);
  return getBulkRun(ctx, admin, id);
}
