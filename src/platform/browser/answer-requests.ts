import type { Request, Route } from 'playwright-core';
import { CookieJar } from 'tough-cookie';
import type { Context } from '~/platform/context';
import { SECOND } from '~/shared/lib/time';
import { escapeXml } from '~/shared/lib/xml';
import { guardedFetch } from '../fetch/guarded-fetch';
import { fetchPolitely } from '../fetch/robots';
import { oneAtATime, type Queue } from '../one-at-a-time';

/** A page that has been fetched already. */
export interface PageSource {
  url: string;
  html: string;
}

export interface RequestAnswerer {
  answer(route: Route): Promise<void>;
  /** How long no request has been under way. */
  quietMs(): number;
  /** Most of the style sheets that the page asked for did not arrive. */
  isUnstyled(): boolean;
}

type Reply = NonNullable<Parameters<Route['fulfill']>[0]>;

const LIMITS = { requests: 200, bytes: 30_000_000, bytesEach: 10_000_000, timeoutMs: 10 * SECOND, atOnce: 6 };
const FOR_TEXT = ['document', 'script', 'stylesheet', 'xhr', 'fetch'];
const FOR_PICTURE = [...FOR_TEXT, 'image', 'font'];
const HTML = 'text/html; charset=utf-8';

const withoutFragment = (url: string): string => new URL(url).href.replace(/#.*/s, '');

/**
 * Answers a page's requests in the browser's stead, each through the guarded fetcher. Only GET is served, so a page can
 * make us read what anybody may, and send nothing. Frames, sound and video are left out.
 */
export function requestAnswerer(
  ctx: Context,
  source: PageSource,
  { withImages, signal }: { withImages: boolean; signal: AbortSignal },
): RequestAnswerer {
  const documents = new Map([[withoutFragment(source.url), source.html]]);
  const cookies = new CookieJar();
  const used = { requests: 0, bytes: 0 };
  const styleSheets = { asked: 0, served: 0 };
  const traffic = { open: 0, endedAt: performance.now() };
  const lanes = Array.from({ length: LIMITS.atOnce }, oneAtATime);

  async function replyTo(request: Request): Promise<Reply> {
    if (used.bytes > LIMITS.bytes) throw new Error('The page has loaded too much');
    const isDocument = request.isNavigationRequest();
    const answer = await (isDocument ? fetchPolitely : guardedFetch)(ctx, request.url(), {
      accept: request.headers().accept ?? '*/*',
      maxBytes: LIMITS.bytesEach,
      timeoutMs: LIMITS.timeoutMs,
      cookies,
      signal,
    });
    used.bytes += answer.body.length;
    if (request.resourceType() === 'stylesheet' && answer.status === 200) styleSheets.served++;
    // The browser would follow a redirect by itself, so the fetcher has followed them, and only the end is passed on.
    if (answer.status >= 300 && answer.status < 400) throw new Error('The redirect leads nowhere');
    if (isDocument && answer.status !== 200) throw new Error('There is no page to move on to');
    if (isDocument && answer.redirects.length > 0) {
      documents.set(withoutFragment(answer.url), answer.text());
      return { contentType: HTML, body: `<meta http-equiv="refresh" content="0;url=${escapeXml(answer.url)}">` };
    }
    return { status: answer.status, contentType: answer.headers.get('content-type') ?? undefined, body: answer.body };
  }

  function isServed(request: Request): boolean {
    if (request.method() !== 'GET' || !(withImages ? FOR_PICTURE : FOR_TEXT).includes(request.resourceType()))
      return false;
    return (
      !request.isNavigationRequest() || request.frame() === request.frame().page().context().pages()[0]?.mainFrame()
    );
  }

  async function answer(route: Route): Promise<void> {
    const request = route.request();
    if (request.resourceType() === 'stylesheet') styleSheets.asked++;
    if (!isServed(request) || ++used.requests > LIMITS.requests) return route.abort('aborted');
    const known = request.isNavigationRequest() ? documents.get(request.url()) : undefined;
    if (known !== undefined) return route.fulfill({ contentType: HTML, body: known });

    const inTurn = lanes[used.requests % LIMITS.atOnce] as Queue;
    return route.fulfill(await inTurn(() => replyTo(request)));
  }

  return {
    async answer(route) {
      traffic.open++;
      // An aborted move leaves the page as it is, where a failed one would show the browser's error page.
      await answer(route).catch(() => route.abort('aborted').catch(() => {}));
      traffic.open--;
      traffic.endedAt = performance.now();
    },
    isUnstyled: () => styleSheets.served < styleSheets.asked / 2,
    quietMs: () => (traffic.open > 0 ? 0 : performance.now() - traffic.endedAt),
  };
}
