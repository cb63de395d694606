import { recordChange } from '~/platform/changes';
import type { Context } from '~/platform/context';
import type { FactName } from '~/shared/domain/catalog/facts';

/** Takes back the history of a change that was accepted by mistake and undone, as though it had never been made. */
export async function forgetFactChanges(
  ctx: Context,
  agentId: string,
  facts: readonly FactName[],
  since: Date,
): Promise<void> {
  if (facts.length === 0) return;
  await ctx.db
    .deleteFrom('fact_changes')
    .where('agent_id', '=', agentId)
    .where('fact', 'in', facts)
    .where('created_at', '>=', since)
    .execute();
  await recordChange(ctx, 'edits', [agentId]);
}
