import type { BulkFields, BulkItemRow, BulkRunRow } from '~/db/tables/clean-up';
import { restoreStanding } from '~/features/catalog/agents/address-standing';
import { updateLockedAgent } from '~/features/catalog/agents/update-agent';
import { undoDeletion } from '~/features/operations/undelete/undo-deletion';
import { changeFlags } from '~/features/research/flags/flag-rows';
import { withdrawDecision } from '~/features/review/queue/set-status';
import type { Admin } from '~/features/site/admin/admin';
import type { Context } from '~/platform/context';
import { tagSlug } from '~/shared/domain/common/slug';
import { sameValue } from '~/shared/domain/review/revision';
import { AppError } from '~/shared/lib/errors';
import type { BulkStep } from './apply-change';

/** Brings a run's merged duplicates back from the bin. They arrive pending, and `revertChange` does the rest. */
export async function restoreMerged(ctx: Context, admin: Admin, { id }: BulkRunRow): Promise<void> {
  const inBin = await ctx.db.selectFrom('bin_items').select('id').where('deletion_id', '=', id).limit(1).execute();
  if (inBin.length > 0) await undoDeletion(ctx, admin, { id });
}

/** Takes a run's change to one agent back, and its flag returns to the queue. A later edit is never overwritten. */
export async function revertChange(ctx: Context, { item, agent }: BulkStep): Promise<Partial<BulkItemRow>> {
  const change = item.change ?? {};
  const { flag, before = {}, after = {} } = change;
  const { tags, ...others } = after;
  if ((Object.keys(others) as (keyof BulkFields)[]).some((field) => !sameValue(agent[field], after[field]))) {
    throw new AppError('conflict', 'It has been edited since');
  }
  const undo = await updateLockedAgent(ctx, agent, {
    ...before,
    ...(tags && { tags: revertedTags(agent.tags, before.tags ?? [], tags) }),
    ...(before.status && { rejection_reason: null }),
  });
  await restoreStanding(ctx, undo, change);
  if (before.status) await withdrawDecision(ctx, agent.id);
  if (flag) await changeFlags(ctx, { remove: [flag], save: [flag] });
  return { state: 'undone' };
}

/** Tags that were added or removed since the run stay as they are. */
function revertedTags(now: string[], before: string[], after: string[]): string[] {
  if (sameValue(now, after)) return before;
  const without = (tags: string[], others: string[]): string[] =>
    tags.filter((tag) => !others.map(tagSlug).includes(tagSlug(tag)));
  return [...without(now, without(after, before)), ...without(before, after)];
}
