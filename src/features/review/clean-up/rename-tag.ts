import { setImmediate as letOthersRun } from 'node:timers/promises';
import { inBatches } from '~/db/batches';
import { lockAgents } from '~/features/catalog/agents/lock-agents';
import { updateLockedAgent } from '~/features/catalog/agents/update-agent';
import { describedCategories } from '~/features/catalog/categories/described-categories';
import { addFormerTag } from '~/features/catalog/categories/former-tags';
import { spellingsOf } from '~/features/catalog/categories/list-all-tags';
import { moveCategory, moveGuesses } from '~/features/catalog/categories/move-category';
import { moveCategorySponsorships } from '~/features/income/sponsors/sponsorships';
import { renameProposedTag } from '~/features/review/corrections/rename-proposed-tag';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import { newDeletion } from '~/features/site/bin/copy-to-bin';
import type { Context } from '~/platform/context';
import { tagSlug } from '~/shared/domain/common/slug';
import { AppError } from '~/shared/lib/errors';
import { countOf } from '~/shared/lib/text';
import { binMergedTag } from './merged-tags';

const AGENTS_PER_COMMIT = 50;

/**
 * Renames a tag on every agent. Where the new name is another tag's, the two merge under that tag's usual spelling.
 * The old address redirects, and its description, the page's sponsors and waiting corrections follow.
 * A tag can be on thousands of agents, so this commits in batches; one that is cut off is finished by repeating it.
 */
export async function renameTag(
  ctx: Context,
  admin: Admin,
  { slug, name: typed }: { slug: string; name: string },
): Promise<{ name: string; merged: boolean; count: number }> {
  requirePermission(admin, 'content.write');
  const newSlug = tagSlug(typed);
  const spellings = await spellingsOf(ctx, [slug, newSlug]);
  const categories = await describedCategories(ctx);
  const nameAt = (tag: string): string | undefined => categories.get(tag)?.name ?? spellings.get(tag)?.[0];
  const oldName = nameAt(slug);
  if (!oldName) throw new AppError('not_found', 'No agent has this tag any more.');
  const existing = newSlug === slug ? undefined : nameAt(newSlug);
  const name = existing ?? typed;

  const uses = await ctx.db
    .selectFrom('agent_tags')
    .select('agent_id')
    .where('slug', '=', slug)
    .where('name', '!=', name)
    .execute();
  const [verb, link] = existing ? ['Merged', 'into'] : ['Renamed', 'to'];
  const entry = {
    action: existing ? 'tag.merge' : 'tag.rename',
    summary: `${verb} the tag “${oldName}” ${link} “${name}” on ${countOf(uses.length, 'agent')}`,
    details: { tag: { from: oldName, to: name } },
  };

  const deletion = newDeletion(admin, `The tag “${oldName}”, merged into “${name}”`);

  await renameProposedTag(ctx, slug, name);
  // A described category may have no agent.
  const batches = uses.length > 0 ? [...inBatches(uses, AGENTS_PER_COMMIT)] : [[]];
  for (const [index, batch] of batches.entries()) {
    await ctx.transact(async () => {
      if (index === 0) {
        await moveCategory(ctx, slug, name);
        await moveGuesses(ctx, slug, newSlug);
      }
      const { agents } = await lockAgents(
        ctx,
        batch.map(({ agent_id }) => agent_id),
      );
      if (existing) await binMergedTag(ctx, deletion, agents, { slug, into: newSlug });
      for (const agent of agents) {
        await updateLockedAgent(ctx, agent, { tags: agent.tags.map((tag) => (tagSlug(tag) === slug ? name : tag)) });
      }
      if (index > 0) return;
      await recordAudit(ctx, admin, entry);
      if (newSlug === slug) return;
      await addFormerTag(ctx, slug, newSlug);
      await moveCategorySponsorships(ctx, slug, newSlug);
    });
    // SQLite answers without leaving the event loop, so other requests get their turn here.
    await letOthersRun();
  }
  return { name, merged: existing !== undefined, count: uses.length };
}
