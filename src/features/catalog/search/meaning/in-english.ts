import { normalise, wordsOf } from '../text/words';
import glossary from './glossary.json';

interface Entry {
  english: string;
  /** It is spelt like an English word, so it says nothing about a query's language. The file marks it with a star. */
  isAmbiguous: boolean;
}

let entries: Map<string, Entry> | undefined;

/** `glossary.json` is model-written: each English word, with the Spanish, Portuguese, French, German and Italian for it. */
function entryFor(word: string): Entry | undefined {
  entries ??= new Map(
    Object.entries(glossary).flatMap(([english, words]) =>
      words
        .split(' ')
        .map((each): [string, Entry] => [each.replace('*', ''), { english, isAmbiguous: each.endsWith('*') }]),
    ),
  );
  return entries.get(word) ?? entries.get(word.replace(/s$/, ''));
}

/** A query put into English word by word, where at least half of it is foreign. A model needs no grammar to place it. */
export function inEnglish(query: string): string {
  const words = wordsOf(normalise(query)).map((text) => ({ text, entry: entryFor(text) }));
  const foreign = words.filter(({ entry }) => entry && !entry.isAmbiguous).length;
  const unknown = words.filter(({ entry }) => !entry).length;
  if (foreign === 0 || foreign < unknown) return query;
  return words.flatMap(({ text, entry }) => (entry?.english ?? text) || []).join(' ');
}
