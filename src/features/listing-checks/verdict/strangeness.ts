import { foldText } from '~/shared/text';
import { FIELDS, PROGRAMMING } from './fields';
import { furnitureOf } from './furniture';
import type { Likeness, Listing } from './likeness';
import { THE_VISIT } from './notices';
import { isHeadedByAddress } from './parking';
import type { Reading } from './reading';
import { COMPANY, isPlain, SOFTWARE } from './register';
import { SELDOM_HONEST, SQUATTERS } from './squatters';
import { TRADES } from './trades';
import { termsOf, type Vocabulary, wordsOf } from './words';

/** What a page shows of being something else. A page of slogans, or a notice, shows none of it. */
export interface Strangeness {
  /** The squatter's trade that it has most to say about. */
  squatter: { trade: string; words: number; seldomHonest: boolean };
  /** Words from food, property, shopping and the like. */
  tradeWords: number;
  /** Words from another kind of software's work, where it has none from the product's. */
  otherFieldWords: number;
  /** Words that no product page needs, beyond the share that any page has. */
  oddWords: number;
  /** Points for opening hours, a cart, an article feed and the like. */
  furniture: number;
  /** It is headed by its bare address. */
  nameless: boolean;
}

/** What the listing and its earlier page have already spoken of. */
interface Known {
  about: string;
  terms: Set<string>;
}

export function strangenessOf(listing: Listing, reading: Reading, likeness: Likeness, language: string): Strangeness {
  const about = foldText(listing.about);
  const known = { about, terms: new Set([...termsOf(`${listing.name} ${about}`), ...(listing.baseline?.terms ?? [])]) };
  return {
    squatter: likeliestSquatter(reading, known),
    tradeWords: tradeWords(reading, known, likeness),
    otherFieldWords: likeness.fieldWords === 0 ? otherFieldWords(reading, known) : 0,
    oddWords: language === 'en' ? oddWords(reading, known) : unreadWords(reading, likeness),
    furniture: furnitureOf(reading),
    nameless: !likeness.named && reading.length >= 10 && isHeadedByAddress(listing, reading),
  };
}

const countNew = (list: Vocabulary, text: string, known: Known): number =>
  list.distinct(text).filter((word) => !termsOf(word).some((term) => known.terms.has(term))).length;

/** Many honest pages have a bonus or a free slot. A squatter's is thick with such words, and has them in its title. */
function likeliestSquatter({ prose, headlines: [title = ''] }: Reading, known: Known): Strangeness['squatter'] {
  const length = Math.max(1, wordsOf(prose).length);
  const squatters = Object.entries(SQUATTERS).map(([trade, list]) => {
    const variety = countNew(list, prose, known);
    const thickness = Math.min(2, (10 * list.all(prose).length) / length);
    const words = variety < 3 ? 0 : (variety + countNew(list, title, known)) * thickness;
    return { trade, words: list.isIn(known.about) ? words / 2 : words, seldomHonest: SELDOM_HONEST.includes(trade) };
  });
  return squatters.reduce((most, each) => (each.words > most.words ? each : most));
}

/** Another site has one subject and puts it in its title. A product that lists its customers touches many in passing. */
function tradeWords({ prose, headlines: [title = ''] }: Reading, known: Known, { named, aboutAi }: Likeness): number {
  const [most = 0, next = 0] = TRADES.filter((trade) => !((named || aboutAi) && trade.isIn(known.about)))
    .map((trade) => {
      const count = countNew(trade, prose, known);
      return count > 1 && trade.isIn(title) ? count + 1.5 : count;
    })
    .sort((a, b) => b - a);
  return most - next / 3;
}

function otherFieldWords({ prose, headlines: [title = ''] }: Reading, known: Known): number {
  if (!FIELDS.some((field) => field.isIn(known.about))) return 0;
  const announced = FIELDS.filter((field) => field !== PROGRAMMING && field.isIn(title));
  return Math.max(0, ...announced.map((field) => countNew(field, prose, known) - 1));
}

/** People, places and customers have capitals, and any product may name them. */
const PROPER_NOUN = /(?<=[\p{L},] )\p{Lu}[\p{L}\d]*/gu;
const USUAL_ODD_SHARE = 0.3;

function oddWords({ page, prose }: Reading, known: Known): number {
  const termsFrom = (lists: Vocabulary[]): Set<string> =>
    new Set(termsOf(lists.flatMap((list) => list.all(prose)).join(' ')));
  const [usual, counted] = [termsFrom([SOFTWARE, COMPANY, THE_VISIT, ...FIELDS]), termsFrom(TRADES)];
  const sample = page.mainText.slice(0, 6000).replace(PROPER_NOUN, ' ');
  const terms = [...new Set(termsOf(sample))].filter((term) => !counted.has(term));
  const odd = terms.filter((term) => !isPlain(term) && !usual.has(term) && !known.terms.has(term));
  return Math.max(0, odd.length - USUAL_ODD_SHARE * terms.length);
}

/** In another language we cannot tell odd words from plain. What tells is a page that goes on with no word of software. */
const unreadWords = ({ length }: Reading, { named, software, softwareWords }: Likeness): number =>
  software ? 0 : Math.min(length, 40) / (named || softwareWords >= 1 ? 12 : 4);
