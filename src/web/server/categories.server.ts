import { findAgents } from '~/features/catalog/search/find-agents';
import { findTag, listTags } from '~/features/catalog/search/list-tags';
import type { Context } from '~/platform/context';
import type { AgentResults, Tag } from '~/shared/domain/catalog/agent-query';
import type { CategoryWithChildren } from '~/shared/domain/catalog/category';
import type { CategoryCard } from '~/web/components/directory/category-grid';
import { directoryQueryOf, type Filters, isNarrowed } from '~/web/components/directory/filters';

const byName = new Intl.Collator('en');

/**
 * For the category dropdown: the commonest tags and the chosen one, in the order of their names. Each count is what
 * choosing that category would give. `shown` is the page's own list for these filters, with its facets, where they narrow it.
 */
export async function categoryChoices(
  ctx: Context,
  filters: Filters,
  shown: AgentResults | undefined,
  count: number,
): Promise<Tag[]> {
  const common = (await tagsWithin(ctx, filters, shown)).filter((tag) => tag.count > 0).slice(0, count);
  const isListed = !filters.category || common.some(({ slug }) => slug === filters.category);
  const chosen = isListed ? undefined : await findTag(ctx, filters.category);
  return [...common, ...(chosen ? [{ ...chosen, count: shown?.total ?? 0 }] : [])].sort((a, b) =>
    byName.compare(a.name, b.name),
  );
}

/** One category takes the place of another, so tags are counted in the list as it is without any. */
async function tagsWithin(ctx: Context, filters: Filters, shown: AgentResults | undefined): Promise<readonly Tag[]> {
  const others = { ...filters, category: '' };
  if (!isNarrowed(others)) return listTags(ctx);
  const list = filters.category
    ? await findAgents(ctx, { ...directoryQueryOf(others), highlights: false, facets: true, limit: 1 })
    : shown;
  return list?.facets?.tags ?? [];
}

export function toCategoryCard({ parent, children, ...category }: CategoryWithChildren, shown?: number): CategoryCard {
  return { ...category, children: children.slice(0, shown).map(({ name, slug }) => ({ name, slug })) };
}
