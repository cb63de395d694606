// Crawlers name themselves, or give an address to read about them.
const CRAWLER =
  /(?<!cu)bot|crawl|spider|slurp|scrap|fetcher|preview|monitor|archiver|lighthouse|externalhit|externalagent|whatsapp|google-?(other|inspection)|-user\b|https?:\/\//i;

/** What tells one reader from another, or null for a prefetch or a known crawler. */
export function readerOf(address: string, header: (name: string) => unknown): string | null {
  const userAgent = String(header('user-agent') ?? '').slice(0, 300);
  const isPrefetch = header('sec-purpose') ?? header('purpose') ?? header('x-moz');
  return isPrefetch || CRAWLER.test(userAgent) ? null : `${address} ${userAgent}`;
}
