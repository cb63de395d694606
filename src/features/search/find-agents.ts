import type { Context } from '~/context';
import { toPublicAgent } from '~/features/catalog/present-agent';
import { isListed } from '~/features/catalog/visibility';
import type { AgentQuery, AgentResults } from '~/shared/agent-query';
import { FEATURED_ABOVE_UPVOTES, PAGE_SIZE } from '~/shared/limits';
import { tagSlug } from '~/shared/slug';
import { foldText } from '~/shared/text';

const SORT_COLUMNS = { popular: 'upvotes', newest: 'created_at', 'editors-pick': 'views' } as const;

/** Every public list of agents: by substring, tag and sort. */
export async function findAgents(ctx: Context, query: AgentQuery = {}): Promise<AgentResults> {
  const { q = '', tags = [], sort = 'newest', limit = PAGE_SIZE, page = 1 } = query;
  const rows = await ctx.db
    .selectFrom('agents')
    .selectAll()
    .where(isListed)
    .orderBy(SORT_COLUMNS[sort], 'desc')
    .orderBy('id', 'desc')
    .execute();
  const found = rows.filter(
    (row) =>
      foldText(`${row.name}\n${row.description}`).includes(foldText(q)) &&
      tags.every((tag) => row.tags.map(tagSlug).includes(tagSlug(tag))) &&
      (!query.featured || row.editors_pick || row.upvotes > FEATURED_ABOVE_UPVOTES),
  );
  const items = found.slice((page - 1) * limit, page * limit).map(toPublicAgent);
  return { items, total: found.length, next_cursor: null, constraints: [], correction: null };
}
