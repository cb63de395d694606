import { parseA2aCard } from '~/features/research/drafting/agent-card';
import { findQuote, foldForQuotes } from '~/features/research/drafting/quote';
import { FetchError, type Fetched } from '~/platform/fetch/fetched';
import { jsonLdScripts } from '~/platform/html/json-ld';
import { hashToken } from '~/platform/secrets';
import { FACT_NAMES, type FactName, type Facts } from '~/shared/domain/catalog/facts';
import { parseHttpUrl } from '~/shared/lib/url';
import type { PageOrFailure } from './verdict/judge-visit';
import { isEmpty, isWall } from './verdict/notices';
import type { Reading } from './verdict/reading';
import { MAX_PAGE_BYTES } from './visit-page';

export interface QuoteSighting {
  name: FactName;
  source: string;
  quote: string;
  found: boolean;
}

/** One spelling for the addresses that are one request. */
export const pageAddress = (url: string): string => parseHttpUrl(url)?.href.replace(/#.*/, '') ?? url;

/** Each fact that has a receipt, as it stood after the last check. */
export function quotesOf(facts: Facts): QuoteSighting[] {
  return FACT_NAMES.flatMap((name) => {
    const { source_url, quote, may_have_changed } = facts[name] ?? {};
    return source_url && quote ? [{ name, source: pageAddress(source_url), quote, found: !may_have_changed }] : [];
  });
}

export const digestOf = (quotes: readonly QuoteSighting[]): string => hashToken(JSON.stringify(quotes)).slice(0, 16);

/** Undefined where the page could not be read, which says nothing about its quotes. */
export function lookForQuotes(quotes: readonly QuoteSighting[], visit: PageOrFailure): QuoteSighting[] | undefined {
  if (visit instanceof FetchError) return undefined;
  const { answer, reading } = visit;
  if (answer.status === 304 || quotes.length === 0) return [...quotes];
  if (answer.status === 404 || answer.status === 410) return quotes.map((each) => ({ ...each, found: false }));
  const text = answer.status < 300 && quotableText(answer, reading);
  if (!text) return undefined;

  const folded = foldForQuotes(text);
  const sightings = quotes.map((each) => ({ ...each, found: findQuote(each.quote, folded).length > 0 }));
  const seenWhole = answer.body.length < MAX_PAGE_BYTES && !(reading && (isEmpty(reading) || isWall(reading)));
  return seenWhole || sightings.every(({ found }) => found) ? sightings : undefined;
}

/** A quote comes from a page's text or its JSON-LD, or from a file such as an A2A card. */
function quotableText(answer: Fetched, reading: Reading | null): string | undefined {
  const card = parseA2aCard(answer.text(), answer.url);
  if (card) return `${card.declaration}\n${card.page.text}`;
  if (!reading) return answer.contentType.endsWith('json') ? answer.text() : undefined;
  const { page, html } = reading;
  return [page.title, page.description, page.text, ...jsonLdScripts(html)].join('\n');
}

/** Marks each fact by whether its quote was found. One that was edited while its page was being read is left alone. */
export function withSightings(facts: Facts, sightings: readonly QuoteSighting[], now: Date): Facts {
  const updated = sightings.flatMap(({ name, source, quote, found }) => {
    const fact = facts[name];
    if (fact?.quote !== quote || pageAddress(fact.source_url ?? '') !== source) return [];
    const { may_have_changed: _, ...unmarked } = fact;
    return [[name, found ? { ...unmarked, checked_at: now.toISOString() } : { ...fact, may_have_changed: true }]];
  });
  return { ...facts, ...Object.fromEntries(updated) };
}
