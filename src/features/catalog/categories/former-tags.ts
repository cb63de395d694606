import { takeLock } from '~/db/locks';
import { recordChange } from '~/platform/changes';
import type { Context } from '~/platform/context';
import { byAlias, describedCategories } from './described-categories';

/** The slug that an alias, or a renamed or merged tag, leads to. Ask only where no agent is listed under the old one. */
export async function successorOfTag(ctx: Context, slug: string): Promise<string | undefined> {
  return (await successorsOfTags(ctx, [slug])).get(slug);
}

export async function successorsOfTags(ctx: Context, slugs: readonly string[]): Promise<Map<string, string>> {
  if (slugs.length === 0) return new Map();
  const rows = await ctx.db.selectFrom('former_tags').selectAll().where('slug', 'in', slugs).execute();
  const former = new Map(rows.map(({ slug, successor }) => [slug, successor]));
  const categories = await describedCategories(ctx);
  const aliases = byAlias(categories);
  return new Map(
    slugs.flatMap((slug) => {
      const successor = aliases.get(slug)?.slug ?? former.get(slug);
      return successor && !categories.has(slug) ? [[slug, successor]] : [];
    }),
  );
}

/**
 * A renamed tag's old slug stands for the new one, until an agent has the old one again. This asks the database, so it
 * also serves a worker process, which holds no search index.
 */
export async function currentTagSlug(ctx: Context, slug: string): Promise<string> {
  const use = await ctx.db.selectFrom('agent_tags').select('slug').where('slug', '=', slug).limit(1).executeTakeFirst();
  return use?.slug ?? (await successorOfTag(ctx, slug)) ?? slug;
}

/** Call it in a transaction. No successor is itself a former tag, so a redirect takes one step and never loops. */
export async function addFormerTag(ctx: Context, slug: string, successor: string): Promise<void> {
  await takeLock(ctx.db, 'former tags');
  await ctx.db.deleteFrom('former_tags').where('slug', 'in', [slug, successor]).execute();
  await ctx.db.updateTable('former_tags').set({ successor }).where('successor', '=', slug).execute();
  await ctx.db.insertInto('former_tags').values({ slug, successor }).execute();
  await recordChange(ctx, 'site', ['tags']);
}

/** For a merge that is undone: the tag is its own again. */
export async function removeFormerTag(ctx: Context, slug: string): Promise<void> {
  const { numDeletedRows } = await ctx.db.deleteFrom('former_tags').where('slug', '=', slug).executeTakeFirst();
  if (numDeletedRows > 0n) await recordChange(ctx, 'site', ['tags']);
}
