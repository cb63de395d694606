import { Hono } from 'hono';
import { createRequestHandler, RouterContextProvider, type ServerBuild } from 'react-router';
import { api } from '~/api/api';
import { guardAdmin } from '~/api/guard-admin';
import { mcp } from '~/mcp/mcp';
import { databaseAnswers } from '~/platform/health';
import { withExpectedFailures } from '~/web/expected-failures.server';
import { visitContext } from '~/web/visit.server';
import { guardOrigin } from './guard-origin';
import { limitBody } from './limit-body';
import { serveMetrics } from './metrics';
import { oldAddresses } from './old-addresses';
import { problemFor } from './problem';
import type { HttpEnv } from './visit';

/** Routes a request to the API, to MCP or to a page. */
export function createApp(pages: ServerBuild, mode: 'production' | 'development'): Hono<HttpEnv> {
  const routes = withExpectedFailures(pages.routes);
  // `guardOrigin` has already decided, and unlike the router's own check it knows SITE_URL.
  const renderPage = createRequestHandler({ ...pages, routes, allowedActionOrigins: ['**'] }, mode);
  const app = new Hono<HttpEnv>();

  app.get('/healthz', async (c) =>
    (await databaseAnswers(c.env.ctx))
      ? c.json({ status: 'ok' })
      : c.json({ status: 'unavailable' }, 503, { 'Retry-After': '5' }),
  );
  app.get('/metrics', serveMetrics);
  app.use('/api/v1/admin/*', guardAdmin);
  app.use(guardOrigin, limitBody);
  app.route('/api/v1', api);
  app.route('/mcp', mcp);
  app.route('/', oldAddresses);
  app.all('*', (c) => renderPage(c.req.raw, new RouterContextProvider(new Map([[visitContext, c.env]]))));
  app.onError((error, c) => problemFor(error, c.env.log));
  return app;
}
