import { modelState } from '~/features/catalog/embeddings/serving-model';
import type { Context } from '~/platform/context';
import type { PublicAgent, Sort } from '~/shared/domain/catalog/agent';
import type { AgentQuery, AgentResults, Facets, Highlight } from '~/shared/domain/catalog/agent-query';
import { withoutMarkdown } from '~/shared/domain/catalog/description';
import { MAX_LENGTH, PAGE_SIZE } from '~/shared/domain/common/limits';
import { singleLine, storableText } from '~/shared/lib/text';
import { unstatedConstraints } from './apply-constraints';
import { currentDirectory } from './current-directory';
import { currentTags } from './current-tags';
import { readCursor, writeCursor } from './cursor';
import { type Directory, sortedListFor, tagOf } from './directory';
import { countListing, createFacetCounts, type FacetCounts, facetsOf } from './facet-counts';
import { firstPlaces } from './first-places';
import { filterOf, isEmptyFilter, type Listing, type ListingFilter, passesFilter } from './listing';
import { type MatchOptions, matchListings } from './match-listings';
import { placeOf, rankBy } from './order';
import { askForMeaning, refuseOtherModel, wantsMeaning } from './query-meaning';
import { type ReadQuery, readQuery } from './read-query';
import { countAfter, facetCountsOf } from './sorted-list';
import { readSynonyms } from './synonyms';
import { respell } from './text/guesses';
import { createMarker, type Marker } from './text/highlight';
import { nthHighest } from './text/nth-highest';
import type { Scored } from './text/score-sheet';

const SNIPPET_LENGTH = 120;
/** Votes order agents of equal relevance, and never outweigh a difference in it. */
const VOTE_RANGE = 2 ** 20;

/** Every public list of agents, searched or not. It reads the index, and makes a query only for an unknown tag. */
export async function findAgents(ctx: Context, asked: AgentQuery = {}): Promise<AgentResults> {
  const query = asked.tags?.length ? { ...asked, tags: await currentTags(ctx, asked.tags) } : asked;
  const q = singleLine(storableText((query.q ?? '').trimStart().slice(0, MAX_LENGTH.query)));
  if (!q) return browse(await currentDirectory(ctx), query);
  const synonyms = await readSynonyms(ctx);
  const cursor = query.cursor ? readCursor(query.cursor, query.sort ?? 'relevance') : undefined;
  let directory = await currentDirectory(ctx);
  const read = readQuery(directory, q, query.literal);
  if (!wantsMeaning(read, cursor)) return search(directory, query, read, { synonyms, cursor, meaning: undefined });

  const answer = await askForMeaning(ctx, read, synonyms);
  directory = await currentDirectory(ctx);
  const { vectors, slotsById } = directory;
  const meaning = vectors.size > 0 && vectors.model === answer?.model.name ? answer : undefined;
  refuseOtherModel(cursor, meaning);
  const results = search(directory, query, read, { synonyms, cursor, meaning });
  const isProvisional = meaning
    ? vectors.size < slotsById.size
    : ['ready', 'preparing'].includes(modelState(ctx).status);
  return isProvisional ? { ...results, provisional: true } : results;
}

function windowOf({ limit = PAGE_SIZE, page = 1, cursor }: AgentQuery): { skip: number; limit: number } {
  return { skip: cursor ? 0 : Math.max(0, page - 1) * limit, limit };
}

function browse(directory: Directory, query: AgentQuery): AgentResults {
  const { listings } = directory;
  const order: Sort = query.sort ?? (query.featured ? 'popular' : 'newest');
  const filter = filterOf(query);
  const sortedList = sortedListFor(directory, filter, order);
  const { skip, limit } = windowOf(query);

  const ahead = query.cursor
    ? countAfter(sortedList, listings, readCursor(query.cursor, order).after)
    : sortedList.slots.length;
  const end = Math.max(0, ahead - skip);
  const start = Math.max(0, end - limit);
  const shown = sortedList.slots
    .slice(start, end)
    .reverse()
    .map((slot) => listings[slot] as Listing);
  const last = start > 0 ? shown.at(-1) : undefined;

  const results: AgentResults = {
    items: shown.map(({ agent }) => agent),
    total: sortedList.slots.length,
    next_cursor: last ? writeCursor({ order, after: placeOf(last, sortedList.rank(last)) }) : null,
    constraints: [],
    correction: null,
    ...countHidden(directory, directory.sensitive, filter),
  };
  if (query.facets) {
    const anyPlan = sortedListFor(directory, { ...filter, plans: undefined }, order);
    results.facets = facetsOf(
      facetCountsOf(sortedList, listings),
      facetCountsOf(anyPlan, listings),
      filter,
      (slug) => tagOf(directory, slug)?.name,
    );
  }
  return results;
}

