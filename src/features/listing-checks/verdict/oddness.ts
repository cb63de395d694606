import { FIELDS } from './fields';
import type { Known } from './known';
import type { Likeness } from './likeness';
import { THE_VISIT } from './notices';
import type { Reading } from './reading';
import { COMPANY, isPlain, SOFTWARE } from './register';
import { TRADES } from './trades';
import { termsOf, type Vocabulary } from './words';

/** How far a page strays from the way that products speak. This finds subjects that no list names. */
export interface Oddness {
  /** Words that no product page needs, beyond the share that any page has. */
  oddWords: number;
  /** Such words that it puts in its title and then goes on about. */
  titleWords: number;
}

/** People, places and customers have capitals, and any product may name them. */
const PROPER_NOUN = /(?<=[\p{L},] )\p{Lu}[\p{L}\d]*/gu;
const LOWER_CASE_WORD = /(?<= )\p{Ll}+/gu;
const USUAL_ODD_SHARE = 0.3;
const SAMPLE_LENGTH = 6000;

export const oddnessOf = (reading: Reading, known: Known, likeness: Likeness): Oddness =>
  reading.english ? inEnglish(reading, known) : inAnotherLanguage(reading, known, likeness);

const distinctTerms = (text: string): string[] => [...new Set(termsOf(text))];

function inEnglish({ page, prose }: Reading, known: Known): Oddness {
  const termsFrom = (lists: Vocabulary[]): Set<string> =>
    new Set(termsOf(lists.flatMap((list) => list.distinct(prose)).join(' ')));
  const usual = termsFrom([SOFTWARE, COMPANY, THE_VISIT, ...FIELDS]);
  const isOdd = (term: string): boolean => !isPlain(term) && !usual.has(term) && !known.hasTerm(term);

  // The words of a listed trade are counted as such.
  const ofTrades = termsFrom(TRADES);
  const sample = page.mainText.slice(0, SAMPLE_LENGTH);
  const terms = distinctTerms(sample.replace(PROPER_NOUN, ' ')).filter((term) => !ofTrades.has(term));
  const subjects = new Set([...ofTrades, ...termsOf(sample.match(LOWER_CASE_WORD)?.join(' ') ?? '')]);
  return {
    oddWords: Math.max(0, terms.filter(isOdd).length - USUAL_ODD_SHARE * terms.length),
    titleWords: distinctTerms(page.title).filter((term) => isOdd(term) && subjects.has(term)).length,
  };
}

/** Here we cannot tell odd words from plain. What tells is a page that goes on with no word of software. */
function inAnotherLanguage({ length, feed, title }: Reading, known: Known, likeness: Likeness): Oddness {
  const mayBeTranslation = (likeness.named && !feed) || likeness.softwareWords > 0;
  return {
    oddWords: likeness.software ? 0 : Math.min(length, 40) / (mayBeTranslation ? 12 : 4),
    titleWords: Math.max(...TRADES.map((trade) => (known.touches(trade) ? 0 : trade.count(title)))),
  };
}
