import { countNewerThan } from '~/features/catalog/search/count-newer';
import { findAgents } from '~/features/catalog/search/find-agents';
import { knowsWordsOf } from '~/features/catalog/search/knows-words';
import { listTags } from '~/features/catalog/search/list-tags';
import { publicCategoryTree } from '~/features/catalog/search/public-categories';
import { publishedCollections, summariseCollection } from '~/features/publishing/collections/published-collections';
import { HOME_PLACES, type HomeLists, homeLists } from '~/features/publishing/landing/home-lists';
import { currentHomeText } from '~/features/publishing/pages/home-text';
import type { Context } from '~/platform/context';
import type { WeekFigures } from '~/shared/domain/audience/trending';
import type { PublicAgent } from '~/shared/domain/catalog/agent';
import type { AgentResults, Tag } from '~/shared/domain/catalog/agent-query';
import { shortDescription } from '~/shared/domain/catalog/description';
import type { CollectionSummary } from '~/shared/domain/publishing/collection';
import type { HomeText } from '~/shared/domain/publishing/home-text';
import { countOf } from '~/shared/lib/text';
import { before, DAY } from '~/shared/lib/time';
import type { Card } from '~/web/components/agents/agent-card';
import type { SponsorSlot } from '~/web/components/agents/sponsor-slots';
import type { CategoryCard } from '~/web/components/directory/category-grid';
import { directoryQueryOf, type Filters, isNarrowed, readFilters } from '~/web/components/directory/filters';
import type { Brief } from '~/web/components/home/brief-list';
import { formatDate } from '~/web/ui/time';
import { sponsorSlots, toCards } from './cards.server';
import { categoryChoices, toCategoryCard } from './categories.server';
import { markCacheable, queryOf, type RouteArgs, visitOf } from './visit.server';

const OFFERED_CATEGORIES = 12;
const SHOWN_CHILDREN = 3;
const SHOWN_COLLECTIONS = 3;

export interface HomePageData extends Pick<AgentResults, 'correction' | 'constraints'> {
  text: Omit<HomeText, 'examples'>;
  examples: string[];
  /** How large the directory is, in words. Empty while it has no agent. */
  size: string;
  filters: Filters;
  featured: Card[];
  trending: Brief[];
  news: Brief[];
  latest: Card[];
  /** Left at 0 where it is every agent, which is no news. */
  newThisWeek: number;
  collections: CollectionSummary[];
  sponsors: SponsorSlot[];
  categories: Tag[];
  topCategories: CategoryCard[];
}

export async function loadHomePage(args: RouteArgs): Promise<HomePageData> {
  const { ctx } = visitOf(args);
  const filters = readFilters(queryOf(args));
  // A search is the visitor's own choice, and finds flagged listings too. The Popular tab is still our choice.
  const isSearch = isNarrowed(filters);
  const found =
    isSearch || filters.tab === 'popular'
      ? await findAgents(ctx, {
          ...directoryQueryOf(filters),
          promotable: !isSearch,
          facets: isSearch,
          limit: HOME_PLACES,
        })
      : undefined;
  const lists = await homeLists(ctx, found?.items);
  const cards = await toCards(ctx, [...lists.featured, ...lists.latest], found);
  const { examples, ...text } = await currentHomeText(ctx);
  const { total } = await findAgents(ctx, { limit: 1 });
  const newThisWeek = await countNewerThan(ctx, before(ctx.now(), 7 * DAY));

  if (!found?.provisional) markCacheable(args);
  return {
    text,
    examples: await answerable(ctx, examples.split('\n')),
    size: describeSize(total, (await listTags(ctx)).length),
    filters,
    correction: found?.correction ?? null,
    constraints: found?.constraints ?? [],
    featured: cards
      .slice(0, lists.featured.length)
      .map((card, at) => (!found && lists.featured[at]?.editors_pick ? { ...card, badge: "Editors' pick" } : card)),
    ...briefsOf(lists),
    latest: cards.slice(lists.featured.length),
    newThisWeek: newThisWeek < total ? newThisWeek : 0,
    collections: (await publishedCollections(ctx, SHOWN_COLLECTIONS)).map(summariseCollection),
    sponsors: await sponsorSlots(ctx, null),
    categories: await categoryChoices(ctx, filters, found, OFFERED_CATEGORIES),
    topCategories: (await publicCategoryTree(ctx))
      .slice(0, HOME_PLACES)
      .map((category) => ({ ...toCategoryCard(category, SHOWN_CHILDREN), description: '' })),
  };
}

async function answerable(ctx: Context, searches: string[]): Promise<string[]> {
  const known = await Promise.all(searches.map((search) => knowsWordsOf(ctx, search)));
  return searches.filter((_, at) => known[at]);
}

const describeSize = (agents: number, categories: number): string =>
  [agents > 0 && countOf(agents, 'agent'), categories > 0 && countOf(categories, 'category', 'categories')]
    .filter(Boolean)
    .join(' · ');

const named = ({ slug, name, image_icon, image_path }: PublicAgent): Brief['agent'] => ({
  slug,
  name,
  image_icon,
  image_path,
});

const leadingFigure = ({ views, clicks, upvotes }: WeekFigures): string =>
  views > 0 ? countOf(views, 'view') : upvotes > 0 ? countOf(upvotes, 'upvote') : countOf(clicks, 'visit');

const briefsOf = ({ trending, news }: HomeLists): Pick<HomePageData, 'trending' | 'news'> => ({
  trending: trending.map(({ agent, week }) => ({
    agent: named(agent),
    text: agent.role ?? shortDescription(agent.description, 90),
    aside: leadingFigure(week),
  })),
  news: news.map(({ agent, text, at, isClosure }) => ({
    agent: named(agent),
    text,
    aside: formatDate(at, 'day'),
    isWarning: isClosure,
  })),
});
