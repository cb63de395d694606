import { detailsOfMcpServer } from '~/features/catalog/details/protocol-details';
import { protocolFact } from '~/features/research/drafting/agent-card';
import { fetchAgentCard, ignoreUnreadable, isSameSite } from '~/features/research/drafting/read-site';
import type { Context } from '~/platform/context';
import { fetchPolitely } from '~/platform/fetch/robots';
import type { ExtractedPage } from '~/platform/html/extract-page';
import { detailsFrom } from '~/shared/domain/catalog/details';
import type { RevisionPatch } from '~/shared/domain/review/revision';
import { parseJson } from '~/shared/lib/json';
import { receipt } from './findings';

export const MENTIONS_MCP = /\bMCP\b|model context protocol/i;
const SERVER_PATHS = ['/.well-known/mcp/server.json', '/server.json'];
/** A server's name is its owner's domain, reversed, and then its own: "io.github.owl/tides". */
const SERVER_NAME = /"name"\s*:\s*"[a-z\d-]+(?:\.[a-z\d-]+)+\\?\/[\w.-]+"/i;
const MAX_BYTES = 200_000;

/** What an MCP `server.json` says. Other programs use that file name too, so anything else gives nothing. */
export function fromServerJson(text: string, sourceUrl: string, now: Date): RevisionPatch | undefined {
  const quote = SERVER_NAME.exec(text)?.[0];
  const { kind: _kind, ...values } = detailsOfMcpServer(parseJson(text));
  if (!quote || !(values.packages ?? values.endpoints ?? /modelcontextprotocol/.test(text))) return undefined;
  const source = receipt(sourceUrl, quote, now);
  // Many products offer a server besides, so the file does not settle what kind of thing the listing is.
  return { facts: { protocols: { value: ['MCP'], ...source } }, details: detailsFrom(values, source) };
}

/** Only a site that speaks of MCP is asked, which spares most sites two requests. */
export async function readServerJson(
  ctx: Context,
  home: ExtractedPage,
  about: string,
  signal: AbortSignal,
): Promise<RevisionPatch | undefined> {
  const linked = home.links.find(({ url }) => url.endsWith('/server.json') && isSameSite(url, home.url));
  const isLikely = MENTIONS_MCP.test(`${about} ${home.title} ${home.text}`) && new URL(home.url).pathname === '/';
  for (const path of linked ? [linked.url] : isLikely ? SERVER_PATHS : []) {
    const options = { accept: 'application/json', maxBytes: MAX_BYTES, signal };
    const answer = await fetchPolitely(ctx, new URL(path, home.url).href, options).catch(ignoreUnreadable);
    if (answer?.status !== 200 || !isSameSite(answer.url, home.url)) continue;
    const found = fromServerJson(answer.text(), answer.url, ctx.now());
    if (found) return found;
  }
  return undefined;
}

export async function readAgentCard(
  ctx: Context,
  home: ExtractedPage,
  signal: AbortSignal,
): Promise<RevisionPatch | undefined> {
  const card = await fetchAgentCard(ctx, home, signal).catch(ignoreUnreadable);
  if (!card) return undefined;
  const details = detailsFrom(card.details, receipt(card.page.url, card.declaration, ctx.now()));
  return { facts: { protocols: protocolFact(card, ctx.now()) }, details };
}
