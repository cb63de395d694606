import type { PublicAgent } from '~/shared/domain/catalog/agent';
import { mayPromote } from '~/shared/domain/catalog/promotion';
import { tagSlug } from '~/shared/domain/common/slug';
import type { RankingLimits } from './cursor';
import type { Directory } from './directory';
import { aliasOf, documentOf, type Listing } from './listing';
import { type NearMeaning, nearByMeaning } from './meaning/near-by-meaning';
import { shareOfWords } from './meaning/product-words';
import { callsItselfARival, mentionsOf, mentionsOfUnlisted, type Product } from './mentions';
import { slotsNamed } from './text/names';
import type { Scored } from './text/score-sheet';
import { similarTo } from './text/similar';
import { normalise } from './text/words';

interface NearQuery extends Omit<NearMeaning, 'pinned'> {
  agents: readonly PublicAgent[];
  /** In their place, the normalised name of a product that is only mentioned. It needs the model. */
  unlisted?: string;
  pinned?: RankingLimits;
}

type NearListings = Scored & { limits: RankingLimits };

/**
 * A listing that names a product is mostly an add-on, unless it calls itself a rival. Being one gains it nothing with a
 * visitor who wishes for something different. Without the model, having all of the wish's words counts fourfold.
 */
const WEIGHTS = { addOn: 0.4, rival: 1.25, wishByWords: 3 };

/**
 * The listings that could stand in for some products: by meaning where it can, and otherwise by words. Those products
 * are left out, and so is any listing that is flagged.
 */
export function listingsNear(directory: Directory, query: NearQuery): NearListings {
  const { agents, unlisted, wish, wished = [], pinned } = query;
  const products = agents.map((agent): Product => {
    const name = aliasOf(agent) ?? normalise(agent.name);
    return { agent, name, mentions: mentionsOf(directory, name) };
  });
  if (unlisted) products.push({ name: unlisted, mentions: mentionsOfUnlisted(directory, unlisted) });

  const own = new Set(products.flatMap(({ name }) => slotsNamed(directory.text, name)));
  const mentioning = new Set(products.flatMap(({ mentions }) => mentions));
  const weightOf = (slot: number): number => {
    const listing = directory.listings[slot] as Listing;
    if (own.has(slot) || !mayPromote(listing.agent) || agents.some(({ id }) => id === listing.agent.id)) return 0;
    if (!mentioning.has(listing)) return 1;
    if (!callsItselfARival(listing)) return WEIGHTS.addOn;
    return wish || wished.length > 0 ? 1 : WEIGHTS.rival;
  };
  const byMeaning = nearByMeaning(directory, products, { ...query, pinned: pinned?.near }, weightOf);
  if (!byMeaning) return byWords(directory, query, weightOf);
  const { scores, limits } = byMeaning;
  return { slots: Int32Array.from(scores.keys()), scores: Int32Array.from(scores.values()), limits: { near: limits } };
}

function byWords({ text, listings }: Directory, query: NearQuery, weightOf: (slot: number) => number): NearListings {
  const { agents, wished = [], pinned } = query;
  const documents = agents.map((agent) => documentOf({ agent, examples: [] }));
  const { slots, scores, likeness } = similarTo(text, documents, (slot) => weightOf(slot) > 0, pinned?.similar);
  const wishShareAt = shareOfWords(text, wished, likeness.meanLength);
  const tags = new Set(agents.flatMap((agent) => agent.tags.map(tagSlug)));
  const weighed = scores.map((score, at) => {
    const { slot, tagSlugs } = listings[slots[at] as number] as Listing;
    // A shared category says more than a shared word: with all the same tags, the words count threefold.
    const shared = tagSlugs.filter((slug) => tags.has(slug)).length;
    const overlap = shared && shared / (tags.size + tagSlugs.length - shared);
    return score * (1 + 2 * overlap) * (1 + WEIGHTS.wishByWords * wishShareAt(slot)) * weightOf(slot);
  });
  return { slots, scores: weighed, limits: { similar: likeness } };
}
