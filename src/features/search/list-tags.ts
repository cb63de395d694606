import type { Context } from '~/context';
import { isListed } from '~/features/catalog/visibility';
import type { Tag } from '~/shared/agent-query';
import { tagSlug } from '~/shared/slug';

/** The tags of listed agents, most used first. */
export function listTags(ctx: Context): Promise<readonly Tag[]> {
  return ctx.db
    .selectFrom('agent_tags')
    .innerJoin('agents', 'agents.id', 'agent_tags.agent_id')
    .where(isListed)
    .select(({ fn }) => [fn.min('agent_tags.name').as('name'), 'agent_tags.slug', fn.countAll<number>().as('count')])
    .groupBy('agent_tags.slug')
    .orderBy('count', 'desc')
    .execute();
}

export async function findTag(ctx: Context, spelling: string): Promise<Tag | undefined> {
  return (await listTags(ctx)).find(({ slug }) => slug === tagSlug(spelling));
}
