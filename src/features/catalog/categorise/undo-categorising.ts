import { setImmediate as letOthersRun } from 'node:timers/promises';
import { lockAgents } from '~/features/catalog/agents/lock-agents';
import { updateLockedAgent } from '~/features/catalog/agents/update-agent';
import { recordChange } from '~/platform/changes';
import type { Context } from '~/platform/context';
import { noteJobProgress } from '~/platform/jobs/progress';
import { tagSlug } from '~/shared/domain/common/slug';
import { moveCategoryRun } from './category-runs';

const AGENTS_PER_COMMIT = 100;

/** Stops a run, and takes back its suggestions and the tags that no person has confirmed. Repeating it finishes it. */
export async function undoCategorising(ctx: Context, run: string, signal?: AbortSignal): Promise<void> {
  await moveCategoryRun(ctx, run, ['running', 'done', 'failed'], { state: 'undoing', notes: [] });
  while (await ctx.transact(() => undoSome(ctx, run))) {
    await noteJobProgress(ctx);
    signal?.throwIfAborted();
    await letOthersRun();
  }
  await moveCategoryRun(ctx, run, ['undoing'], { state: 'undone' });
}

async function undoSome(ctx: Context, run: string): Promise<boolean> {
  const some = await ctx.db
    .selectFrom('category_guesses')
    .select('agent_id')
    .where('run_id', '=', run)
    .where('state', 'in', ['applied', 'suggested'])
    .limit(AGENTS_PER_COMMIT)
    .execute();
  if (some.length === 0) return false;
  const ids = some.map(({ agent_id }) => agent_id);
  const { agents } = await lockAgents(ctx, ids);
  // Marked first, so that the tags' removal is not taken for a person's refusal.
  const undo = (state: 'applied' | 'suggested') =>
    ctx.db
      .updateTable('category_guesses')
      .set({ state: 'undone' })
      .where('agent_id', 'in', ids)
      .where((eb) => eb.and({ run_id: run, state }))
      .returning(['agent_id', 'slug'])
      .execute();
  await undo('suggested');
  await recordChange(ctx, 'listings', ids);
  const taken = new Set((await undo('applied')).map(({ agent_id, slug }) => `${agent_id} ${slug}`));
  for (const agent of agents) {
    await updateLockedAgent(ctx, agent, {
      tags: agent.tags.filter((tag) => !taken.has(`${agent.id} ${tagSlug(tag)}`)),
    });
  }
  return true;
}
