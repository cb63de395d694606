import type { AgentRow } from '~/db/tables/catalog';
import type { CheckMemory, PageVersion } from '~/db/tables/listing-checks';
import type { Context } from '~/platform/context';
import { FetchError } from '~/platform/fetch/fetched';
import type { HealthFinding } from '~/shared/domain/research/listing-health';
import { DAY } from '~/shared/lib/time';
import { advisersFor } from './advisers';
import { loadCheckMemory } from './check-memory';
import { proposedQuotes } from './proposed-quotes';
import { digestOf, lookForQuotes, pageAddress, type QuoteSighting, quotesOf } from './quotes';
import { judgeVisit, NO_CONNECTION, type PageOrFailure } from './verdict/judge-visit';
import type { CheckedListing } from './verdict/listing';
import { iconMarks } from './verdict/owner';
import { visitPage } from './visit-page';

export interface Inspection {
  agent: AgentRow;
  finding: HealthFinding;
  /** The listing's own page as it was judged, for others to read without a second visit. */
  home?: PageOrFailure;
  /** Whether the host took our connection. Undefined where we never tried, as under OUTBOUND_ONLY. */
  connected: boolean | undefined;
  sightings: QuoteSighting[];
  versions: Record<string, PageVersion>;
}

interface VisitOptions {
  signal?: AbortSignal | undefined;
  /** Asks for the listing's own page even if it has not changed. */
  inFull?: boolean;
}

/** A new owner's server may answer "not modified" for a page older than our copy, so we do not ask for ever. */
const READ_IN_FULL_EVERY_MS = 27 * DAY;

export const addressOf = (agent: Pick<AgentRow, 'run_url' | 'url'>): string => agent.run_url ?? agent.url ?? '';

const failedToConnect = (visit: PageOrFailure): boolean =>
  visit instanceof FetchError && NO_CONNECTION.includes(visit.failure) && visit.redirects.length === 0;

const listingOf = (agent: AgentRow, url: string, memory: CheckMemory): CheckedListing => ({
  name: agent.name,
  url,
  about: [agent.role, agent.tags.join(', '), agent.description].filter(Boolean).join('. '),
  marks: iconMarks(agent.image_url),
  baseline: memory.baseline ?? null,
});

/** Visits a listing's page and the sources of its facts. It changes nothing. */
export async function inspectListing(
  ctx: Context,
  agent: AgentRow,
  { signal, inFull }: VisitOptions = {},
): Promise<Inspection> {
  const memory = await loadCheckMemory(ctx, agent);
  const url = pageAddress(addressOf(agent));
  const now = ctx.now().getTime();
  const quotes = [...quotesOf(agent.facts), ...(await proposedQuotes(ctx, agent.id))];
  const quotesOn = (page: string): QuoteSighting[] => quotes.filter(({ source }) => source === page);

  function open(page: string): Promise<PageOrFailure> {
    const known = memory.versions?.[page];
    const usable = known?.quotes === digestOf(quotesOn(page)) && now - known.readAt < READ_IN_FULL_EVERY_MS;
    return visitPage(ctx, page, usable && !(inFull && page === url) ? known : undefined, signal);
  }

  const home = await open(url);
  const finding = await judgeVisit(listingOf(agent, url, memory), home, advisersFor(ctx, memory.last, signal));
  const untried = home instanceof FetchError && ['invalid_url', 'not_allowed', 'blocked'].includes(home.failure);
  const connected = untried ? undefined : !failedToConnect(home);
  const inspection: Inspection = { agent, finding, home, connected, sightings: [], versions: {} };
  // On a dead or stolen site every quote is missing, and none of that is news about the product.
  if (finding.kind === 'failing' || finding.kind === 'taken_over') return inspection;

  const pages = new Set([url, ...quotes.map(({ source }) => source)]);
  if (finding.kind === 'unclear') pages.delete(url);
  for (const page of pages) {
    const visit = page === url ? home : await open(page);
    const sightings = lookForQuotes(quotesOn(page), visit);
    if (!sightings || visit instanceof FetchError) continue;
    inspection.sightings.push(...sightings);

    // A notice of closure means something else once its day has passed, so it is read each time.
    if (page === url && finding.closure) continue;
    const { status, headers, url: readUrl } = visit.answer;
    const validators = { etag: headers.get('etag'), lastModified: headers.get('last-modified') };
    const fresh = { url: readUrl, ...validators, readAt: now, quotes: digestOf(sightings) };
    const version = status === 304 ? memory.versions?.[page] : status === 200 ? fresh : undefined;
    if (version?.etag || version?.lastModified) inspection.versions[page] = version;
  }
  return inspection;
}
