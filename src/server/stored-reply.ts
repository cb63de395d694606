import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { acceptedEncoding, compress, type Encoding, isCompressible } from './compression';
import { sendTogether } from './send-together';

/** A reply held ready to send. Each encoding of its body is made once, when first asked for. */
export interface StoredReply {
  headers: Record<string, string>;
  etag: string;
  size: number;
  /** Once the body has been packed, this unpacks it: nearly every client takes it packed, at a sixth of the size. */
  body: () => Buffer;
  encoded: Partial<Record<Encoding, { body: Buffer; headers: string[] }>>;
}

export function storeReply(body: Buffer, headers: Record<string, string>): StoredReply {
  const etag = `W/"${createHash('sha1').update(body).digest('base64url')}"`;
  return {
    headers: { ...headers, etag, vary: 'Accept-Encoding' },
    etag,
    size: body.length,
    body: () => body,
    encoded: {},
  };
}

export function sendStored(
  request: IncomingMessage,
  response: ServerResponse,
  reply: StoredReply,
  requestId: string,
): void {
  if (request.headers['if-none-match']?.includes(reply.etag)) {
    const { etag, vary, 'cache-control': caching } = reply.headers;
    response.writeHead(304, { etag, vary, 'cache-control': caching, 'x-request-id': requestId }).end();
    return;
  }
  const encoding = acceptedEncoding(request);
  reply.encoded[encoding] ??= encode(reply, encoding);
  const { body, headers } = reply.encoded[encoding];
  sendTogether(response.writeHead(200, [...headers, 'x-request-id', requestId]), body);
}

/** Gives the reply a body that was packed beforehand. */
export function storePacked(reply: StoredReply, encoding: 'gzip' | 'br', packed: Buffer): void {
  reply.encoded[encoding] = encode(reply, encoding, packed);
}

function encode(reply: StoredReply, encoding: Encoding, packed?: Buffer): { body: Buffer; headers: string[] } {
  const packs = encoding !== 'identity' && isCompressible(reply.headers['content-type'] ?? '');
  const body = packs ? (packed ?? compress(reply.body(), encoding)) : reply.body();
  if (packs) reply.body = () => (encoding === 'gzip' ? gunzipSync(body) : brotliDecompressSync(body));
  const headers = {
    ...reply.headers,
    'content-length': String(body.length),
    ...(packs && { 'content-encoding': encoding }),
  };
  return { body, headers: Object.entries(headers).flat() };
}
