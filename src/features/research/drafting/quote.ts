/** Where a quote stands in a text: `text.slice(start, end)`. */
export interface Span {
  start: number;
  end: number;
}

/** A text made ready for searching, with the place in the original of each folded character. */
export interface FoldedText {
  text: string;
  folded: string;
  origins: Uint32Array;
}

const WORD_CHARACTER = /[\p{L}\p{N}\p{M}]/u;
/** These scripts put no space between words, so a quote may begin or end anywhere. */
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;
const MAX_OCCURRENCES = 20;

function foldCharacter(character: string): string {
  // The bar between a table's cells is ours, and no reader sees it.
  if (character === '|') return ' ';
  if (character <= '~') return character <= ' ' ? ' ' : character.toLowerCase().replace(/["`]/, "'");
  if (/\p{Cf}|\p{Variation_Selector}|[\u0300-\u036f]|[™®]/u.test(character)) return '';
  if (/[\s\p{Cc}]/u.test(character)) return ' ';
  if (/[\p{Pi}\p{Pf}‚„′″´ʼ]/u.test(character)) return "'";
  if (/[\p{Pd}−]/u.test(character)) return '-';
  return character
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '');
}

const joinsWords = (character: string | undefined): boolean =>
  character !== undefined && WORD_CHARACTER.test(character) && !UNSPACED_SCRIPT.test(character);

/** Folds case, accents, quotation marks and dashes. A space counts only between two words: markup moves the others. */
export function foldForQuotes(text: string): FoldedText {
  const characters: string[] = [];
  const origins: number[] = [];
  let position = 0;
  let spaced = false;
  // A long page has few distinct characters.
  const folds = new Map<string, string[]>();
  for (const original of text) {
    const fold = folds.get(original) ?? foldCharacter(original).split('');
    folds.set(original, fold);
    for (const character of fold) {
      if (character === ' ') {
        spaced = true;
        continue;
      }
      const last = characters.at(-1);
      if (character === '-' && last === '-') continue;
      // "Version 2. 5 seats" must not turn into "2.5".
      const splitsNumber =
        spaced && (last === '.' || last === ',') && /^\d[.,]\d$/.test(`${characters.at(-2)}${last}${character}`);
      if (splitsNumber || (spaced && joinsWords(last) && joinsWords(character))) {
        characters.push(' ');
        origins.push(position);
      }
      spaced = false;
      characters.push(character);
      origins.push(position);
    }
    position += original.length;
  }
  return { text, folded: characters.join(''), origins: Uint32Array.from(origins) };
}

/** Each place where the quote stands in whole words and whole numbers: "costs $2" is not found in "costs $2,900". */
export function findQuote(quote: string, { text, folded, origins }: FoldedText): Span[] {
  const needle = withoutWrapping(foldForQuotes(quote).folded);
  const spans: Span[] = [];
  if (!WORD_CHARACTER.test(needle)) return spans;

  for (
    let at = folded.indexOf(needle);
    at >= 0 && spans.length < MAX_OCCURRENCES;
    at = folded.indexOf(needle, at + 1)
  ) {
    const end = at + needle.length;
    if (cutsWord(folded, at) || cutsWord(folded, end)) continue;
    const last = origins[end - 1] ?? 0;
    spans.push({ start: origins[at] ?? 0, end: last + String.fromCodePoint(text.codePointAt(last) ?? 0).length });
  }
  return spans;
}

/** Whether the text holds the quote word for word, with whitespace, case and typography folded. */
export function quoteAppearsIn(quote: string, text: string): boolean {
  return findQuote(quote, foldForQuotes(text)).length > 0;
}

/** Quotation marks, an ellipsis or a full stop around a quote are no part of it. */
function withoutWrapping(needle: string): string {
  let [start, end] = [0, needle.length];
  while (start < end && `'.`.includes(needle.charAt(start))) start++;
  while (start < end && `'.`.includes(needle.charAt(end - 1))) end--;
  return needle.slice(start, end);
}

function cutsWord(folded: string, at: number): boolean {
  if (at === 0) return false;
  if (joinsWords(folded[at - 1]) && joinsWords(folded[at])) return true;
  return (
    /^\d[.,]\d$/.test(folded.slice(at - 1, at + 2)) || /^\d[.,]\d$/.test(folded.slice(Math.max(0, at - 2), at + 1))
  );
}
