import type { CookieJar } from 'tough-cookie';
import type { Context } from '~/platform/context';
import { formatCount } from '~/shared/lib/text';
import { SECOND } from '~/shared/lib/time';
import { parseHttpUrl } from '~/shared/lib/url';
import { version } from '../../../package.json';
import { decodeText } from '../decode-text';
import { type RawResponse, requestOnce } from './exchange';
import { FetchError, type Fetched, type Redirect } from './fetched';
import { queueForHost } from './host-turns';

/** The name that robots.txt knows us by. */
export const BOT_NAME = 'RollcallBot';

export interface FetchOptions {
  accept?: string;
  /** Sends this text in a POST. A redirect is then returned as the answer, so the text goes nowhere else. */
  post?: string;
  /** Sent to the first origin alone, so that a redirect elsewhere never carries a credential. */
  headers?: Record<string, string>;
  /** Makes the request for this one address conditional. An unchanged page answers 304. */
  unlessUnchanged?: { url: string; etag: string | null; lastModified: string | null } | undefined;
  /** Shared by the requests of one visit. Without it, cookies last through this request's redirects. */
  cookies?: CookieJar;
  /** After decompression. The default is 5 MB. */
  maxBytes?: number;
  /** Keeps the start of a body that is too large, where otherwise it fails. */
  truncate?: boolean;
  /** For all redirects together. The default is 15 seconds. */
  timeoutMs?: number;
  /** The default is 8. With 0, a redirect is returned as the answer. */
  maxRedirects?: number;
  signal?: AbortSignal | undefined;
  /** Waits for this process's other such requests to the same host. The wait does not count as time taken. */
  takeTurns?: boolean;
  /** Called before the first request and before each redirect is followed. It may throw. */
  beforeEach?: (url: URL) => Promise<void>;
}

const DEFAULTS = { maxBytes: 5_000_000, timeoutMs: 15 * SECOND, maxRedirects: 8 };

/**
 * The only way to open a URL that a visitor, a source or a model supplied. Any status is an answer; having none is a
 * `FetchError`. An abort is thrown as it came. To obey robots.txt as well, use `fetchPolitely`.
 */
export async function guardedFetch(ctx: Context, address: string, options: FetchOptions = {}): Promise<Fetched> {
  const { post, maxBytes = DEFAULTS.maxBytes } = options;
  const maxRedirects = post === undefined ? (options.maxRedirects ?? DEFAULTS.maxRedirects) : 0;
  const signals = options.signal ? [ctx.closing, options.signal] : [ctx.closing];
  const redirects: Redirect[] = [];
  let timeoutMs = options.timeoutMs ?? DEFAULTS.timeoutMs;
  let leftOrigin = false;
  // Some sites set a cookie and redirect, for ever if it does not come back.
  const cookies = options.cookies ?? new (await import('tough-cookie')).CookieJar();

  async function request(url: URL): Promise<RawResponse> {
    const cookie = await cookies.getCookieString(url.href);
    const headers = {
      ...headersFor(ctx, url, options),
      ...(cookie && { cookie }),
      ...(!leftOrigin && lowerCased(options.headers)),
    };
    const started = performance.now();
    const answer = await requestOnce(ctx, url, { headers, post, maxBytes, timeoutMs, signals });
    timeoutMs = Math.max(1, timeoutMs - (performance.now() - started));
    for (const each of answer.headers.getSetCookie()) await cookies.setCookie(each, url.href, { ignoreError: true });
    return answer;
  }

  try {
    for (let url = httpUrl(address); ; ) {
      await options.beforeEach?.(url);
      const answer = await (options.takeTurns ? queueForHost(ctx, url.host, () => request(url)) : request(url));
      if (!answer.complete && !options.truncate) {
        throw new FetchError('too_large', `${url.host} sent more than the limit of ${formatCount(maxBytes)} bytes.`);
      }
      if (answer.location === null || maxRedirects === 0) return toFetched(url, answer, redirects);
      if (redirects.length === maxRedirects) {
        throw new FetchError('too_many_redirects', `The address redirects more than ${maxRedirects} times.`);
      }
      const next = redirectTarget(answer.location, url);
      redirects.push({ from: url.href, to: next.href, status: answer.status });
      leftOrigin ||= next.origin !== url.origin;
      url = next;
    }
  } catch (error) {
    if (error instanceof FetchError) error.redirects = redirects;
    throw error;
  }
}

function httpUrl(address: string, problem = 'The address must start with http:// or https://.'): URL {
  const url = parseHttpUrl(address);
  if (!url) throw new FetchError('invalid_url', problem);
  return url;
}

function redirectTarget(location: string, from: URL): URL {
  // Servers send raw UTF-8 here, and a header's bytes arrive one to a character.
  const written = Buffer.from(location, 'latin1').toString();
  const target = URL.parse(written, from.href)?.href ?? '';
  return httpUrl(target, `${from.host} redirects to something that is not a web address.`);
}

function headersFor(ctx: Context, url: URL, { accept, unlessUnchanged }: FetchOptions): Record<string, string> {
  const known = unlessUnchanged?.url === url.href ? unlessUnchanged : undefined;
  const contact = ctx.config.siteUrlIsSet ? `; +${ctx.config.siteUrl}` : '';
  return {
    'user-agent': `Mozilla/5.0 (compatible; ${BOT_NAME}/${version}${contact})`,
    accept: accept ?? 'text/html,application/xhtml+xml,*/*;q=0.8',
    'accept-language': 'en,*;q=0.5',
    'accept-encoding': 'gzip, br',
    ...(known?.etag && { 'if-none-match': known.etag }),
    ...(known?.lastModified && { 'if-modified-since': known.lastModified }),
  };
}

const lowerCased = (headers: Record<string, string> = {}): Record<string, string> =>
  Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));

function toFetched(url: URL, { status, headers, bytes }: RawResponse, redirects: Redirect[]): Fetched {
  const type = headers.get('content-type');
  const contentType = type?.split(/[;,]/)[0]?.trim().toLowerCase() ?? '';
  return {
    url: url.href,
    status,
    headers,
    contentType,
    body: bytes,
    redirects,
    text: (assumed) => decodeText(bytes, type, contentType.endsWith('json') ? 'UTF-8' : assumed),
  };
}
