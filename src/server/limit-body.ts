import type { MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { HttpEnv } from '~/http/visit';
import { MAX_BODY_BYTES } from '~/shared/domain/common/limits';
import { AppError } from '~/shared/lib/errors';
import { SECOND } from '~/shared/lib/time';

const VISITOR_BODY_TIMEOUT_MS = 15 * SECOND;

function limitFor(path: string, publicPages: ReadonlySet<string>): number {
  // The router ignores case, extra slashes at the end, and the ending by which a script asks for data.
  const page = path
    .toLowerCase()
    .replace(/\.data$/, '')
    .replace(/(?<=[^/])\/+$/, '');
  if (page.startsWith('/admin/import')) return MAX_BODY_BYTES.import;
  // A listing may have 100 tools, and its form posts each text twice, old and new.
  if (page.startsWith('/maker/')) return MAX_BODY_BYTES.maker;
  const isAdmin = (page.startsWith('/admin/') && !publicPages.has(page)) || path.startsWith('/api/v1/admin/');
  return isAdmin ? MAX_BODY_BYTES.admin : MAX_BODY_BYTES.visitor;
}

function tooLarge(limit: number): AppError {
  const size = limit >= 2 ** 20 ? `${limit / 2 ** 20} MB` : `${limit / 2 ** 10} kB`;
  return new AppError('too_large', `The request is larger than the ${size} that this address accepts.`);
}

/** A visitor's body is read here, within a deadline. An administrator's is read only once they are known to be one. */
export const limitBody =
  (publicPages: ReadonlySet<string>): MiddlewareHandler<HttpEnv> =>
  async (c, next) => {
    const request = c.req.raw;
    if (request.method === 'GET' || request.method === 'HEAD') return next();
    const limit = limitFor(c.req.path, publicPages);
    if (Number(request.headers.get('content-length')) > limit) throw tooLarge(limit);

    // Node holds a body to its stated length, and Hono keeps the text for the API's validator. That spares a vote
    // the web streams below, which are a quarter of its time.
    if (limit === MAX_BODY_BYTES.visitor && c.req.path.startsWith('/api/') && request.headers.has('content-length')) {
      await inTime(c.req.text());
      return next();
    }
    if (!request.body) return next();

    let received = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        received += chunk.length;
        if (received > limit) controller.error(tooLarge(limit));
        else controller.enqueue(chunk);
      },
    });
    // Cancelling the source would close the socket before the refusal could be sent.
    const counted = request.body.pipeThrough(counter, { preventCancel: true });
    const body = limit < MAX_BODY_BYTES.admin ? await inTime(new Response(counted).arrayBuffer()) : counted;
    const { url, method, headers, signal } = request;
    c.req.raw = new Request(url, { method, headers, signal, body, duplex: 'half' } as RequestInit);
    await next();
    // The API's validator reports any body that it could not read as malformed.
    if (received > limit && c.res.status !== 413) throw tooLarge(limit);
  };

function inTime<Body>(reading: Promise<Body>): Promise<Body> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new HTTPException(408, { message: 'The request took too long to arrive.' })),
      VISITOR_BODY_TIMEOUT_MS,
    );
    reading
      .then(resolve, (cause: unknown) =>
        reject(cause instanceof AppError ? cause : new AppError('invalid', 'The request was cut off.', { cause })),
      )
      .finally(() => clearTimeout(timer));
  });
}
