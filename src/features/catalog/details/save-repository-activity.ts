import { lockAgent } from '~/features/catalog/agents/get-agent';
import { recordChange } from '~/platform/changes';
import type { Context } from '~/platform/context';
import { repositoryActivitySchema } from '~/shared/domain/catalog/detail-schemas';
import type { RepositoryActivity } from '~/shared/domain/catalog/details';
import { parseInput } from '~/shared/domain/common/field-schemas';

/** Like a count of votes, this is no edit: the agent's version and `updated_at` stay as they are. */
export function saveRepositoryActivity(
  ctx: Context,
  agentId: string,
  activity: RepositoryActivity | null,
): Promise<void> {
  const repository_activity = parseInput(repositoryActivitySchema.nullable(), activity);
  return ctx.transact(async () => {
    const { status } = await lockAgent(ctx, agentId);
    await ctx.db.updateTable('agents').set({ repository_activity }).where('id', '=', agentId).execute();
    if (status === 'approved') await recordChange(ctx, 'checks', [agentId]);
  });
}
