import { isbot } from 'isbot';
import { LRUCache } from 'lru-cache';

/** By user agent. The test is a long pattern, which took a twentieth of the time to send a cached page. */
const isProgram = new LRUCache<string, boolean>({ max: 1000, memoMethod: (userAgent) => isbot(userAgent) });

/** What tells one reader from another, or null for a prefetch or a program, such as a crawler. */
export function readerOf(address: string, header: (name: string) => unknown): string | null {
  const userAgent = String(header('user-agent') ?? '').slice(0, 300);
  const isPrefetch = header('sec-purpose') ?? header('purpose') ?? header('x-moz');
  return isPrefetch || !userAgent || isProgram.memo(userAgent) ? null : `${address} ${userAgent}`;
}
