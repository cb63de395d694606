import { isbot } from 'isbot';
import { LRUCache } from 'lru-cache';

// Its long pattern is the dearest step of serving a cached page, and few user agents make most of the requests.
const crawlers = new LRUCache<string, boolean>({ max: 2000, memoMethod: (userAgent) => isbot(userAgent) });

/** What tells one person's browser from another's, or null for a prefetch or a known crawler. */
export function readerOf(address: string, header: (name: string) => unknown): string | null {
  const userAgent = String(header('user-agent') ?? '').slice(0, 300);
  const purpose = header('sec-purpose') ?? header('purpose') ?? header('x-moz');
  // A headless browser is a person's browser as far as its user agent says; `isbot` would count it out.
  return purpose || crawlers.memo(userAgent.replace('HeadlessChrome', 'Chrome')) ? null : `${address} ${userAgent}`;
}
