import { STOP_WORDS } from './stop-words';
import { isUnspaced, normalise, spelledOutForms, stemOf, wordsOf } from './words';

/** A word that a query asks for. Nothing here depends on the documents. */
export interface QueryWord {
  text: string;
  /** It ends the query, so it may be half typed. */
  last: boolean;
  /** It follows "no" or "non", so their compound is what is wanted. */
  denied: boolean;
  /** How often the query has it, in any form. */
  count: number;
  /** It and a neighbour written as one word, and its signs spelt out. */
  joined: string[];
  /** Phrases that mean the same as it, or as a phrase that it is part of. */
  synonyms: string[][];
}

/** From the stems of a phrase, joined by spaces, to the phrases that mean the same. */
export type Synonyms = ReadonlyMap<string, string[][]>;

export const MAX_QUERY_WORDS = 48;
const LONGEST_SYNONYM = 4;

export function compileSynonyms(groups: readonly (readonly string[])[]): Synonyms {
  const synonyms = new Map<string, string[][]>();
  for (const group of groups) {
    const phrases = group.map((phrase) => wordsOf(normalise(phrase))).filter((words) => words.length > 0);
    for (const phrase of phrases) {
      const key = phrase.map(stemOf).join(' ');
      synonyms.set(key, [...(synonyms.get(key) ?? []), ...phrases.filter((other) => other !== phrase)]);
    }
  }
  return synonyms;
}

/** The words of a normalised query that carry its meaning, each stem once. */
export function queryWords(phrase: string, synonyms: Synonyms): QueryWord[] {
  const texts = wordsOf(phrase);
  const stems = texts.map(stemOf);
  const words = texts.map(
    (text, place): QueryWord => ({
      text,
      last: place === texts.length - 1 && phrase.endsWith(text),
      denied: /^non?$/.test(texts[place - 1] ?? ''),
      count: stems.filter((stem) => stem === stems[place]).length,
      joined: spelledOutForms(text),
      synonyms: [],
    }),
  );

  for (const [start, word] of words.entries()) {
    const next = words[start + 1];
    if (next && !isUnspaced(word.text)) for (const half of [word, next]) half.joined.push(word.text + next.text);
  }
  for (const { start, end, others } of synonymsAmong(stems, synonyms)) {
    for (const part of words.slice(start, end)) part.synonyms.push(...others);
  }

  const telling = words.filter(({ text }) => !STOP_WORDS.has(text));
  const byStem = new Map((telling.length > 0 ? telling : words).map((word) => [stemOf(word.text), word]));
  return [...byStem.values()].slice(0, MAX_QUERY_WORDS);
}

/** A normalised query once for each synonym that can stand in it. */
export function rewordings(phrase: string, synonyms: Synonyms): string[] {
  const texts = wordsOf(phrase);
  return synonymsAmong(texts.map(stemOf), synonyms).flatMap(({ start, end, others }) =>
    others.map((other) => texts.toSpliced(start, end - start, ...other).join(' ')),
  );
}

/** Each run of stems that has synonyms. */
function synonymsAmong(
  stems: readonly string[],
  synonyms: Synonyms,
): { start: number; end: number; others: string[][] }[] {
  const found = [];
  for (let start = 0; start < stems.length; start++) {
    for (let end = start + 1; end <= Math.min(stems.length, start + LONGEST_SYNONYM); end++) {
      const others = synonyms.get(stems.slice(start, end).join(' '));
      if (others) found.push({ start, end, others });
    }
  }
  return found;
}
