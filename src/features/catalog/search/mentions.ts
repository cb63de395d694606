import type { PublicAgent } from '~/shared/domain/catalog/agent';
import type { Directory } from './directory';
import type { Listing } from './listing';
import { IN_NAME, intersect, MARK_BITS, marksIn, type Postings } from './text/postings';
import type { TextIndex } from './text/text-index';
import { termOf } from './text/vocabulary';
import { wordsOf } from './text/words';

/** A word in more listings than this is no product's name, or says nothing about the product. */
const MAX_MENTIONS = 1500;
/** Descriptions read to tell a name from an ordinary word. */
const SAMPLE = 40;

/** A product that somebody wants an alternative to. */
export interface Product {
  /** Absent where it is not listed. */
  agent?: PublicAgent;
  /** Normalised. */
  name: string;
  mentions: Listing[];
}

/** The listings that use a product's normalised name, oldest first. None where it is an ordinary word. */
export function mentionsOf(directory: Directory, name: string): Listing[] {
  const mentions = withAllWords(directory, name, MAX_MENTIONS);
  return isOrdinaryWord(directory, name, mentions) ? [] : mentions;
}

/** One mention may be chance, and what hundreds of listings mention without its being listed is a subject. */
const UNLISTED_MENTIONS = { least: 2, most: 200 };
const LONGEST_ACRONYM = 4;

/** As `mentionsOf`, for words that name no listing. They must stand just so, and be no acronym such as "PDF". */
export function mentionsOfUnlisted(directory: Directory, name: string): Listing[] {
  const spaced = (text: string): string => ` ${wordsOf(text).join(' ')} `;
  const mentions = withAllWords(directory, name, UNLISTED_MENTIONS.most).filter(({ slot }) =>
    spaced(directory.text.texts[slot] as string).includes(spaced(name)),
  );
  const isAcronym = name.length <= LONGEST_ACRONYM && mostHave(mentions, name.toUpperCase());
  return mentions.length < UNLISTED_MENTIONS.least || isAcronym || isOrdinaryWord(directory, name, mentions)
    ? []
    : mentions;
}

/** Oldest first, and none where there are more than `most`. */
function withAllWords({ text, listings }: Directory, name: string, most: number): Listing[] {
  const postings = intersect(postingsOf(text, name));
  if (postings.length > most) return [];
  return postings
    .map((posting) => listings[posting >> MARK_BITS] as Listing)
    .sort((a, b) => a.created - b.created || (a.agent.id < b.agent.id ? -1 : 1));
}

const postingsOf = ({ vocabulary }: TextIndex, name: string): Postings[] =>
  wordsOf(name).map((word) => termOf(vocabulary, word)?.postings ?? []);

/** Listings write an ordinary word without a capital, unless it is in their own name. */
function isOrdinaryWord({ text }: Directory, name: string, mentions: Listing[]): boolean {
  const lists = postingsOf(text, name);
  const others = mentions.filter(({ slot }) => !lists.every((list) => marksIn(list, slot) & IN_NAME));
  return mostHave(others.slice(0, SAMPLE), ` ${(wordsOf(name)[0] ?? '').slice(0, 5)}`);
}

const mostHave = (listings: Listing[], text: string): boolean =>
  listings.filter(({ agent }) => agent.description.includes(text)).length > listings.length / 2;

export const callsItselfARival = ({ agent }: Listing): boolean =>
  /\b(?:alternative|competitor)/i.test(`${agent.name} ${agent.description}`);
