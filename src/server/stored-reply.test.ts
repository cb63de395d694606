import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { sendWaitingReplies } from './send-together';
import { sendStored, storeReply } from './stored-reply';

const PAGE = '<p>Tidy, naïve, 智能</p>'.repeat(200);
const UNPACK = { gzip: gunzipSync, br: brotliDecompressSync, identity: (body) => body };

function received(reply, accepted) {
  let text = '';
  const writeHead = (_status, headers) => {
    const encoding = headers.includes('content-encoding')
      ? headers[headers.indexOf('content-encoding') + 1]
      : 'identity';
    expect(encoding).toBe(accepted);
    return { end: (body) => (text = UNPACK[encoding](body).toString()) };
  };
  sendStored({ headers: { 'accept-encoding': accepted } }, { writeHead }, reply, 'id');
  sendWaitingReplies();
  return text;
}

test.each([
  ['gzip', 'br', 'identity'],
  ['br', 'identity', 'gzip'],
  ['identity', 'gzip', 'br'],
])('a stored page is whole when asked for as %s, then %s, then %s', (...encodings) => {
  const reply = storeReply(Buffer.from(PAGE), { 'content-type': 'text/html' });
  expect(encodings.map((encoding) => received(reply, encoding))).toEqual([PAGE, PAGE, PAGE]);
});
