import { intersect, type Postings } from './postings';
import type { QueryWord } from './query-words';
import { type Term, termOf, type Vocabulary, wordsContaining, wordsStartingWith } from './vocabulary';
import { stemOf } from './words';

/** One way in which a document can answer a word of the query. */
export interface Variant {
  /** One stem, or the stems of a phrase with spaces between. */
  stems: string;
  postings: Postings;
  /** In hundredths of the word itself. */
  closeness: number;
  inNameOnly?: true;
}

const CLOSENESS = { same: 100, synonym: 80, guess: 70, related: 60, insideName: 40 };
const SHORTEST_ROOT = 4;

/** Every variant of a word that some document has, the closest first. */
export function variantsOf(vocabulary: Vocabulary, word: QueryWord, guesses: readonly string[]): Variant[] {
  const variants = new Map<string, Variant>();
  const offer = (stems: string, postings: Postings, closeness: number): void => {
    if (postings.length > 0 && closeness > (variants.get(stems)?.closeness ?? 0)) {
      variants.set(stems, { stems, postings, closeness });
    }
  };
  const offerTerm = (term: Term | undefined, closeness: number): void => {
    if (term) offer(term.stem, term.postings, closeness);
  };
  const offerPhrase = (phrase: readonly string[], closeness: number): void => {
    const postings = intersect(phrase.map((text) => termOf(vocabulary, text)?.postings ?? []));
    offer(phrase.map(stemOf).join(' '), postings, closeness);
  };

  for (const text of [word.text, ...word.joined]) offerTerm(termOf(vocabulary, text), CLOSENESS.same);
  for (const phrase of word.synonyms) offerPhrase(phrase, CLOSENESS.synonym);
  for (const guess of guesses) offerPhrase(guess.split(' '), CLOSENESS.guess);
  for (const verb of verbsBehind(word.text)) offerTerm(termOf(vocabulary, verb), CLOSENESS.related);

  if (word.last) {
    for (const { term } of wordsStartingWith(vocabulary, word.text)) {
      offerTerm(term, 50 + shareOf(word.text, term, 30));
    }
  }
  const root = rootOf(word.text);
  const insideNames = new Set<Term>();
  if (root.length >= SHORTEST_ROOT) {
    for (const { text, term, nameUses } of wordsContaining(vocabulary, root)) {
      if (text.startsWith(root)) offerTerm(term, shareOf(root, term, 80));
      // Names run words together without a capital to show where, as in "smartscribe".
      if (nameUses > 0) insideNames.add(term);
    }
  }
  const inNames = [...insideNames].map(
    ({ stem, postings }): Variant => ({ stems: stem, postings, closeness: CLOSENESS.insideName, inNameOnly: true }),
  );
  return [...variants.values(), ...inNames].sort((a, b) => b.closeness - a.closeness || (a.stems < b.stems ? -1 : 1));
}

/** A prefix is the closer to a word the more of it it covers. */
const shareOf = (prefix: string, { stem }: Term, whole: number): number =>
  Math.round(whole * Math.min(1, prefix.length / stem.length));

/** The start of a word that its other forms share: "writ" of "writing". */
function rootOf(text: string): string {
  const stem = stemOf(text);
  let length = 0;
  while (length < stem.length && stem[length] === text[length]) length++;
  return text.slice(0, length);
}

/** Products are named for what they do, and a stemmer keeps "writer" apart from "write". */
function verbsBehind(text: string): string[] {
  const [, base] = /^([a-z]{4,})[eo]rs?$/.exec(text) ?? [];
  return base ? [`${base}ing`] : [];
}
