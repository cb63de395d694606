import { hash, randomUUID } from 'node:crypto';
import {
  type EntryContext,
  type HandleErrorFunction,
  isRouteErrorResponse,
  type RouterContextProvider,
  ServerRouter,
} from 'react-router';
import { analyticsOrigins, headTagsSetting, NO_HEAD_TAGS } from '~/features/site/head-tags/head-tags';
import { scriptsHtml, verificationHtml } from '~/features/site/head-tags/write-head-tags';
import { readSetting } from '~/features/site/settings/settings';
import { contentsOf } from '~/http/page-contents';
import { contentSecurityPolicy } from '~/http/security-headers';
import { isCacheable } from '~/http/visit';
import { expectedFailure } from '~/platform/failure';
import { ANALYTICS_MARK } from '~/web/lib/leave-analytics';
import { ScriptMark } from '~/web/lib/script-mark';
import { renderWhole } from '~/web/server/render-whole.server';
import { visitOf } from '~/web/server/visit.server';

/**
 * Renders a page whole. Our own inline scripts carry a nonce that no stored text can know. Those alone are allowed by
 * hash, so nothing is streamed, and the nonce is then removed so that the same page has the same bytes every time.
 */
export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  entry: EntryContext,
  context: RouterContextProvider,
): Promise<Response> {
  const visit = visitOf({ context });
  // `showExpectedFailure` is about to ask for this page again, with the failure's own status.
  if (visit.failure && status === 500) return new Response(null, { status });
  // The owner's tags go only on pages that are the same for everyone, so never on one with a secret in it.
  const isPublic = isCacheable(visit, request, { status, headers });
  const tags = isPublic ? await readSetting(visit.ctx, headTagsSetting) : NO_HEAD_TAGS;
  if (isPublic) {
    visit.contents = contentsOf([entry.staticHandlerContext.loaderData, tags]);
    if (visit.contents.digest === visit.cachedDigest) return new Response(null, { status: 304 });
  }

  const nonce = randomUUID();
  const page = await renderWhole(
    <ScriptMark value={nonce}>
      <ServerRouter context={withMatchedRoutes(entry)} url={request.url} nonce={nonce} />
    </ScriptMark>,
    nonce,
  );
  const added = verificationHtml(tags) + scriptsHtml(tags, { [ANALYTICS_MARK]: '', nonce });
  const marked = added ? page.replace('</head>', (end) => added + end) : page;
  const hashes = [...marked.matchAll(/<script([^>]*)>(.*?)<\/script>/gs)]
    .filter(([, attributes]) => attributes?.includes(nonce))
    .map(([, , source = '']) => hash('sha256', source, 'base64'));
  const html = marked
    .replaceAll(` nonce="${nonce}"`, '')
    // A page is whole without its scripts, so they should not compete with its styles and font.
    .replaceAll('<link rel="modulepreload"', '$& fetchpriority="low"');

  headers.set('Content-Type', 'text/html; charset=utf-8');
  headers.set('Content-Security-Policy', contentSecurityPolicy(hashes, analyticsOrigins(tags)));
  return new Response(html, { status, headers });
}

/**
 * `ServerRouter` builds an object for each route that it is given, on every render: all of them cost an eighth of a page.
 * The rest are not missed, since the browser loads the whole manifest (`routeDiscovery`) and no link prefetches at render.
 */
function withMatchedRoutes(entry: EntryContext): EntryContext {
  const { manifest, staticHandlerContext } = entry;
  const routes = Object.fromEntries(
    staticHandlerContext.matches.map(({ route }) => [route.id, manifest.routes[route.id]]),
  );
  return { ...entry, manifest: { ...manifest, routes } };
}

/** Sees each error before the router hides its message. `showExpectedFailure` shows the one that is noted here. */
export const handleError: HandleErrorFunction = (error, args) => {
  const visit = visitOf(args);
  const failure = expectedFailure(error);
  if (failure) visit.failure ??= failure;
  const status = failure?.status ?? (isRouteErrorResponse(error) ? error.status : 500);
  if (status >= 500 && !args.request.signal.aborted) visit.log.error({ err: error }, 'A page failed');
};
