import { PLANS, type Plan, SORTS, type Sort } from '~/shared/domain/catalog/agent';
import { type AgentQuery, FACT_FILTERS, type FactFilter, TRAIT_GROUPS } from '~/shared/domain/catalog/agent-query';
import { KINDS, type Kind } from '~/shared/domain/catalog/details';
import { MAX_LENGTH, MAX_TAGS } from '~/shared/domain/common/limits';
import { tagSlug } from '~/shared/domain/common/slug';

const TABS = ['all', 'popular', 'category'] as const;

/** What a visitor has chosen. It lives in the address, so Back and a shared link both bring it back. */
export interface Filters {
  search: string;
  tab: (typeof TABS)[number];
  /** Tags are held as slugs. */
  category: string;
  tags: string[];
  plans: Plan[];
  facts: FactFilter[];
  kind: Kind | '';
  protocol: string;
  platform: string;
  model: string;
  /** Whether to include listings for adults or about gambling. */
  sensitive: boolean;
  sort: Sort | undefined;
}

export const NO_FILTERS: Filters = {
  search: '',
  tab: 'all',
  category: '',
  tags: [],
  plans: [],
  facts: [],
  kind: '',
  protocol: '',
  platform: '',
  model: '',
  sensitive: false,
  sort: undefined,
};

/** Anything unknown is passed over, since an address may be old or typed by hand. */
export function readFilters(query: URLSearchParams): Filters {
  const slugAt = (name: string): string => tagSlug(query.get(name) ?? '');
  const category = slugAt('category');
  return {
    search: (query.get('search') ?? query.get('q') ?? '').slice(0, MAX_LENGTH.query),
    tab: category ? 'category' : (TABS.find((tab) => tab === query.get('tab')) ?? 'all'),
    category,
    tags: [...new Set(query.getAll('tag').map(tagSlug))].filter(Boolean).slice(0, MAX_TAGS),
    plans: PLANS.filter((plan) => query.getAll('plan').includes(plan)),
    facts: FACT_FILTERS.filter((fact) => query.getAll('fact').includes(fact)),
    kind: KINDS.find((kind) => kind === query.get('kind')) ?? '',
    protocol: slugAt('protocol'),
    platform: slugAt('platform'),
    model: slugAt('model'),
    sensitive: query.get('sensitive') === 'true',
    sort: SORTS.find((sort) => sort === query.get('sort')),
  };
}

export function filterFields({
  search,
  tab,
  category,
  tags,
  plans,
  facts,
  sensitive,
  sort,
  ...traits
}: Filters): [name: string, value: string][] {
  const fields = {
    search,
    tab: tab === 'all' || category ? '' : tab,
    category,
    tag: tags,
    plan: plans,
    fact: facts,
    ...traits,
    sensitive: sensitive ? 'true' : '',
    sort,
  };
  return Object.entries(fields).flatMap(([name, values]) =>
    [values].flat().flatMap((value): [string, string][] => (value ? [[name, value]] : [])),
  );
}

export function filterLink(path: string, filters: Filters): string {
  const query = new URLSearchParams(filterFields(filters));
  return query.size > 0 ? `${path}?${query}` : path;
}

export const isNarrowed = ({ search, category, tags, plans, facts, ...rest }: Filters): boolean =>
  Boolean(search.trim() || category) ||
  tags.length + plans.length + facts.length > 0 ||
  TRAIT_GROUPS.some((group) => rest[group]);

export function directoryQueryOf({
  search,
  tab,
  category,
  tags,
  plans,
  facts,
  sensitive,
  sort,
  ...traits
}: Filters): AgentQuery {
  const q = search.trim();
  return {
    q,
    tags: category ? [category, ...tags] : tags,
    plans,
    facts,
    kind: traits.kind || undefined,
    protocols: [traits.protocol],
    platforms: [traits.platform],
    models: [traits.model],
    sensitive,
    sort: sort ?? (tab === 'popular' ? 'popular' : undefined),
    highlights: q !== '',
  };
}

export const toggled = <Item>(items: readonly Item[], item: Item): Item[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
