import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { BulkItemRow, BulkRunRow } from '~/db/tables/clean-up';
import { lockCatalogue } from '~/features/catalog/agents/duplicate-keys';
import { lockAgents } from '~/features/catalog/agents/lock-agents';
import { followReferral } from '~/features/research/flags/follow-referral';
import { skipRefused } from '~/features/review/queue/skip-refused';
import { type Admin, provenAdmin } from '~/features/site/admin/admin';
import type { Context } from '~/platform/context';
import type { Job } from '~/platform/jobs/job';
import { noteJobProgress } from '~/platform/jobs/progress';
import { AppError } from '~/shared/lib/errors';
import { applyChange } from './apply-change';
import { restoreMerged, revertChange } from './revert-change';

export const bulkRunJob: Job<{ id: string }> = { name: 'bulk.run' };

/** A run of up to this many is done within the request that asks for it. */
export const DONE_AT_ONCE = 25;
const ITEMS_PER_COMMIT = 50;

/** Takes a run, or its undo, to the end. Each commit records how far it got, so it can be cut off, repeated or run twice at once. */
export async function continueRun(ctx: Context, id: string, signal?: AbortSignal): Promise<void> {
  const run = await ctx.db.selectFrom('bulk_runs').selectAll().where('id', '=', id).executeTakeFirst();
  if (run?.state !== 'running' && run?.state !== 'undoing') return;
  // Whoever started it had this permission.
  const admin = provenAdmin(null, run.actor, 'session', ['content.write']);
  if (run.state === 'running' && run.action.type === 'use_plain_address') await followLinks(ctx, run, signal);
  if (run.state === 'undoing' && run.action.type === 'merge') await restoreMerged(ctx, admin, run);
  while (await ctx.transact(() => nextBatch(ctx, admin, run))) {
    await noteJobProgress(ctx);
    signal?.throwIfAborted();
    await letOthersRun();
  }
}

const itemsIn = (ctx: Context, run: BulkRunRow, state: BulkItemRow['state']) =>
  ctx.db
    .selectFrom('bulk_items')
    .selectAll()
    .where('run_id', '=', run.id)
    .where('state', '=', state)
    .orderBy('agent_id');

/** Writes nothing where another process has moved the item on since it was read. */
async function saveItem(
  ctx: Context,
  { run_id, agent_id, state }: BulkItemRow,
  outcome: Partial<BulkItemRow>,
): Promise<void> {
  await ctx.db
    .updateTable('bulk_items')
    .set(outcome)
    .where('run_id', '=', run_id)
    .where('agent_id', '=', agent_id)
    .where('state', '=', state)
    .execute();
}

/** Whether there may be more. */
async function nextBatch(ctx: Context, admin: Admin, run: BulkRunRow): Promise<boolean> {
  await lockCatalogue(ctx);
  const now = await ctx.db
    .selectFrom('bulk_runs')
    .select('state')
    .where('id', '=', run.id)
    .forUpdate()
    .executeTakeFirst();
  if (now?.state !== run.state) return false;

  const isUndo = run.state === 'undoing';
  const items = await itemsIn(ctx, run, isUndo ? 'changed' : 'waiting')
    .limit(ITEMS_PER_COMMIT)
    .execute();
  if (items.length === 0) {
    await ctx.db
      .updateTable('bulk_runs')
      .set({ state: isUndo ? 'undone' : 'done' })
      .where('id', '=', run.id)
      .execute();
    return false;
  }

  const { agents, gone } = await lockAgents(
    ctx,
    items.map(({ agent_id }) => agent_id),
  );
  const itemOf = (id: string): BulkItemRow => items.find(({ agent_id }) => agent_id === id) as BulkItemRow;
  const { skipped } = await skipRefused(agents, { alone: false }, async (agent) => {
    const item = itemOf(agent.id);
    await saveItem(ctx, item, await (isUndo ? revertChange : applyChange)(ctx, { admin, run, item, agent }));
  });
  for (const { id, name, reason } of [...gone, ...skipped]) {
    await saveItem(ctx, itemOf(id), { state: isUndo ? 'kept' : 'skipped', note: `${name}: ${reason}` });
  }
  return true;
}

/** Finds the plain addresses that the links themselves do not tell. */
async function followLinks(ctx: Context, run: BulkRunRow, signal: AbortSignal | undefined): Promise<void> {
  for (const item of await itemsIn(ctx, run, 'waiting').execute()) {
    const flag = item.change?.flag;
    if (!flag || flag.plain_url || item.change?.followedTo) continue;
    const agent = await ctx.db
      .selectFrom('agents')
      .select(['name', 'run_url'])
      .where('id', '=', item.agent_id)
      .executeTakeFirst();
    if (!agent?.run_url) continue;
    const outcome = await followReferral(ctx, agent.run_url, signal).then(
      (address): Partial<BulkItemRow> => ({ change: { flag, followedTo: address } }),
      (error: unknown): Partial<BulkItemRow> => {
        if (!(error instanceof AppError) || signal?.aborted) throw error;
        return { state: 'skipped', note: `${agent.name}: ${error.message}` };
      },
    );
    await ctx.transact(() => saveItem(ctx, item, outcome));
  }
}
