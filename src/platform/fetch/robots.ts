import { LRUCache } from 'lru-cache';
import type { Context } from '~/platform/context';
import { HOUR } from '~/shared/lib/time';
import { perContext } from '../per-context';
import { FetchError, type Fetched } from './fetched';
import { BOT_NAME, type FetchOptions, guardedFetch } from './guarded-fetch';
import { robotsRules } from './robots-rules';

type Rules = (url: URL) => boolean;

// RFC 9309 asks for five redirects and 500 KiB, and allows a day in the cache. An hour honours a change sooner.
const LIMITS = { maxRedirects: 5, maxBytes: 512 * 1024, truncate: true };
const KEPT_MS = HOUR;

const cacheOf = perContext(
  () => new LRUCache<string, { allows: Rules; readAt: number }>({ max: 2000, maxSize: 8_000_000 }),
);

/** `guardedFetch` as a good crawler: robots.txt is obeyed at every redirect, and a host gets one request at a time. */
export function fetchPolitely(ctx: Context, address: string, options: FetchOptions = {}): Promise<Fetched> {
  return guardedFetch(ctx, address, {
    ...options,
    takeTurns: true,
    async beforeEach(url) {
      const allows = await rulesOf(ctx, url.origin, options).catch((error: unknown) => {
        if (error instanceof FetchError) error.unaskedUrl = url.href;
        throw error;
      });
      if (!allows(url)) {
        throw new FetchError('robots_refused', `The robots.txt of ${url.host} asks us not to read this page.`);
      }
    },
  });
}

/** Makes the next request to this address read robots.txt anew, as when somebody asks for a check at once. */
export function forgetRobots(ctx: Context, url: URL): void {
  cacheOf(ctx).delete(url.origin);
}

async function rulesOf(ctx: Context, origin: string, options: FetchOptions): Promise<Rules> {
  const now = ctx.now().getTime();
  const cached = cacheOf(ctx).get(origin);
  if (cached && now - cached.readAt < KEPT_MS) return cached.allows;

  const address = `${origin}/robots.txt`;
  const text = await readRobots(ctx, address, options);
  const allows = robotsRules(address, text, BOT_NAME);
  cacheOf(ctx).set(origin, { allows, readAt: now }, { size: text.length + 1 });
  return allows;
}

/** Empty where there is no such file. A host that cannot be reached fails with that cause, which says more. */
async function readRobots(ctx: Context, address: string, { signal, timeoutMs }: FetchOptions): Promise<string> {
  let answer: Fetched;
  try {
    answer = await guardedFetch(ctx, address, {
      ...LIMITS,
      accept: 'text/plain,*/*',
      takeTurns: true,
      signal,
      timeoutMs,
    });
  } catch (error) {
    // The host answered, but its redirects led to no file.
    if (error instanceof FetchError && error.redirects.length > 0) return '';
    throw error;
  }
  if (answer.status !== 429 && answer.status < 500) return answer.status < 300 ? answer.text('UTF-8') : '';
  const problem = `${new URL(address).host} answers ${answer.status} when asked for its robots.txt.`;
  throw new FetchError('robots_unavailable', problem);
}
