import { FIELDS, PROGRAMMING } from './fields';
import { furnitureOf } from './furniture';
import { type Known, knownOf } from './known';
import type { Likeness, Listing } from './likeness';
import { type Oddness, oddnessOf } from './oddness';
import { isHeadedByAddress } from './parking';
import type { Reading } from './reading';
import { SQUATTERS } from './squatters';
import { TRADES } from './trades';
import { wordsOf } from './words';

/** What a page shows of being something else. A page of slogans, or a notice, shows none of it. */
export interface Strangeness extends Oddness {
  /** The squatter's trade that it has most to say about. */
  squatter: { trade: string; words: number; seldomHonest: boolean };
  /** Words from food, property, shopping and the like. */
  tradeWords: number;
  /** Words from another kind of software's work, where it has none from the product's. */
  otherFieldWords: number;
  /** Points for opening hours, a cart, an article feed and the like. */
  furniture: number;
  /** It has only its address for a title and a heading. */
  nameless: boolean;
  /** It is a whole site, with a menu or an owner, and yet has no word of software. */
  noSoftware: boolean;
}

export function strangenessOf(listing: Listing, reading: Reading, likeness: Likeness): Strangeness {
  const { page, html, length } = reading;
  const known = knownOf(listing);
  const isWholeSite = page.links.length >= 3 || page.text.includes('©');
  return {
    ...oddnessOf(reading, known, likeness),
    squatter: likeliestSquatter(reading, known, likeness),
    tradeWords: tradeWords(reading, known, likeness),
    otherFieldWords: likeness.fieldWords < 1 ? otherFieldWords(reading, known) : 0,
    furniture: furnitureOf(page, html),
    nameless: !likeness.named && length >= 10 && isHeadedByAddress(listing, reading),
    noSoftware: isWholeSite && !likeness.aboutAi && likeness.softwareWords + likeness.companyWords < 1,
  };
}

/** Many honest pages have a bonus or a free slot. A squatter's is thick with such words, and has them in its title. */
function likeliestSquatter({ prose, title }: Reading, known: Known, likeness: Likeness): Strangeness['squatter'] {
  const length = Math.max(1, wordsOf(prose).length);
  const { name, subject, aboutAi, companyWords } = likeness;
  const stillAtWork = aboutAi || (name === 'own' && (subject !== 'none' || companyWords > 1));
  return SQUATTERS.map(({ trade, words, neighbours, seldomHonest = false }) => {
    const [inTitle, inAll] = [known.countNew(words, title), known.countNew(words, prose)];
    const thickness = Math.min(2, (10 * words.all(prose).length) / length + (inTitle > 0 ? 0.25 : 0));
    const count = inAll < 3 ? 0 : (inAll + inTitle) * thickness;
    const isClose = known.touches(words) || known.touches(neighbours);
    if (isClose && stillAtWork) return { trade, words: count / 4, seldomHonest: false };
    return { trade, words: isClose ? count / 2 : count, seldomHonest };
  }).reduce((most, each) => (each.words > most.words ? each : most));
}

/** A business has one trade, and a content farm has all. A product that lists its customers touches a few alike. */
function tradeWords({ prose, feed }: Reading, known: Known, { name, aboutAi }: Likeness): number {
  const counts = TRADES.filter((trade) => !((name === 'own' || aboutAi) && known.touches(trade)))
    .map((trade) => known.countNew(trade, prose))
    .sort((a, b) => b - a);
  if (feed) return counts.reduce((sum, count) => sum + count, 0);
  const [most = 0, next = 0] = counts;
  return most > 1 ? most - next / 3 : most / 2;
}

function otherFieldWords({ prose, title }: Reading, known: Known): number {
  if (!FIELDS.some(known.touches)) return 0;
  const announced = FIELDS.filter((field) => field !== PROGRAMMING && field.isIn(title));
  return Math.max(0, ...announced.map((field) => known.countNew(field, prose) - 1));
}
