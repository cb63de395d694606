import { describeClosure } from '~/shared/domain/catalog/closure';
import type { FoundClosure } from '~/shared/domain/research/listing-health';
import { closureOn } from './closure-notice';
import { judgeIdentity } from './identity';
import { type Advisers, failing, type Judgement, type Sighting, takenOver, unclear } from './listing';
import { errorNotice, isEmpty, isSeized, isSignIn, isWall, squatterOn } from './notices';
import { isParked, readsAsParked } from './parking';

export const WALLED = unclear('A bot check or another gate stands in front of the page.');
const PARKED = takenOver('The domain is parked or for sale.');

export function byStatus(status: number): Judgement {
  if (status === 404 || status === 410) return failing(`The page is gone (${status}).`);
  // Hosts answer 402 for a site whose bill is unpaid.
  if (status === 402 || (status >= 500 && status < 600)) return failing(`The site answers with an error (${status}).`);
  return unclear(`The site does not let our checker in (${status}).`);
}

/** What a page is, given the listing that led to it. The exact signals come before the question of identity. */
export async function judgePage(sighting: Sighting, status: number, advisers: Advisers): Promise<Judgement> {
  const { listing, reading, page } = sighting;
  if (isParked(listing, reading)) return PARKED;
  if (isSeized(reading)) return takenOver('The page says that the site has been seized or hacked.');
  if (status >= 300) return status !== 404 && status !== 410 && isWall(reading) ? WALLED : byStatus(status);
  const trade = squatterOn(listing, reading);
  if (trade) return takenOver(`The page is now about ${trade}.`);

  const identity = await judgeIdentity(sighting, advisers.compareMeaning);
  const [isProduct, isOther] = [identity.kind === 'same', identity.kind === 'taken_over'];
  if (isWall(reading) && !(isProduct && reading.length > 40)) return WALLED;
  const closure = !(isOther && page.look.name) && closureOn(reading, listing.name, advisers.now);
  if (closure) return { ...byClosure(closure, identity, advisers.now), closure };
  const error = errorNotice(reading, isProduct);
  if (error) return failing(error);
  const { compareMeaning } = advisers;
  if (identity.doubtful && compareMeaning && (await readsAsParked(sighting, compareMeaning))) return PARKED;
  // What a shell's description says of it is enough to tell another product by, and too little to show that it works.
  if (isEmpty(reading) && !isOther) return unclear('The page is empty until its scripts run, so it cannot be read.');
  if (!isProduct && isSignIn(reading)) return unclear('The address leads to a sign-in page.');
  return (identity.doubtful && (await advisers.settleDoubt?.(sighting, identity))) || identity;
}

/** A product still works until its last day, and an archived one can still be used. */
function byClosure(closure: FoundClosure, identity: Judgement, now: Date): Judgement {
  const reason = describeClosure({ ...closure, noticed_at: now.toISOString() }, now);
  const hasEnded = closure.kind === 'shutdown' && !closure.ahead;
  if (hasEnded) return failing(`The page says that the product has shut down. ${closure.on ? reason : ''}`.trim());
  return identity.kind === 'same' ? { ...identity, reason } : unclear(reason);
}
