import { createHash, randomUUID } from 'node:crypto';
import { Writable } from 'node:stream';
import type { ReactNode } from 'react';
import { renderToPipeableStream } from 'react-dom/server';
import { type EntryContext, type HandleErrorFunction, isRouteErrorResponse, ServerRouter } from 'react-router';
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
): Promise<Response> {
  const mark = randomUUID();
  const marked = await renderWhole(
    <ScriptMark value={mark}>
      <ServerRouter context={withMatchedRoutesOnly(routerContext)} url={request.url} nonce={mark} />
    </ScriptMark>,
    mark,
  );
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
  return new Response(html, { status, headers });
}

/** The router builds an object for every route that it is given, on every render. A page needs only its own. */
function withMatchedRoutesOnly(context: EntryContext): EntryContext {
  const { manifest, staticHandlerContext } = context;
  const routes = Object.fromEntries(
    staticHandlerContext.matches.map(({ route }) => [route.id, manifest.routes[route.id]]),
  );
  return { ...context, manifest: { ...manifest, routes } };
}

function renderWhole(page: ReactNode, nonce: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    const collector = new Writable({
      highWaterMark: 2 ** 24,
      write(chunk: Buffer, _encoding, done) {
        chunks.push(chunk);
        done();
      },
    }).on('finish', () => resolve(Buffer.concat(chunks).toString()));
    // With no limit on a chunk's size, nothing is held back to be moved into place by a script.
    const options = { nonce, progressiveChunkSize: Number.POSITIVE_INFINITY, onError: reject };
    const { pipe } = renderToPipeableStream(page, { ...options, onAllReady: () => pipe(collector) });
  });
}

export const handleError: HandleErrorFunction = (error, args) => {
  if (args.request.signal.aborted || (isRouteErrorResponse(error) && error.status < 500)) return;
  visitOf(args).log.error({ err: error }, 'A page failed');
};
