import { createHash, randomUUID } from 'node:crypto';
import { renderToString } from 'react-dom/server';
import {
  type EntryContext,
  type HandleErrorFunction,
  isRouteErrorResponse,
  type RouterContextProvider,
  ServerRouter,
} from 'react-router';
import { contentSecurityPolicy } from '~/http/security-headers';
import { ScriptMark } from './script-mark';
import { visitOf } from './visit.server';

/**
 * Renders a page whole. Our own inline scripts carry a mark that no stored text can know; those alone are allowed by
 * hash, and the mark is then removed so that the same page has the same bytes every time.
 */
export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  routerContext: EntryContext,
  loadContext: RouterContextProvider,
): Promise<Response> {
  const mark = randomUUID();
  const { serverHandoffStream, ...context } = withMatchedRoutesOnly(routerContext);
  const page = renderToString(
    <ScriptMark value={mark}>
      <ServerRouter context={context} url={request.url} nonce={mark} />
    </ScriptMark>,
  );
  const end = page.lastIndexOf('</body>');
  const handover = `<script nonce="${mark}">${await handoverOf(serverHandoffStream)}</script>`;
  const marked = `<!DOCTYPE html>${page.slice(0, end)}${handover}${page.slice(end)}`;
  const hashes = [...marked.matchAll(/<script([^>]*)>(.*?)<\/script>/gs)]
    .filter(([, attributes]) => attributes?.includes(mark))
    .map(([, , source = '']) => createHash('sha256').update(source).digest('base64'));

  headers.set('Content-Type', 'text/html; charset=utf-8');
  headers.set('Content-Security-Policy', contentSecurityPolicy(hashes));
  if (status === 503) headers.set('Retry-After', '5');
  // A page is whole without its scripts, so they should not compete with its styles and font.
  const html = marked
    .replaceAll(` nonce="${mark}"`, '')
    .replaceAll('<link rel="modulepreload"', '$& fetchpriority="low"');
  visitOf({ context: loadContext }).html = Buffer.from(html);
  return new Response(null, { status, headers });
}

/** The router builds an object for every route that it is given, on every render. A page needs only its own. */
function withMatchedRoutesOnly(context: EntryContext): EntryContext {
  const { manifest, staticHandlerContext } = context;
  const routes = Object.fromEntries(
    staticHandlerContext.matches.map(({ route }) => [route.id, manifest.routes[route.id]]),
  );
  return { ...context, manifest: { ...manifest, routes } };
}

/**
 * The script that gives the loaders' data to the router in the browser. The router would stream it, but React's
 * streaming renderer takes half as long again as rendering to a string, and a cached page is sent whole anyway.
 */
async function handoverOf(stream: EntryContext['serverHandoffStream']): Promise<string> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of stream ?? []) chunks.push(chunk);
  const data = JSON.stringify(Buffer.concat(chunks).toString()).replaceAll('<', '\\u003c');
  return `(c=>{c?.enqueue(${data});c?.close()})(window.__reactRouterContext?.streamController)`;
}

export const handleError: HandleErrorFunction = (error, args) => {
  if (args.request.signal.aborted || (isRouteErrorResponse(error) && error.status < 500)) return;
  visitOf(args).log.error({ err: error }, 'A page failed');
};
