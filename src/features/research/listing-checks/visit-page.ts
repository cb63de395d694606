import { CookieJar } from 'tough-cookie';
import type { PageVersion } from '~/db/tables/listing-checks';
import { isScriptDrawn, renderPage } from '~/platform/browser/render-page';
import type { Context } from '~/platform/context';
import { FetchError, type Fetched, type FetchFailure, type Redirect } from '~/platform/fetch/fetched';
import { guardedFetch } from '~/platform/fetch/guarded-fetch';
import { fetchPolitely } from '~/platform/fetch/robots';
import { parseHttpUrl } from '~/shared/lib/url';
import type { PageOrFailure, PageVisit } from './verdict/judge-visit';
import { isWall } from './verdict/notices';
import { hasParkingScript } from './verdict/parking';
import { type Reading, readingOfHtml } from './verdict/reading';
import { visitRepository } from './visit-repository';

export const MAX_PAGE_BYTES = 3_000_000;
const MAX_PAGE_REDIRECTS = 2;
/** The ways in which robots.txt alone can fail, on a host that is there. */
const ROBOTS_FAILURES: FetchFailure[] = ['robots_unavailable', 'broken', 'timed_out'];
const STATUS_ONLY = { maxBytes: 20_000, truncate: true, maxRedirects: 0, takeTurns: true };
const SCRIPTED_REDIRECT = /\blocation(?:\.href)?\s*(?:=|\.replace\()\s*["'](https?:\/\/[^"'\s]{4,2000})["']\s*[;)<]/;

/** Opens a page as a browser would arrive at it: a page that does nothing but send the reader on is followed. */
export async function visitPage(
  ctx: Context,
  url: string,
  known: PageVersion | undefined,
  signal: AbortSignal | undefined,
): Promise<PageOrFailure> {
  const direct = await visitRepository(ctx, url, signal);
  if (direct) return direct;
  const earlier: Redirect[] = [];
  const cookies = new CookieJar();
  try {
    for (let next = url, followed = 0; ; followed++) {
      const answer = await fetchPolitely(ctx, next, {
        unlessUnchanged: known,
        maxBytes: MAX_PAGE_BYTES,
        truncate: true,
        cookies,
        signal,
      });
      const reading = readAnswer(answer);
      const onward = answer.status === 200 && reading && followed < MAX_PAGE_REDIRECTS && redirectIn(reading);
      earlier.push(...answer.redirects);
      if (!onward) return await drawn(ctx, { answer: { ...answer, redirects: earlier }, reading }, signal);
      earlier.push(onward);
      next = onward.to;
    }
  } catch (error) {
    if (!(error instanceof FetchError)) throw error;
    error.redirects = [...earlier, ...error.redirects];
    return error.unaskedUrl && ROBOTS_FAILURES.includes(error.failure) ? askIfAlive(ctx, error, signal) : error;
  }
}

/** Null where the answer is no page. Plain text counts as one. */
function readAnswer(answer: Fetched): Reading | null {
  if (answer.status === 304) return null;
  if (/^$|html/.test(answer.contentType)) return readingOfHtml(answer.text(), answer.url);
  if (!answer.contentType.startsWith('text/')) return null;
  const escaped = answer.text().replaceAll('<', '&lt;');
  return readingOfHtml(`<p>${escaped.replace(/\n\s*?\n/g, '<p>')}`, answer.url);
}

/** The page after its scripts, where they draw it and there is a browser. A bot check is never run: it means no. */
async function drawn(ctx: Context, visit: PageVisit, signal: AbortSignal | undefined): Promise<PageVisit> {
  const { answer, reading } = visit;
  if (answer.status !== 200 || !reading || !isScriptDrawn(reading.html, reading.page.text)) return visit;
  if (isWall(reading) || hasParkingScript(reading)) return visit;
  const rendered = await renderPage(ctx, { url: answer.url, html: reading.html }, { signal });
  const after = rendered && readingOfHtml(rendered.html, rendered.url);
  if (!after || after.length <= reading.length) return visit;

  const { url } = rendered;
  const redirects =
    url === answer.url ? answer.redirects : [...answer.redirects, { from: answer.url, to: url, status: 302 }];
  // The shell's validators say nothing of what its scripts will draw next time.
  return { answer: { ...answer, url, redirects, headers: new Headers() }, reading: after };
}

/**
 * A failing robots.txt forbids reading the site, and says nothing of whether it works. So the page is asked for its
 * status: an error counts as the site's, and anything else is left unread.
 */
async function askIfAlive(ctx: Context, robots: FetchError, signal: AbortSignal | undefined): Promise<PageOrFailure> {
  const { redirects, unaskedUrl = '' } = robots;
  try {
    const answer = await guardedFetch(ctx, unaskedUrl, { ...STATUS_ONLY, signal });
    if (answer.status >= 400) return { answer: { ...answer, redirects }, reading: readAnswer(answer) };
    const reason = `The site answers, but its robots.txt fails, so we may not read it. ${robots.message}`;
    return Object.assign(new FetchError('robots_unavailable', reason), { redirects });
  } catch (error) {
    if (!(error instanceof FetchError)) throw error;
    return Object.assign(error, { redirects });
  }
}

/**
 * A meta refresh counts as a permanent redirect, since a static host has no other kind. A script's redirect does not.
 */
function redirectIn({ page, html, length }: Reading): Redirect | undefined {
  const from = page.url;
  if (page.refreshUrl && page.refreshUrl !== from && length < 60) return { from, to: page.refreshUrl, status: 301 };
  const scripted = length < 8 && html.length < 5000 && parseHttpUrl(SCRIPTED_REDIRECT.exec(html)?.[1] ?? '');
  return scripted && scripted.href !== from ? { from, to: scripted.href, status: 302 } : undefined;
}