function search(directory: Directory, query: AgentQuery, read: ReadQuery, options: MatchOptions): AgentResults {
  const order = query.sort ?? 'relevance';
  const { cursor, meaning } = options;
  const matches = matchListings(directory, read, options);
  const filter = filterOf(query);
  const { slots, scores } = narrowed(directory, matches, filter);
  const rank = query.sort && rankBy(query.sort, query.featured);
  const { skip, limit } = windowOf(query);

  const wanted = skip + limit + 1;
  const places = firstPlaces(wanted, cursor?.after);
  // Reading a listing costs far more than reading its score, and most scores are plainly too low.
  const least = rank || cursor ? 0 : nthHighest(scores, wanted);
  // Backwards, since later slots tend to be newer and so to win ties.
  for (let at = slots.length - 1; at >= 0; at--) {
    const score = scores[at] as number;
    if (score < least) continue;
    const listing = directory.listings[slots[at] as number] as Listing;
    places.offer(
      listing,
      rank ? rank(listing) : score * VOTE_RANGE + Math.min(Math.ceil(listing.agent.score), VOTE_RANGE - 1),
    );
  }
  const taken = places.taken().slice(skip);
  const shown = taken.slice(0, limit).map(({ listing }) => listing);
  const items = shown.map(({ agent }) => agent);
  const last = taken.length > limit ? taken[limit - 1] : undefined;

  const results: AgentResults = {
    items,
    total: slots.length,
    next_cursor: last
      ? writeCursor({ order, after: placeOf(last.listing, last.rank), model: meaning?.model.name, ...matches.limits })
      : null,
    constraints: read.constraints.map(({ kind, label, without }) => ({ kind, label, without })),
    correction: respell(read.whole, matches.respellings),
    ...countHidden(directory, matches.slots, filter),
  };
  if (read.near.length > 0) results.alternatives_to = read.near.map(({ slug, name }) => ({ slug, name }));
  if (read.constraints.length > 0) results.not_stated = unstatedConstraints(shown, read.constraints);
  if (query.facets) results.facets = facetsAmong(directory, matches.slots, filter);
  if (query.highlights) {
    const mark = createMarker(read.phrase || read.whole, matches.variants);
    results.highlights = Object.fromEntries(items.map((agent) => [agent.id, highlightOf(agent, mark)]));
  }
  return results;
}

function countHidden(
  { listings, sensitive }: Directory,
  slots: Iterable<number>,
  filter: ListingFilter,
): Pick<AgentResults, 'sensitive_hidden'> {
  if (filter.sensitive || sensitive.size === 0) return {};
  const widened: ListingFilter = { ...filter, sensitive: true };
  let hidden = 0;
  for (const slot of slots) if (sensitive.has(slot) && passesFilter(listings[slot] as Listing, widened)) hidden++;
  return hidden > 0 ? { sensitive_hidden: hidden } : {};
}

function narrowed({ listings, sensitive }: Directory, { slots, scores }: Scored, filter: ListingFilter): Scored {
  const isEmpty = isEmptyFilter(filter);
  if (isEmpty && !slots.some((slot) => sensitive.has(slot))) return { slots, scores };
  const passing = slots.map((slot) =>
    Number(isEmpty ? !sensitive.has(slot) : passesFilter(listings[slot] as Listing, filter)),
  );
  return { slots: slots.filter((_, at) => passing[at]), scores: scores.filter((_, at) => passing[at]) };
}

function facetsAmong(directory: Directory, slots: Int32Array, filter: ListingFilter): Facets {
  const tallyOf = (among: ListingFilter): FacetCounts => {
    const tally = createFacetCounts();
    for (const slot of slots) {
      const listing = directory.listings[slot] as Listing;
      if (passesFilter(listing, among)) countListing(tally, listing, 1);
    }
    return tally;
  };
  const tally = tallyOf(filter);
  const anyPlan = filter.plans ? tallyOf({ ...filter, plans: undefined }) : tally;
  return facetsOf(tally, anyPlan, filter, (slug) => tagOf(directory, slug)?.name);
}

function highlightOf(agent: PublicAgent, mark: Marker): Highlight {
  const hasMatch = (text: string): boolean => mark(text).some(({ match }) => match);
  const description = withoutMarkdown(agent.description);
  const onlyInRole = agent.role && hasMatch(agent.role) && !hasMatch(description);
  return {
    name: mark(agent.name),
    snippet: mark(onlyInRole ? `${agent.role} · ${description}` : description, SNIPPET_LENGTH),
    tags: agent.tags.filter(hasMatch),
  };
}
