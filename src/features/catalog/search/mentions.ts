import type { PublicAgent } from '~/shared/domain/catalog/agent';
import type { Directory } from './directory';
import type { Listing } from './listing';
import { IN_NAME, intersect, MARK_BITS, marksIn, type Postings } from './text/postings';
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
export const mentionsOf = (directory: Directory, name: string): Listing[] => usesAsName(directory, name) ?? [];

/** Whether a great many listings use these words, or most write them without a capital. */
export const isOrdinaryWord = (directory: Directory, name: string): boolean => !usesAsName(directory, name);

function usesAsName(directory: Directory, name: string): Listing[] | undefined {
  const words = wordsOf(name);
  const lists = postingsOf(directory, words);
  const mentions = inAll(directory, lists, MAX_MENTIONS);
  const isNamesake = ({ slot }: Listing): boolean => lists.every((list) => marksIn(list, slot) & IN_NAME);
  const sample = mentions?.filter((listing) => !isNamesake(listing)).slice(0, SAMPLE) ?? [];
  // What its other forms begin with too, as "mak" for "make" and "making".
  const start = (words[0] ?? '').replace(/(?<=...)[ey]$/, '').slice(0, 5);
  const withoutCapital = sample.filter(({ agent }) => agent.description.replaceAll('-', ' ').includes(` ${start}`));
  return withoutCapital.length > sample.length / 2 ? undefined : mentions;
}

/** One mention may be chance, and what hundreds of listings mention without its being listed is a subject. */
const UNLISTED = { leastMentions: 2, mostMentions: 200, mostWords: 4 };

/** As `mentionsOf`, for words that name no listing. They must stand together, and mostly be written as a name. */
export function mentionsOfUnlisted(directory: Directory, name: string): Listing[] {
  const words = wordsOf(name);
  if (words.length > UNLISTED.mostWords) return [];
  const together = words.map((word) => word.replace(/[+.]/g, '\\$&')).join('[ .·-]');
  const pattern = new RegExp(String.raw`(?<![\p{L}\p{N}])${together}(?![\p{L}\p{N}])`, 'iu');
  const withWords = inAll(directory, postingsOf(directory, words), UNLISTED.mostMentions) ?? [];
  const mentions = withWords.filter(({ agent }) => pattern.test(`${agent.name}\n${agent.description}`));
  const spellings = mentions.flatMap(({ agent }) => pattern.exec(agent.description)?.[0] ?? []);
  const asName = spellings.filter(isWrittenAsName).length;
  return asName >= UNLISTED.leastMentions && asName > spellings.length / 2 ? mentions : [];
}

/** "Google Analytics" and "eBay" are. "PDF editor" and "PDF" are not. */
const isWrittenAsName = (written: string): boolean =>
  !/^\p{Lu}{1,4}$/u.test(written) && written.split(' ').every((word) => /[\p{Lu}\p{N}]/u.test(word));

const postingsOf = ({ text }: Directory, words: string[]): Postings[] =>
  words.map((word) => termOf(text.vocabulary, word)?.postings ?? []);

/** The listings in all of the lists, oldest first. Undefined where there are more than `most`. */
function inAll({ listings }: Directory, lists: Postings[], most: number): Listing[] | undefined {
  const postings = intersect(lists);
  if (postings.length > most) return undefined;
  return postings
    .map((posting) => listings[posting >> MARK_BITS] as Listing)
    .sort((a, b) => a.created - b.created || (a.agent.id < b.agent.id ? -1 : 1));
}

export const callsItselfARival = ({ agent }: Listing): boolean =>
  /\b(?:alternative|competitor)/i.test(`${agent.name} ${agent.description}`);
