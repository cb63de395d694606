import type { Finding } from '~/shared/listing-health';
import { truncate } from '~/shared/text';
import { fingerprintOf } from './fingerprint';
import { type Likeness, type Listing, likenessOf } from './likeness';
import { announcesShutdown, errorNotice, isEmpty, isInnerPage, isSignIn, isWall, speaksOfTheVisit } from './notices';
import { isParked } from './parking';
import type { Reading } from './reading';
import { squattersTrade } from './squatters';

type Judgement = Omit<Finding, 'fingerprint'>;

const SAME: Judgement = { kind: 'same', reason: 'The page is still about this product.' };
const unclear = (reason: string): Judgement => ({ kind: 'unclear', reason });
const failing = (reason: string): Judgement => ({ kind: 'failing', reason });
const takenOver = (reason: string): Judgement => ({ kind: 'taken_over', reason });

/** With fewer words than these, a page says too little to be called something else. */
const ENOUGH_WORDS = { withoutName: 12, toDoubtName: 100, despiteName: 200 };

/** What a page is, given the listing that led to it. Pure. */
export function judgePage(listing: Listing, reading: Reading, status: number): Finding {
  const fingerprint = fingerprintOf(reading);
  const likeness = likenessOf(listing, reading, fingerprint);
  return { ...(byKind(listing, reading, likeness, status) ?? bySubject(reading, likeness)), fingerprint };
}

export function byStatus(status: number): Judgement | undefined {
  if (status < 300) return undefined;
  if (status === 404 || status === 410) return failing(`The page is gone (${status}).`);
  // Hosts answer 402 for a site whose bill is unpaid.
  if (status === 402 || (status >= 500 && status < 600)) return failing(`The site answers with an error (${status}).`);
  return unclear(`The site does not let our checker in (${status}).`);
}

/** The kinds of page that can be told without comparing subjects. */
function byKind(listing: Listing, reading: Reading, likeness: Likeness, status: number): Judgement | undefined {
  if (isParked(listing, reading, likeness)) return takenOver('The domain is parked or for sale.');
  if (status !== 404 && status !== 410 && isWall(reading, likeness)) {
    return unclear('A bot check or another gate stands in front of the page.');
  }
  if (status >= 300) return byStatus(status);

  const trade = squattersTrade(listing, reading, likeness);
  if (trade) return takenOver(`The page is now about ${trade}.`);
  if (announcesShutdown(listing, reading, likeness)) return failing('The page says that the product has shut down.');
  const notice = errorNotice(reading, likeness);
  if (notice === 'not_found') return failing('The page says that it does not exist.');
  if (notice === 'placeholder') return failing('The address shows a placeholder or an error instead of the product.');
  return isEmpty(reading) ? unclear('The page is empty until its scripts run, so it cannot be read.') : undefined;
}

/** A takeover needs every kind of evidence to be absent. Where they disagree the answer is `unclear`, which harms nobody. */
function bySubject(reading: Reading, likeness: Likeness): Judgement {
  const { named, subject, sameLinks, translated, software, aboutAi, littleKnown } = likeness;
  const title = truncate(reading.page.title || reading.page.headings[0] || '', 80);
  const somethingElse = {
    ...takenOver(`The page is now about something else${title ? `: “${title}”` : ''}.`),
    unrelated: true,
  };
  const undecided = unclear(
    'The page has too little in common with the listing to tell whether it is the same product.',
  );

  if (subject === 'same') return SAME;
  const mayBeItself = sameLinks || (named ? translated || littleKnown : aboutAi && subject === 'related');
  if (likeness.otherSubject && !mayBeItself) return somethingElse;
  if (named) {
    const corroborated = subject === 'related' || sameLinks || software || translated || littleKnown;
    if (corroborated || reading.length < ENOUGH_WORDS.toDoubtName) return SAME;
    return reading.length < ENOUGH_WORDS.despiteName ? undecided : somethingElse;
  }
  if (software && (sameLinks || (subject === 'related' && aboutAi))) return SAME;
  if (isSignIn(reading)) return unclear('The address leads to a sign-in page.');
  if (speaksOfTheVisit(reading)) return unclear('A notice stands in front of the page.');
  if (isInnerPage(reading)) return undecided;
  return couldBeTheProduct(likeness) || reading.length < ENOUGH_WORDS.withoutName ? undecided : somethingElse;
}

function couldBeTheProduct(likeness: Likeness): boolean {
  const { software, aboutAi, sharesAnyTerm, translated, littleKnown } = likeness;
  if (likeness.sameLinks) return true;
  if (likeness.subject === 'related' || (translated && likeness.offersSoftware)) return true;
  if (software && (likeness.sameField || sharesAnyTerm || likeness.ownerNamed)) return true;
  // A redirect to another AI product is far more often a new name or a new parent than a stranger.
  return aboutAi && (littleKnown || likeness.leftSite);
}
