import type { FollowRow } from '~/db/tables/follows';
import { currentTags } from '~/features/catalog/search/current-tags';
import { findCategory } from '~/features/catalog/search/public-categories';
import type { Context } from '~/platform/context';
import type { Followed } from '~/shared/domain/audience/follow';
import { FACT_FILTER_LABELS, type FactFilter } from '~/shared/domain/catalog/agent-query';
import { agentPath, categoryPath } from '~/shared/domain/common/paths';
import { singleLine, truncate } from '~/shared/lib/text';

export type FollowSubject = Pick<FollowRow, 'kind' | 'subject'>;

/** A search's words and then its filters: “voice notes”, coding, Open source. */
export function describeSearch(queryString: string): string {
  const parts = [...new URLSearchParams(queryString)].map(([name, value]) => {
    if (name === 'search') return `“${truncate(singleLine(value), 60)}”`;
    return name === 'fact' ? FACT_FILTER_LABELS[value as FactFilter] : value;
  });
  return parts.join(', ');
}

/** Gives each its present name and address. */
export async function describeFollows<Item extends FollowSubject>(
  ctx: Context,
  follows: readonly Item[],
): Promise<(Item & Followed)[]> {
  const described: (Item & Followed)[] = [];
  for (const follow of follows) described.push({ ...follow, ...(await describe(ctx, follow)) });
  return described;
}

async function describe(ctx: Context, { kind, subject }: FollowSubject): Promise<Omit<Followed, 'kind'>> {
  if (kind === 'search') return { name: describeSearch(subject), path: `/agents?${subject}` };
  if (kind === 'category') {
    const [slug = subject] = await currentTags(ctx, [subject]);
    return { name: (await findCategory(ctx, slug))?.name ?? slug, path: categoryPath(slug) };
  }
  const agent = await ctx.db
    .selectFrom('agents')
    .select(['name', 'slug', 'status'])
    .where('id', '=', subject)
    .executeTakeFirst();
  if (agent) return { name: agent.name, path: agent.status === 'approved' ? agentPath(agent.slug) : null };
  const former = await ctx.db.selectFrom('former_agents').select('name').where('id', '=', subject).executeTakeFirst();
  return { name: former?.name ?? 'An agent', path: null };
}
