import { LRUCache } from 'lru-cache';
import { editDistance } from './edit-distance';
import type { Postings } from './postings';
import { isUnspaced, stemOf } from './words';

/** A stem, such as that of "plans" and "planning", and the documents that have any of its forms. */
export interface Term {
  stem: string;
  postings: Postings;
}

export interface Word {
  text: string;
  term: Term;
  /** How many documents have this very form, and how many of them in their name. */
  uses: number;
  nameUses: number;
}

export interface Vocabulary {
  words: Map<string, Word>;
  terms: Map<string, Term>;
  /** Words by each three characters in them, a space standing for the start. For prefixes and substrings. */
  byTrigram: Map<string, Word[]>;
  /** Words by length, each beside the set of its letters, which rules most out as a typo in one comparison. */
  byLength: Map<number, { words: Word[]; letters: number[] }>;
  /** What `wordsNear` last found, since one search asks it the same thing at several stages. */
  lastNear: LRUCache<string, NearWord[]>;
}

interface NearWord {
  word: Word;
  distance: number;
}

const TRIGRAM = 3;

export const createVocabulary = (): Vocabulary => ({
  words: new Map(),
  terms: new Map(),
  byTrigram: new Map(),
  byLength: new Map(),
  lastNear: new LRUCache({ max: 16 }),
});

/** The term that a word would be filed under, whether or not any document has that very form. */
export const termOf = (vocabulary: Vocabulary, text: string): Term | undefined =>
  vocabulary.words.get(text)?.term ?? vocabulary.terms.get(stemOf(text));

export function addWord(vocabulary: Vocabulary, text: string): Word {
  const stemmed = stemOf(text);
  // One string serves as both where they are equal.
  const stem = stemmed === text ? text : stemmed;
  const term = vocabulary.terms.get(stem) ?? { stem, postings: [] };
  const word = { text, term, uses: 0, nameUses: 0 };
  vocabulary.terms.set(stem, term);
  vocabulary.words.set(text, word);
  forgetNear(vocabulary);
  for (const trigram of trigramsOf(` ${text}`)) {
    const words = vocabulary.byTrigram.get(trigram);
    if (words) words.push(word);
    else vocabulary.byTrigram.set(trigram, [word]);
  }
  if (canBeMisspelt(text)) {
    const sameLength = vocabulary.byLength.get(text.length) ?? { words: [], letters: [] };
    vocabulary.byLength.set(text.length, sameLength);
    sameLength.words.push(word);
    sameLength.letters.push(lettersOf(text));
  }
  return word;
}

export function dropWord(vocabulary: Vocabulary, word: Word): void {
  vocabulary.words.delete(word.text);
  forgetNear(vocabulary);
  if (word.term.postings.length === 0) vocabulary.terms.delete(word.term.stem);
  for (const trigram of trigramsOf(` ${word.text}`)) {
    const words = vocabulary.byTrigram.get(trigram) ?? [];
    takeOut(words, words.indexOf(word));
    if (words.length === 0) vocabulary.byTrigram.delete(trigram);
  }
  const sameLength = vocabulary.byLength.get(word.text.length);
  if (sameLength && canBeMisspelt(word.text)) {
    const place = sameLength.words.indexOf(word);
    takeOut(sameLength.words, place);
    takeOut(sameLength.letters, place);
  }
}

/** Needs at least two characters. */
export const wordsStartingWith = (vocabulary: Vocabulary, prefix: string): Word[] =>
  candidatesFor(vocabulary, ` ${prefix}`).filter(({ text }) => text.startsWith(prefix));

/** Needs at least three characters. */
export const wordsContaining = (vocabulary: Vocabulary, part: string): Word[] =>
  candidatesFor(vocabulary, part).filter(({ text }) => text.includes(part));

/** The other words within so many edits, at most three: the closest first, then the commonest. */
export function wordsNear(vocabulary: Vocabulary, text: string, edits: number): Word[] {
  if (edits === 0 || !canBeMisspelt(text)) return [];
  const question = `${edits} ${text}`;
  const near = vocabulary.lastNear.get(question) ?? scanForNear(vocabulary, text, edits);
  vocabulary.lastNear.set(question, near);
  return near
    .sort((a, b) => a.distance - b.distance || b.word.uses - a.word.uses || (a.word.text < b.word.text ? -1 : 1))
    .map(({ word }) => word);
}

function forgetNear({ lastNear }: Vocabulary): void {
  if (lastNear.size > 0) lastNear.clear();
}

function scanForNear(vocabulary: Vocabulary, text: string, edits: number): NearWord[] {
  const wanted = lettersOf(text);
  const near: NearWord[] = [];
  for (let length = text.length - edits; length <= text.length + edits; length++) {
    const { words = [], letters = [] } = vocabulary.byLength.get(length) ?? {};
    // An edit takes away at most one letter and brings in at most one, and some must go to changing the length.
    const [mayLose, mayGain] = [edits - Math.max(0, length - text.length), edits - Math.max(0, text.length - length)];
    for (const place of placesAlike(letters, wanted, mayLose, mayGain)) {
      const word = words[place] as Word;
      const distance = editDistance(text, word.text, edits);
      if (distance > 0 && distance <= edits) near.push({ word, distance });
    }
  }
  return near;
}

function candidatesFor(vocabulary: Vocabulary, part: string): Word[] {
  let fewest: Word[] | undefined;
  for (let start = 0; start + TRIGRAM <= part.length; start++) {
    const words = vocabulary.byTrigram.get(part.slice(start, start + TRIGRAM)) ?? [];
    if (!fewest || words.length < fewest.length) fewest = words;
  }
  return fewest ?? [];
}

function trigramsOf(text: string): Set<string> {
  const trigrams = new Set<string>();
  for (let start = 0; start + TRIGRAM <= text.length; start++) trigrams.add(text.slice(start, start + TRIGRAM));
  return trigrams;
}

/** Numbers and Chinese words are never corrected, since changing one character changes the meaning. */
const canBeMisspelt = (text: string): boolean => text.length <= 40 && /^\p{L}/u.test(text) && !isUnspaced(text);

function lettersOf(text: string): number {
  let letters = 0;
  for (let place = 0; place < text.length; place++) letters |= 1 << (text.charCodeAt(place) % 30);
  return letters;
}

/**
 * The indexes of the letter sets that lack at most `mayLose` of the wanted letters and have at most `mayGain` others.
 */
function placesAlike(sets: readonly number[], wanted: number, mayLose: number, mayGain: number): number[] {
  const places: number[] = [];
  for (let place = 0; place < sets.length; place++) {
    const set = sets[place] as number;
    if ((withoutLowest(wanted & ~set, mayLose) | withoutLowest(set & ~wanted, mayGain)) === 0) places.push(place);
  }
  return places;
}

/** Clears the lowest `count` bits that are set, up to three. It has no branch, which a processor would often mispredict. */
function withoutLowest(bits: number, count: number): number {
  bits &= bits - ((count + 3) >> 2);
  bits &= bits - (count >> 1);
  return bits & (bits - ((count + 1) >> 2));
}

/** Removes an item from a list whose order does not matter. */
function takeOut<Item>(items: Item[], place: number): void {
  const last = items.pop() as Item;
  if (place < items.length) items[place] = last;
}
