import { hash } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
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
  if (c.req.method !== 'GET' && c.req.method !== 'HEAD') return;

  const { status, headers } = c.res;
  for (const [name, value] of Object.entries(OPEN_TO_ALL)) headers.set(name, value);
  if (status !== 200 || headers.has('Cache-Control')) return;

  const body = await c.res.text();
  // Weak, since the same reply may be sent in several encodings.
  const tag = `"${hash('sha1', body, 'base64url')}"`;
  headers.set('ETag', `W/${tag}`);
  headers.set('Cache-Control', c.req.header('Cookie') ? 'private, no-cache' : 'public, no-cache');
  const known = c.req.header('If-None-Match');
  const unchanged = known === '*' || known?.includes(tag);
  // Cleared first, or Hono would copy the reply once more to merge the two.
  c.res = undefined;
  c.res = new Response(unchanged ? null : body, { status: unchanged ? 304 : 200, headers });
};
