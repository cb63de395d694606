import { FetchError, type Fetched, type FetchFailure, type Redirect } from '~/platform/fetch/fetched';
import { siteOf } from '~/platform/fetch/site-of';
import { parseRepositoryUrl } from '~/platform/repositories/address';
import type { Repository } from '~/platform/repositories/repositories';
import type { HealthFinding } from '~/shared/domain/research/listing-health';
import { hostOf, stripTracking } from '~/shared/lib/url';
import { fingerprintOf } from './fingerprint';
import { byStatus, judgePage, WALLED } from './judge-page';
import { type Advisers, type CheckedListing, failing, type Judgement, takenOver, unclear } from './listing';
import { isDomainMarket } from './parking';
import type { Reading } from './reading';

/** An answer, with its reading where it is a page. */
export type PageVisit = { answer: Fetched; reading: Reading | null; repository?: Repository };
export type PageOrFailure = PageVisit | FetchError;

export const NO_CONNECTION: FetchFailure[] = ['no_such_host', 'refused', 'unreachable', 'timed_out'];
const SITES_FAULT: FetchFailure[] = [...NO_CONNECTION, 'tls', 'broken'];

/** What one visit says about a listing. What several visits add up to is for `nextState`. */
export async function judgeVisit(
  listing: CheckedListing,
  visit: PageOrFailure,
  advisers: Advisers,
): Promise<HealthFinding> {
  const { redirects } = visit instanceof FetchError ? visit : visit.answer;
  const market = redirects.find(({ to }) => isDomainMarket(to, listing));
  if (market) return unread(takenOver(`The address now leads to ${hostOf(market.to)}, which sells domains.`));
  if (visit instanceof FetchError) return unread(byFailure(visit));

  const { answer, reading } = visit;
  const { status, headers, contentType } = answer;
  if (headers.has('cf-mitigated') || headers.has('x-amzn-waf-action')) return unread(WALLED);
  if (status === 304 && listing.baseline)
    return { ...withRedirects(UNCHANGED, listing, answer), fingerprint: listing.baseline };
  if (!reading)
    return unread(status < 300 ? unclear(`The address gives ${contentType}, not a page.`) : byStatus(status));
  const page = fingerprintOf(reading);
  const judgement = await judgePage({ listing, reading, page }, status, advisers);
  return { ...withRedirects(judgement, listing, answer), fingerprint: page };
}

const byFailure = ({ failure, message }: FetchError): Judgement =>
  SITES_FAULT.includes(failure) ? failing(message) : unclear(message);
const UNCHANGED: Judgement = { kind: 'same', reason: 'The page has not changed since the last check.' };
const unread = (judgement: Judgement): HealthFinding => ({ ...judgement, fingerprint: null });
/** On a code host, each repository is a site of its own. */
const placeOf = (url: string): string => siteOf(url) + (parseRepositoryUrl(url)?.path.toLowerCase() ?? '');
const isHome = (url: string): boolean => /^\/([a-z]{2}(-[a-z]{2})?\/?)?$/i.test(new URL(url).pathname);

function withRedirects(found: Judgement, listing: CheckedListing, { url, redirects }: Fetched): Judgement {
  if (placeOf(url) === placeOf(listing.url)) {
    const wasSentHome = found.unrelated && isHome(url) && !isHome(listing.url);
    return wasSentHome
      ? { ...found, ...failing('The page is gone: it redirects to a home page about other things.') }
      : found;
  }
  if (found.kind === 'taken_over')
    return { ...found, reason: `The address now leads to ${hostOf(url)}. ${found.reason}` };
  const movedTo = found.kind === 'same' && permanentTarget(redirects);
  if (!movedTo) return found;
  const move = `It has moved to ${parseRepositoryUrl(movedTo)?.path ?? hostOf(movedTo)}.`;
  return {
    ...found,
    kind: 'moved',
    movedTo,
    reason: found.renamedTo || found.closure ? `${move} ${found.reason}` : move,
  };
}

/** Where it has gone for good. A later, temporary redirect, as to a language, is no part of the new address. */
function permanentTarget(redirects: readonly Redirect[]): string | undefined {
  const isPermanent = ({ status }: Redirect): boolean => status === 301 || status === 308;
  const crosses = ({ from, to }: Redirect): boolean => placeOf(from) !== placeOf(to);
  if (!redirects.filter(crosses).every(isPermanent)) return undefined;

  const onNewSite = redirects.slice(redirects.findLastIndex(crosses));
  const temporary = onNewSite.findIndex((redirect) => !isPermanent(redirect));
  const last = onNewSite.at(temporary < 0 ? -1 : temporary - 1);
  return last && stripTracking(last.to);
}
