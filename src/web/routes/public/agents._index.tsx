import { Bookmark, Plus } from 'lucide';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { searchTally } from '~/features/audience/traffic/tally';
import { currentTags } from '~/features/catalog/search/current-tags';
import { findAgents } from '~/features/catalog/search/find-agents';
import { findTag } from '~/features/catalog/search/list-tags';
import type { Context } from '~/platform/context';
import type { AgentResults, Facets, Tag } from '~/shared/domain/catalog/agent-query';
import { PAGE_SIZE } from '~/shared/domain/common/limits';
import { countOf } from '~/shared/lib/text';
import { MINUTE } from '~/shared/lib/time';
import { AgentGrid, type Card } from '~/web/components/agents/agent-card';
import { FacetBar } from '~/web/components/directory/facet-bar';
import { FilterTabs } from '~/web/components/directory/filter-tabs';
import {
  directoryQueryOf,
  type Filters,
  filterFields,
  isNarrowed,
  readFilters,
} from '~/web/components/directory/filters';
import {
  AlternativesTo,
  NoResults,
  Results,
  SensitiveSwitch,
  SpellingSuggestion,
} from '~/web/components/directory/results';
import { SearchBox } from '~/web/components/directory/search-box';
import { useSearchReport } from '~/web/components/directory/use-search-report';
import { followableSearch } from '~/web/components/follows/followable-search';
import { MailForms } from '~/web/components/follows/mail-forms';
import { FilteredListFailure, ListFailure } from '~/web/components/layout/load-failure';
import { pageMeta } from '~/web/lib/page-meta';
import { toCards } from '~/web/server/cards.server';
import { categoryChoices } from '~/web/server/categories.server';
import { showExpectedFailure } from '~/web/server/expected-failures.server';
import { refusePastLastPage } from '~/web/server/paging.server';
import { countForReader, markCacheable, queryOf, visitOf, wantsDocument } from '~/web/server/visit.server';
import { ButtonLink } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';
import { SkipLink } from '~/web/ui/menu-disclosure';
import { PageHeader } from '~/web/ui/page-header';
import { Pagination, pageNumber } from '~/web/ui/pagination';
import { useRefresh } from '~/web/ui/use-refresh';
import type { Route } from './+types/agents._index';

const STANDING_TAGS = ['AI', 'No-Code', 'Automation', 'Writing', 'Productivity'];
const OFFERED_TAGS = 9;
const OFFERED_CATEGORIES = 60;

interface Directory
  extends Pick<AgentResults, 'total' | 'correction' | 'constraints' | 'alternatives_to' | 'sensitive_hidden'> {
  filters: Filters;
  page: number;
  cards: Card[];
  facets: Facets;
  categories: Tag[];
}

export async function loader(args: Route.LoaderArgs): Promise<Directory> {
  const { ctx } = visitOf(args);
  const asked = readFilters(queryOf(args));
  const [category = '', ...tags] = await currentTags(ctx, [asked.category, ...asked.tags]);
  const filters = { ...asked, category, tags };
  const page = pageNumber(queryOf(args));
  const found = await findAgents(ctx, {
    ...directoryQueryOf(filters),
    page,
    limit: PAGE_SIZE,
    facets: true,
  });
  const { items, total, correction, constraints, alternatives_to, facets } = found;
  refusePastLastPage(args, page, total, PAGE_SIZE);

  // With scripts on, the browser reports the search that it settles on; these requests are its keystrokes.
  const isCounted = filters.search.trim() !== '' && wantsDocument(args);
  const tally = isCounted ? searchTally(filters.search, total > 0) : undefined;
  if (!found.provisional) markCacheable(args, { tally });
  else if (tally) countForReader(args, tally);
  return {
    filters,
    page,
    total,
    correction,
    constraints,
    alternatives_to,
    sensitive_hidden: isNarrowed(filters) ? found.sensitive_hidden : undefined,
    cards: await toCards(ctx, items, found),
    facets: { plans: [], facts: [], traits: [], ...facets, tags: await offeredTags(ctx, filters, facets?.tags ?? []) },
    categories: await categoryChoices(ctx, filters, found, OFFERED_CATEGORIES),
  };
}

/** The whole directory offers first the standing tags that are in use; a narrowed one offers what its results have. */
async function offeredTags(ctx: Context, filters: Filters, common: readonly Tag[]): Promise<Tag[]> {
  const standing = isNarrowed(filters)
    ? []
    : (await Promise.all(STANDING_TAGS.map((name) => findTag(ctx, name)))).filter((tag) => tag !== undefined);
  const others = common.filter(({ slug }) => !standing.some((tag) => tag.slug === slug));
  return [...standing, ...others].filter(({ slug }, index) => index < OFFERED_TAGS || filters.tags.includes(slug));
}

export const meta: Route.MetaFunction = (args) => {
  const { filters, page } = args.loaderData ?? {};
  return pageMeta(args, {
    title: 'AI Agents Directory',
    description:
      'Search AI agents by the task you need done, filter them by plan and facts, and compare them side by side.',
    page,
    noindex: !filters || filterFields(filters).length > 0,
    feeds: [{ title: 'New agents', path: '/feed.xml' }],
  });
};

export default function AgentsPage({ loaderData: directory }: Route.ComponentProps): ReactNode {
  const { filters, cards, total, page, correction } = directory;
  const category = filters.category
    ? (directory.categories.find(({ slug }) => slug === filters.category)?.name ?? filters.category)
    : undefined;
  const followable = followableSearch(filters);
  useRefresh(MINUTE);
  useSearchReport(filters.search);

  const actions = (
    <>
      <ButtonLink to="/shortlist" className="needs-js">
        <Icon shape={Bookmark} /> Shortlist
      </ButtonLink>
      <ButtonLink to="/submit-agent" variant="primary">
        <Icon shape={Plus} /> Submit Agent
      </ButtonLink>
    </>
  );
  return (
    <>
      <PageHeader title="AI Agents Directory" crumbs={[{ label: 'Agents' }]} actions={actions} />
      <div className="space-y-3">
        <SearchBox filters={filters}>
          {(chosen) => (
            <>
              <SkipLink to="results" />
              <FilterTabs filters={chosen} categories={directory.categories} sortable />
              <FacetBar {...directory} filters={chosen} category={category} />
            </>
          )}
        </SearchBox>
      </div>
      <p id="results" role="status" className="mt-5 mb-3 text-sm text-faint tabular-nums">
        {category && `Showing agents in ${category} · `}
        {countOf(total, 'agent')}
        {directory.alternatives_to && <AlternativesTo agents={directory.alternatives_to} />}
        {correction && total > 0 && (
          <>
            {' · '}
            <SpellingSuggestion filters={filters} correction={correction} />
          </>
        )}
        <SensitiveSwitch filters={filters} hidden={directory.sensitive_hidden} />
      </p>
      <Results>{cards.length > 0 ? <AgentGrid agents={cards} heading="h2" /> : <NoResults {...directory} />}</Results>
      <Pagination page={page} total={total} pageSize={PAGE_SIZE} />
      <MailForms follow={followable !== '' && { kind: 'search', subject: followable, name: 'this search' }} />
    </>
  );
}

export const middleware: Route.MiddlewareFunction[] = [showExpectedFailure];

export function ErrorBoundary(): ReactNode {
  return useLocation().search ? <FilteredListFailure /> : <ListFailure />;
}
