import type { IncomingMessage, ServerResponse } from 'node:http';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Hono } from 'hono';
import { problem } from '~/http/problem';
import { defaultHeaders } from '~/http/security-headers';
import { type HttpEnv, isCacheable, type Visit } from '~/http/visit';
import type { Context } from '~/platform/context';
import { createAdmission } from './admission';
import { clientAddress } from './client-address';
import { createCohorts } from './cohorts';
import { compressReply } from './compression';
import { metricsOf } from './metrics';
import type { CachedPage, PageCache } from './page-cache';
import { readableInBrowser } from './refusal-page';
import { loggablePath, nextRequestId } from './request-log';
import { sendPage } from './send-page';
import { sendWaitingReplies } from './send-together';
import { storeReply } from './stored-reply';

const PUBLIC = 'public, no-cache';

/** Answers a request by running the app, and keeps the reply where it is the same for every visitor. */
export function createAppListener(
  ctx: Context,
  app: Hono<HttpEnv>,
  cache: PageCache,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const defaults = defaultHeaders(ctx.config);
  const { admit } = createAdmission();
  const nextCohort = createCohorts();
  const metrics = metricsOf(ctx);

  async function runApp(request: Request, visit: Visit): Promise<Response> {
    const reply = await admit(visit.address, () => nextCohort().then(() => app.fetch(request, visit)));
    if (reply) return reply;
    const busy = problem(503, 'unavailable', 'The site is very busy. Please try again.', { retryAfterSeconds: 2 });
    return readableInBrowser(request, busy);
  }

  async function toPage(reply: Response, visit: Visit, readAt: number): Promise<CachedPage> {
    const headers = { ...defaults, 'cache-control': PUBLIC, ...Object.fromEntries(reply.headers) };
    const stored = storeReply(Buffer.from(await reply.arrayBuffer()), headers);
    return { ...visit.shared, reply: stored, contents: visit.contents, renderedAt: readAt, readAt };
  }

  return getRequestListener(async (request, bindings) => {
    const { incoming, outgoing } = bindings as HttpBindings;
    const url = incoming.url ?? '';
    const id = nextRequestId();
    const readAt = performance.now();
    const earlier = cache.findReusable(url);
    const visit: Visit = {
      ctx,
      address: clientAddress(incoming, ctx.config.trustProxy),
      log: ctx.log.child({ request_id: id }),
      cachedDigest: earlier?.contents?.digest,
    };
    const reply = await runApp(request, visit);
    const unchanged = visit.contents && visit.contents.digest === visit.cachedDigest ? earlier : undefined;

    const status = unchanged ? 200 : reply.status;
    const elapsed = performance.now() - readAt;
    metrics.seconds.observe({ status }, elapsed / 1000);
    const line = { method: request.method, path: loggablePath(url), status, ms: Math.round(elapsed) };
    visit.log.info(unchanged ? { ...line, reused: true } : line, 'Served');

    if (unchanged || isCacheable(visit, request, reply)) {
      const page = unchanged ? { ...unchanged, readAt } : await toPage(reply, visit, readAt);
      cache.keep(url, page);
      sendPage(ctx, incoming, outgoing, page, id);
      // The next page to be rendered is too far off to wait for.
      sendWaitingReplies();
      return RESPONSE_ALREADY_SENT;
    }

    outgoing.setHeader('x-request-id', id);
    for (const [name, value] of Object.entries(defaults)) outgoing.setHeader(name, value);
    if (visit.shared && request.method === 'HEAD' && status === 200) outgoing.setHeader('cache-control', PUBLIC);
    return compressReply(incoming, reply);
  });
}
