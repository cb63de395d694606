import { type RawBuilder, sql } from 'kysely';
import { isListed } from '~/features/catalog/agents/visibility';
import type { Context } from '~/platform/context';
import type { Tag } from '~/shared/domain/catalog/agent-query';

/** Every tag of an agent that is not rejected, under its commonest spelling, the most used first. */
export const tagsInUse = (ctx: Context): Promise<Tag[]> => tagsOfAgents(ctx, sql`agents.status != 'rejected'`);

/**
 * The same for listed agents, as names. It asks the database, since `listTags` would load the whole search index into a
 * worker process.
 */
export const listedTagNames = async (ctx: Context): Promise<string[]> =>
  (await tagsOfAgents(ctx, isListed)).map(({ name }) => name);

async function tagsOfAgents(ctx: Context, which: RawBuilder<boolean>): Promise<Tag[]> {
  const spellings = await ctx.db
    .selectFrom('agent_tags')
    .innerJoin('agents', 'agents.id', 'agent_tags.agent_id')
    .select(({ fn }) => ['agent_tags.slug', 'agent_tags.name', fn.countAll<number>().as('count')])
    .where(which)
    .groupBy(['agent_tags.slug', 'agent_tags.name'])
    .execute();
  return joinSpellings(spellings);
}

/** From a count for each spelling to one for each tag. */
function joinSpellings(spellings: readonly Tag[]): Tag[] {
  const tags = new Map<string, Tag>();
  for (const spelling of spellings.toSorted((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1))) {
    const tag = tags.get(spelling.slug);
    tags.set(spelling.slug, tag ? { ...tag, count: tag.count + spelling.count } : spelling);
  }
  return [...tags.values()].sort((a, b) => b.count - a.count || (a.slug < b.slug ? -1 : 1));
}
