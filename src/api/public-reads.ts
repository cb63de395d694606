import { hash } from 'node:crypto';
import type { Context, MiddlewareHandler, TypedResponse } from 'hono';
import type { ApiEnv } from './operation';

/** Browsers send no cookie under a wildcard, so another site reads only what anybody could. */
const OPEN_TO_ALL = { 'Access-Control-Allow-Origin': '*', 'Access-Control-Expose-Headers': 'ETag' };

const PREFLIGHT = {
  ...OPEN_TO_ALL,
  'Access-Control-Allow-Methods': 'GET, HEAD',
  'Access-Control-Allow-Headers': 'If-None-Match, Content-Type',
  'Access-Control-Max-Age': '86400',
};

/** Lets any site read the public operations, and lets any client ask whether a reply has changed. */
export const publicReads: MiddlewareHandler<ApiEnv> = async (c, next) => {
  if (/^(\/api\/v1)?\/admin(\/|$)/.test(c.req.path)) return next();
  if (c.req.method === 'OPTIONS') return new Response(null, { status: 204, headers: PREFLIGHT });
  await next();
  if ((c.req.method !== 'GET' && c.req.method !== 'HEAD') || c.res.headers.has('ETag')) return;

  if (c.res.status === 200 && !c.res.headers.has('Cache-Control'))
    c.res = tagged(c, Buffer.from(await c.res.arrayBuffer()));
  for (const [name, value] of Object.entries(OPEN_TO_ALL)) c.res.headers.set(name, value);
};

/** `c.json` for the busiest reads, which spares the middleware reading the reply back to tag it. */
export function taggedJson<Data>(c: Context, data: Data): Response & TypedResponse<Data, 200, 'json'> {
  return tagged(c, Buffer.from(JSON.stringify(data))) as Response & TypedResponse<Data, 200, 'json'>;
}

function tagged({ req }: Context, body: Buffer<ArrayBuffer>): Response {
  const tag = `"${hash('sha1', body, 'base64url')}"`;
  const known = req.header('If-None-Match');
  const headers = {
    ...OPEN_TO_ALL,
    'Content-Type': 'application/json',
    'Cache-Control': req.header('Cookie') ? 'private, no-cache' : 'public, no-cache',
    // Weak, since the same reply may be sent in several encodings.
    ETag: `W/${tag}`,
  };
  return known === '*' || known?.includes(tag)
    ? new Response(null, { status: 304, headers })
    : new Response(body, { headers });
}
