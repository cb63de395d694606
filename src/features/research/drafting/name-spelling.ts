import { foldText } from '~/shared/lib/text';

const WORD = /[\p{L}\p{N}]+/gu;
const MAX_WORDS = 6;
/** What a name is known with or without: "Together AI", "Fly.io", "The Browser Company". */
const TRIMMINGS = /^the (?=.{3})|(?<=.{3})(?:[ .](?:ai|io|app|dev|com|org|net|co|so|sh|hq|labs?))+$/g;

/** "Auto GPT", "Auto-GPT" and "AutoGPT" are one name. */
export const squashed = (text: string): string => foldText(text).replace(/[^\p{L}\p{N}]/gu, '');

export const bareName = (name: string): string => squashed(foldText(name).replace(TRIMMINGS, ''));

/** Each run of whole words that squashes to `form`, as it is written. */
export function occurrencesIn(text: string, form: string): string[] {
  if (!form) return [];
  // These scripts put no space around a name.
  if (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u.test(form)) {
    return squashed(text).split(form).slice(1).fill(form);
  }
  const spaced = text.replace(
    /(?<=[a-z\d])(?=[\u0e00-\u0e7f\u3040-\ud7af])|(?<=[\u0e00-\u0e7f\u3040-\ud7af])(?=[a-z\d])/gi,
    ' ',
  );
  const words = [...spaced.matchAll(WORD)];
  const folded = words.map(([word]) => foldText(word));
  return words.flatMap(({ index: start }, first) => {
    let joined = '';
    for (let at = first; at < Math.min(words.length, first + MAX_WORDS * 3); at++) {
      joined += folded[at];
      if (!form.startsWith(joined)) break;
      if (joined !== form) continue;
      const written = spaced.slice(start, (words[at]?.index ?? 0) + (words[at]?.[0].length ?? 0));
      return /\n|[.,:;] /.test(written) && at - first < 3 && !/\b\p{L}{1,2}\. /u.test(written) ? [] : written;
    }
    return [];
  });
}

/** The ways in which the text writes `form`: the commonest first, and any with a capital before those without. */
export function spellingsIn(text: string, form: string): string[] {
  const counts = new Map<string, number>();
  for (const each of occurrencesIn(text, form))
    counts.set(each, (counts.get(each) ?? 0) + (/\p{Lu}/u.test(each) ? 4 : 1));
  return [...counts].sort((a, b) => b[1] - a[1]).map(([spelling]) => spelling);
}

/** How often the text has the name as it is written, and how often in lower case instead. */
export function countSpellings(name: string, text: string): { exact: number; lowered: number } {
  const count = (form: string): number => {
    const escaped = form.replace(/[^\p{L}\p{N} -]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
    return text.match(new RegExp(`(?<![A-Za-z\\d@./-])${escaped}(?![A-Za-z\\d]|\\.[a-z])`, 'gu'))?.length ?? 0;
  };
  if (!name) return { exact: 0, lowered: 0 };
  return { exact: count(name), lowered: name === name.toLowerCase() ? 0 : count(name.toLowerCase()) };
}
