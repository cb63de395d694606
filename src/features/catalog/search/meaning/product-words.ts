import { documentOf, type Listing } from '../listing';
import { rarityOf, saturate } from '../text/bm25';
import { COUNT, marksIn } from '../text/postings';
import { type WeightedStem, withPostings } from '../text/similar';
import { STOP_WORDS } from '../text/stop-words';
import { analyseDocument, type TextDocument, type TextIndex } from '../text/text-index';
import { type Term, termOf } from '../text/vocabulary';
import { wordsOf } from '../text/words';
import { LINKING_WORDS, type Witnesses } from './witnesses';

export const MAX_PRODUCT_WORDS = 20;
/** A word's share is how much of the stand-ins have it, less half of how much of the add-ons do. Near 0 it says nothing. */
const LEAST_SHARE = 0.12;
const ADD_ON_WEIGHT = 0.5;
/** A word of the name that so many listings have also says what the product does, as "logo" does in "Logo Maker". */
const ORDINARY_WORD = 50;
/** Repeating a word, or having it in the name, counts up to here. */
const MAX_COUNT = 1.2;
/** A description opens with what a product is, "a code editor", which tells more than what follows, "for faster work". */
const OPENING = { end: /\b(?:for|that|to|with|which|using|by|from)\b|[,\n]|\.\s/i, weight: 2 };

/** The words that say what a product does: its own and, for a famous one, its stand-ins' less its add-ons'. */
export function productWords(index: TextIndex, own: Listing, name: string, witnesses?: Witnesses): WeightedStem[] {
  const shares = new Map<Term, number>();
  const count = (documents: TextDocument[], weight: number): void => {
    for (const term of documents.flatMap((document) => [...termsOf(index, document)]))
      shares.set(term, (shares.get(term) ?? 0) + weight / documents.length);
  };
  const alike = [own, ...(witnesses?.standIns ?? [])].map(documentOf);
  count(alike, 1);
  count(alike.map(openingOf), OPENING.weight - 1);
  count((witnesses?.addOns ?? []).map(documentOf), -ADD_ON_WEIGHT);
  for (const word of wordsOf(name)) {
    const term = termOf(index.vocabulary, word);
    if (term && (witnesses || term.postings.length < ORDINARY_WORD)) shares.delete(term);
  }
  return [...shares]
    .filter(([{ postings }, share]) => postings.length > 1 && Math.abs(share) > LEAST_SHARE)
    .map(([{ stem, postings }, share]): WeightedStem => [stem, Math.round(share * rarityOf(index, postings.length))])
    .sort(([, a], [, b]) => Math.abs(b) - Math.abs(a))
    .slice(0, MAX_PRODUCT_WORDS);
}

/** The telling words of a normalised wish, such as "for lawyers". */
export function wishedWords(index: TextIndex, wish: string): WeightedStem[] {
  const terms = [...tellingTerms(index, wordsOf(wish))].slice(0, MAX_PRODUCT_WORDS);
  return terms.map(({ stem, postings }) => [stem, rarityOf(index, postings.length)]);
}

const openingOf = (document: TextDocument): TextDocument => ({
  ...document,
  description: document.description.split(OPENING.end, 1)[0] ?? '',
});

const termsOf = (index: TextIndex, { role, tags, description }: TextDocument): Set<Term> =>
  tellingTerms(index, [...analyseDocument({ name: '', role, tags, description }).words.keys()]);

function tellingTerms({ vocabulary }: TextIndex, words: string[]): Set<Term> {
  const telling = words.filter((word) => !STOP_WORDS.has(word) && !LINKING_WORDS.has(word));
  return new Set(telling.flatMap((word) => termOf(vocabulary, word) ?? []));
}

/** For a slot, how much of these words it has: about 1 for all that speak for it, and none that speaks against. */
export function shareOfWords(index: TextIndex, words: WeightedStem[], meanLength: number): (slot: number) => number {
  const whole = words.reduce((sum, [, weight]) => sum + Math.max(0, weight), 1);
  const lists = withPostings(index, words);
  return (slot) => {
    let sum = 0;
    for (const { weight, postings } of lists) {
      const count = marksIn(postings, slot) & COUNT;
      sum += weight * Math.min(MAX_COUNT, saturate(count, index.lengths[slot] as number, meanLength));
    }
    return sum / whole;
  };
}
