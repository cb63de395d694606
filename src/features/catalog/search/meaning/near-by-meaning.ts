import { type Calibration, closenessOf } from '~/platform/embeddings/calibrate';
import { meanVector, type Vector } from '~/platform/embeddings/vector';
import type { Directory } from '../directory';
import type { Listing } from '../listing';
import { callsItselfARival, type Product } from '../mentions';
import { meanLengthOf } from '../text/bm25';
import type { WeightedStem } from '../text/similar';
import { productVector, unlistedProductVector } from './product-vector';
import { MAX_PRODUCT_WORDS, productWords, shareOfWords } from './product-words';
import { likelyNeighbours, similarityAt, vectorAt } from './vector-index';
import { witnessesAmong } from './witnesses';

/** Where a first page drew its lines, so that later pages draw the same. */
export interface NearLimits {
  maxDistance: number;
  floor: number;
  /** Listings created after this time have no say in what the products are. */
  asOf: number;
  words: WeightedStem[];
  meanLength: number;
}

export interface NearMeaning {
  model: Calibration | undefined;
  /** What else the visitor asked for, such as "for lawyers", in meaning and in words. */
  wish?: Vector;
  wished?: WeightedStem[];
  pinned?: NearLimits;
}

const NEIGHBOURS = 300;
const FLOOR = { least: 0.25, shareOfBest: 0.6 };
/** What having all of a product's words adds to a closeness. They offset the model, which takes like names for like jobs. */
const WORD_WEIGHT = 0.3;
const SCALE = 1_000_000;

/** By slot, the scores of the listings that do these products' job. Undefined without a model and a vector for each. */
export function nearByMeaning(
  directory: Directory,
  products: Product[],
  { model, wish, wished = [], pinned }: NearMeaning,
  weightOf: (slot: number) => number,
): { scores: Map<number, number>; limits: NearLimits } | undefined {
  if (!model) return undefined;
  const { text, vectors, listings, whole } = directory;
  const asOf = pinned?.asOf ?? listings[whole.newest.slots.at(-1) ?? 0]?.created ?? 0;
  const jobs = products.flatMap((product) => jobOf(directory, product, asOf) ?? []);
  if (jobs.length < products.length) return undefined;

  const words = pinned?.words ?? jobs.flatMap(({ words }) => words.slice(0, MAX_PRODUCT_WORDS / jobs.length));
  const meanLength = pinned?.meanLength ?? meanLengthOf(text);
  // The wish counts as much as the product. With less, the product's plain rivals crowd out those that meet it.
  const [productShareAt, wishShareAt] = [shareOfWords(text, words, meanLength), shareOfWords(text, wished, meanLength)];
  const wordShareAt = (slot: number): number => productShareAt(slot) + wishShareAt(slot);
  const subject = meanVector(jobs.map(({ vector }) => vector));
  const vector = wish ? meanVector([subject, wish]) : subject;

  const { slots, maxDistance } = likelyNeighbours(vectors, vector, NEIGHBOURS, pinned?.maxDistance);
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
    limits: { maxDistance, floor, asOf, words, meanLength },
  };
}

/** What a product does, in meaning and in words. Undefined until it has been embedded. */
function jobOf(
  directory: Directory,
  product: Product,
  asOf: number,
): { vector: Vector; words: WeightedStem[] } | undefined {
  const { agent, name } = product;
  const mentions = product.mentions.filter(({ created }) => created <= asOf);
  if (!agent) {
    const vector = unlistedProductVector(directory, mentions, mentions.filter(callsItselfARival), asOf);
    return vector && { vector, words: [] };
  }

  const slot = directory.slotsById.get(agent.id) ?? -1;
  const own = vectorAt(directory.vectors, slot);
  if (!own) return undefined;
  const witnesses = witnessesAmong(directory, name, mentions);
  return {
    vector: witnesses ? productVector(directory, own, witnesses, asOf) : own,
    words: productWords(directory.text, directory.listings[slot] as Listing, name, witnesses),
  };
}
