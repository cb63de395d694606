import type { Reading } from './reading';
import { termsOf, wordsOf } from './words';

const GENERIC_NAME = /^(ai|the|an?|app|agents?|assistant|bot|chat|gpt|labs?|studio|pro|io|com|hq|for|by|and|of|my)$/;

/** The words of a name that could belong to no other product. */
export function nameWords(name: string): string[] {
  const words = wordsOf(name);
  const distinctive = words.filter((word) => word.length > 1 && !GENERIC_NAME.test(word));
  return distinctive.length > 0 ? distinctive : words;
}

export function usesName(text: string, name: string): boolean {
  const words = wordsOf(text);
  // "Auto GPT", "Auto-GPT" and "AutoGPT" are one name.
  const seen = new Set(words.flatMap((word, index) => [word, word + (words[index + 1] ?? '')]));
  const parts = nameWords(name);
  const shortForm = parts.length > 1 && (parts[0]?.length ?? 0) > 4 ? parts[0] : undefined;
  return (
    [wordsOf(name).join(''), parts.join(''), `${parts.join('')}ai`, shortForm].some((form) => form && seen.has(form)) ||
    (parts.length > 0 && parts.every((part) => seen.has(part)))
  );
}

export const logosIn = ({ html }: Reading): string[] =>
  html.match(/(?<=\s(?:alt|aria-label)=["'])[^"']{1,60}/g)?.slice(0, 20) ?? [];

/** "Harbor Dental" is another name than "Harbor", where "Harbor | Support, solved" is the same one. */
export function extendsName({ page, length }: Reading, name: string): boolean {
  const [brand = ''] = page.title.split(/\s[-–—]\s|[|:·•,]/);
  const own = new Set(termsOf(name));
  const isProperName = /^(\p{Lu}\S*|and|&)( (\p{Lu}\S*|and|&)){1,5}$/u.test(brand.trim());
  const terms = termsOf(brand);
  return length >= 25 && isProperName && own.has(terms[0] ?? '') && terms.some((term) => !own.has(term));
}
