import type { Context } from '~/platform/context';
import { systemCodeOf } from '~/shared/lib/errors';
import { checkedDestination } from './destination';
import { FetchError } from './fetched';
import { currentNetwork } from './network';
import { readBody } from './read-body';

export interface RawResponse {
  status: number;
  headers: Headers;
  bytes: Buffer;
  /** False where the body was cut at the limit. */
  complete: boolean;
  /** Where a redirect points. Its body is not read. */
  location: string | null;
}

interface ExchangeOptions {
  headers: Record<string, string>;
  /** The body of a POST. Without one the request is a GET. */
  post?: string | undefined;
  maxBytes: number;
  timeoutMs: number;
  signals: AbortSignal[];
}

const REDIRECTS = [301, 302, 303, 307, 308];
const MAX_HEADER_BYTES = 64 * 1024;

/** One request, on a connection of its own to an address that has been checked. */
export async function requestOnce(ctx: Context, url: URL, options: ExchangeOptions): Promise<RawResponse> {
  const { Client } = await import('undici');
  for (const signal of options.signals) signal.throwIfAborted();

  const stop = new AbortController();
  const timer = setTimeout(
    () => stop.abort(new FetchError('timed_out', `${url.host} took too long to answer.`)),
    options.timeoutMs,
  );
  const passOn = (event: Event): void => stop.abort((event.target as AbortSignal).reason);
  for (const signal of options.signals) signal.addEventListener('abort', passOn);
  const stopped = new Promise<never>((_, reject) => stop.signal.addEventListener('abort', reject));

  const client = new Client(url.origin, {
    maxHeaderSize: MAX_HEADER_BYTES,
    connect(_target, done) {
      checkedDestination(ctx, url)
        .then((destination) => {
          stop.signal.throwIfAborted();
          return currentNetwork(ctx).connect(destination, stop.signal);
        })
        .then(
          (socket) => done(null, socket),
          (error: Error) => done(error, null),
        );
    },
  });

  async function ask(): Promise<RawResponse> {
    const response = await client.request({
      method: options.post === undefined ? 'GET' : 'POST',
      path: url.pathname + url.search,
      headers: options.headers,
      body: options.post ?? null,
    });
    // Closing the client fails a body that was left unread.
    response.body.on('error', () => {});
    const status = response.statusCode;
    const headers = toHeaders(response.headers);
    const location = REDIRECTS.includes(status) ? headers.get('location') : null;
    if (location !== null) return { status, headers, location, bytes: Buffer.alloc(0), complete: true };
    const body = await readBody(response.body, headers.get('content-encoding'), options.maxBytes);
    return { status, headers, location, ...body };
  }

  try {
    // Resolving a name cannot be aborted, only left behind.
    return await Promise.race([ask(), stopped]);
  } catch (error) {
    throw stop.signal.aborted ? stop.signal.reason : explain(error, url.host);
  } finally {
    clearTimeout(timer);
    for (const signal of options.signals) signal.removeEventListener('abort', passOn);
    client.destroy().catch(() => {});
  }
}

function toHeaders(received: Record<string, string | string[] | undefined>): Headers {
  const headers = new Headers();
  for (const [name, values] of Object.entries(received)) {
    for (const value of [values ?? []].flat()) headers.append(name, value.replace(/[^\0-\xff]+/g, encodeURI));
  }
  return headers;
}

function explain(error: unknown, host: string): FetchError {
  if (error instanceof FetchError) return error;
  const code = systemCodeOf(error);
  if (/^(ENOTFOUND|ENODATA)$/.test(code)) {
    return new FetchError('no_such_host', `There is no such host as ${host}.`, error);
  }
  if (code === 'ECONNREFUSED') return new FetchError('refused', `${host} refused the connection.`, error);
  if (/TIMEDOUT|TIMEOUT/.test(code)) return new FetchError('timed_out', `${host} took too long to answer.`, error);
  if (/^(EAI_|ENET|EHOST|EADDR|ESERVFAIL)/.test(code)) {
    return new FetchError('unreachable', `${host} could not be reached.`, error);
  }
  if (/^UNABLE_TO_(VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT)/.test(code)) {
    const problem = `${host} does not send the certificate of its issuer, so we cannot verify it. Browsers often can.`;
    return new FetchError('incomplete_chain', problem, error);
  }
  if (/CERT|TLS|SSL|UNABLE_TO_|EPROTO/.test(code)) {
    return new FetchError('tls', `No secure connection to ${host} could be made (${code}).`, error);
  }
  return new FetchError('broken', `${host} broke off or sent an answer that cannot be read.`, error);
}
