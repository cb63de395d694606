import { type Calibration, closenessOf } from '~/platform/embeddings/calibrate';
import { meanVector, type Vector } from '~/platform/embeddings/vector';
import type { PublicAgent } from '~/shared/domain/catalog/agent';
import { mayPromote } from '~/shared/domain/catalog/promotion';
import { tagSlug } from '~/shared/domain/common/slug';
import type { Directory } from './directory';
import { aliasOf, documentOf, type Listing } from './listing';
import { productVector } from './meaning/product-vector';
import { MAX_PRODUCT_WORDS, productWords, shareOfWords, type WeightedStem } from './meaning/product-words';
import { likelyNeighbours, similarityAt, vectorAt } from './meaning/vector-index';
import { callsItselfARival, mentionsOf, witnessesAmong } from './mentions';
import { meanLengthOf } from './text/bm25';
import { slotsNamed } from './text/names';
import type { Scored } from './text/score-sheet';
import { similarTo } from './text/similar';
import { normalise } from './text/words';

/** Where a first page drew its lines, so that later pages draw the same. */
export interface NearLimits {
  reach: number;
  floor: number;
  /** Listings created after this time have no say in what the agents are. */
  asOf: number;
  words: WeightedStem[];
  meanLength: number;
}

interface NearQuery {
  agents: readonly PublicAgent[];
  /** Without it, or without a vector for each agent, it goes by words. */
  model: Calibration | undefined;
  /** What else the visitor asked for. */
  wish?: Vector;
  pinned?: NearLimits;
}

const NEIGHBOURS = 300;
const FLOOR = { least: 0.25, shareOfBest: 0.6 };
/** What having all of a product's words adds to a closeness. They offset the model, which takes like names for like jobs. */
const WORD_WEIGHT = 0.3;
const SCALE = 1_000_000;
/** A listing that names a product is mostly an add-on, unless it calls itself a rival. */
const WEIGHTS = { addOn: 0.4, rival: 1.25 };

/** The listings that could stand in for some agents. Those agents are left out, and so is any that is flagged. */
export function listingsNear(directory: Directory, query: NearQuery): Scored & { limits?: NearLimits } {
  const { agents } = query;
  const names = agents.map((agent) => aliasOf(agent) ?? normalise(agent.name));
  const own = new Set(names.flatMap((name) => slotsNamed(directory.text, name)));
  const canOffer = (slot: number): boolean => {
    const { agent } = directory.listings[slot] as Listing;
    return !own.has(slot) && mayPromote(agent) && !agents.some(({ id }) => id === agent.id);
  };
  const products = names.map((name, at) => ({
    agent: agents[at] as PublicAgent,
    name,
    mentions: mentionsOf(directory, name),
  }));
  const users = new Set(products.flatMap(({ mentions }) => mentions));
  const weightOf = (slot: number): number => {
    const listing = directory.listings[slot] as Listing;
    if (!canOffer(slot)) return 0;
    if (!users.has(listing)) return 1;
    return callsItselfARival(listing) ? WEIGHTS.rival : WEIGHTS.addOn;
  };
  const { scores, limits } = byMeaning(directory, query, products, weightOf) ?? byWords(directory, agents, weightOf);
  return { slots: Int32Array.from(scores.keys()), scores: Int32Array.from(scores.values()), limits };
}

interface Product {
  agent: PublicAgent;
  name: string;
  mentions: Listing[];
}

interface Found {
  /** By slot. */
  scores: Map<number, number>;
  limits?: NearLimits;
}

function byMeaning(
  directory: Directory,
  { model, wish, pinned }: NearQuery,
  products: Product[],
  weightOf: (slot: number) => number,
): Found | undefined {
  if (!model) return undefined;
  const { text, vectors, listings, whole } = directory;
  const asOf = pinned?.asOf ?? listings[whole.newest.slots.at(-1) ?? 0]?.created ?? 0;
  const jobs = products.flatMap((product) => jobOf(directory, product, asOf) ?? []);
  if (jobs.length < products.length) return undefined;

  const words = pinned?.words ?? jobs.flatMap(({ words }) => words.slice(0, MAX_PRODUCT_WORDS / jobs.length));
  const meanLength = pinned?.meanLength ?? meanLengthOf(text);
  const wordShareAt = shareOfWords(text, words, meanLength);
  const subject = meanVector(jobs.map(({ vector }) => vector));
  // The product counts twice as much as the wish, or "like X but for teams" would find anything for teams.
  const vector = wish ? meanVector([subject, wish], [2, 1]) : subject;

  const { slots, reach } = likelyNeighbours(vectors, vector, NEIGHBOURS, pinned?.reach);
  const measured = slots
    .map((slot) => ({
      slot,
      weight: weightOf(slot),
      score: SCALE * (closenessOf(similarityAt(vectors, slot, vector), model) + WORD_WEIGHT * wordShareAt(slot)),
    }))
    .filter(({ weight }) => weight > 0);
  // Sharing the name makes a listing look close, so such listings do not set the floor.
  const best = Math.max(0, ...measured.map(({ weight, score }) => (weight === 1 ? score : 0)));
  const floor = pinned?.floor ?? Math.round(Math.max(SCALE * FLOOR.least, best * FLOOR.shareOfBest));
  const close = measured.filter(({ score }) => score >= floor);
  return {
    scores: new Map(close.map(({ slot, weight, score }) => [slot, weight * score])),
    limits: { reach, floor, asOf, words, meanLength },
  };
}

/** What a product does, in meaning and in words. Undefined until it has been embedded. */
function jobOf(
  directory: Directory,
  { agent, name, mentions }: Product,
  asOf: number,
): { vector: Vector; words: WeightedStem[] } | undefined {
  const slot = directory.slotsById.get(agent.id) ?? -1;
  const own = vectorAt(directory.vectors, slot);
  if (!own) return undefined;
  const witnesses = witnessesAmong(
    directory,
    name,
    mentions.filter(({ created }) => created <= asOf),
  );
  return {
    vector: witnesses ? productVector(directory, own, witnesses, asOf) : own,
    words: productWords(directory.text, directory.listings[slot] as Listing, name, witnesses),
  };
}

function byWords(
  { text, listings }: Directory,
  agents: readonly PublicAgent[],
  weightOf: (slot: number) => number,
): Found {
  const scores = new Map<number, number>();
  for (const agent of agents) {
    const tags = new Set(agent.tags.map(tagSlug));
    const similar = similarTo(text, documentOf({ agent, examples: [] }), (slot) => weightOf(slot) > 0);
    similar.slots.forEach((slot, at) => {
      const { tagSlugs } = listings[slot] as Listing;
      // A shared category says more than a shared word: with all the same tags, the words count threefold.
      const shared = tagSlugs.filter((slug) => tags.has(slug)).length;
      const overlap = shared && shared / (tags.size + tagSlugs.length - shared);
      scores.set(slot, (scores.get(slot) ?? 0) + (similar.scores[at] as number) * (1 + 2 * overlap) * weightOf(slot));
    });
  }
  return { scores };
}
