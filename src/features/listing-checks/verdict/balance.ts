import type { Likeness } from './likeness';
import type { Strangeness } from './strangeness';

const FOR_NAME = { own: 4.5, extended: 2, none: 0 };
const FOR_SUBJECT = { same: 8, related: 2, none: 0 };
/** Jargon is odd too, so odd words alone never outweigh the name. */
const MOST_FOR_ODD_WORDS = { own: 4.5, extended: 8, none: 10 };

/** Points for the page being the product's, less points for its being something else. A telling word is about one. */
export const balanceOf = (likeness: Likeness, strangeness: Strangeness): number =>
  pointsFor(likeness) - pointsAgainst(strangeness, likeness);

function pointsFor({ name, subject, fieldWords, ties, softwareWords, aboutAi, routine }: Likeness): number {
  // Any software firm says "free trial", so that means little where nothing else points to this one.
  const couldBeOurs = name === 'own' || aboutAi || fieldWords > 0;
  const asSoftware = softwareWords * (couldBeOurs ? 1.5 : 0.5) + (aboutAi ? 3 : 0);
  return FOR_NAME[name] + FOR_SUBJECT[subject] + Math.max(0, fieldWords - 0.5) + ties + asSoftware + (routine ? 2 : 0);
}

function pointsAgainst(strangeness: Strangeness, { name, subject, fieldWords, software, routine }: Likeness): number {
  const { squatter, tradeWords, otherFieldWords, oddWords, furniture, nameless } = strangeness;
  const odd = routine ? 0 : Math.min(oddWords, MOST_FOR_ODD_WORDS[name]);
  const talk = 1.5 * (tradeWords + otherFieldWords) + odd + (squatter.seldomHonest ? 0 : 1.25 * squatter.words);
  // A product may come to serve any trade, and talk at length of it, but then it still says what it does.
  const atWork = subject !== 'none' || fieldWords >= 2;
  const isItself = name === 'own' && (software || atWork) && furniture < 5;
  const vice = squatter.seldomHonest ? squatter.words * (atWork ? 1.25 : 2.5) : 0;
  return (isItself ? talk / 3 : talk) + vice + furniture + (nameless ? 2 : 0);
}
