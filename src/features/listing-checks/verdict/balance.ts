import type { Likeness } from './likeness';
import type { Strangeness } from './strangeness';

// All in points, of which a telling word is worth about one.
const FOR_NAME = { own: 4.5, namesake: 2, none: 0 };
const FOR_SUBJECT = { same: 8, related: 2, none: 0 };
const MOST = { ties: 8, oddWords: 10, titleWords: 6 };

/** Points for the page being the product's, less points for its being something else. Zero where nothing is known. */
export const balanceOf = (likeness: Likeness, strangeness: Strangeness): number =>
  pointsFor(likeness) - pointsAgainst(strangeness, likeness);

function pointsFor(likeness: Likeness): number {
  const { name, subject, fieldWords, ties, softwareWords, companyWords, aboutAi, routine } = likeness;
  // Any software firm says "free trial", so that means little where nothing else points to this one.
  const couldBeOurs = name === 'own' || aboutAi || fieldWords >= 1;
  return (
    FOR_NAME[name] +
    FOR_SUBJECT[subject] +
    Math.max(0, fieldWords - 0.5) +
    Math.min(ties, MOST.ties) +
    (softwareWords + companyWords) * (couldBeOurs ? 1.5 : 0.5) +
    (aboutAi ? 3 : 0) +
    (routine ? 2 : 0)
  );
}

function pointsAgainst(strangeness: Strangeness, likeness: Likeness): number {
  const { squatter, furniture, nameless, noSoftware } = strangeness;
  const atWork = isAtWork(likeness);
  return (
    pointsForTalk(strangeness, likeness) / (isPlainlyAProduct(likeness, strangeness) ? 3 : 1) +
    (squatter.seldomHonest ? squatter.words * (atWork ? 1.25 : 2.5) : 0) +
    furniture +
    (nameless ? 2.5 : 0) +
    (noSoftware && !atWork ? 1.5 : 0)
  );
}

/** Talk of other things, which a product may also have: of its customers, in examples, as a figure of speech. */
function pointsForTalk(strangeness: Strangeness, { name, routine }: Likeness): number {
  const { squatter, tradeWords, otherFieldWords, oddWords, titleWords, furniture } = strangeness;
  // Jargon is odd too, so odd words alone never outweigh the name.
  const mostOdd = name === 'own' && furniture < 2 && titleWords === 0 ? FOR_NAME.own : MOST.oddWords;
  return (
    (routine ? 0 : Math.min(oddWords, mostOdd) + Math.min(2 * titleWords, MOST.titleWords)) +
    1.5 * (tradeWords + otherFieldWords) +
    (squatter.seldomHonest ? 0 : 1.25 * squatter.words)
  );
}

const isAtWork = ({ subject, fieldWords }: Likeness): boolean => subject !== 'none' || fieldWords >= 2;

/** A product may come to serve any trade, but then it still says what it is. */
function isPlainlyAProduct(likeness: Likeness, { furniture, titleWords }: Strangeness): boolean {
  const { name, aboutAi, leadsWithAi, softwareWords, companyWords, leftSite, routine } = likeness;
  if (furniture >= 5) return false;
  if (name === 'own') return aboutAi || softwareWords > 0 || routine || (isAtWork(likeness) && titleWords < 2);
  // A redirect to other software is far more often to a new parent than to a stranger.
  return (leadsWithAi && softwareWords + companyWords >= 1) || (leftSite && softwareWords >= 2);
}
