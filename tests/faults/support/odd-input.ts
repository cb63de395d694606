import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { newVisitor } from './site-under-test';

const cursor = (content) => Buffer.from(content).toString('base64url');

const ODD_TEXTS = [
  ...['', ' ', '\0', 'a\0b', '\ud800', 'a\udc00', '\ufffe', '\u202e', '\r\nX-Added: 1', '😀', 'İ', 'ﷺ'.repeat(60)],
  ...['%', '_', '\\', "'", '"', '(', '[a', '*', '$&', '.', '..', '//', '?', '#', ',,,', '__proto__', 'constructor'],
  ...['-1', '0', '1.5', '2147483648', '9007199254740993', '1e21', '1e999', 'NaN', '9'.repeat(400)],
  ...['0000-01-01', '2027-02-30', '9999-12-31T23:59:59-23:59', 'a'.repeat(3000), 'a '.repeat(1000)],
  ...['http://', 'https://[', 'https://a.example/\ud800%', `https://a.example/${'字'.repeat(1500)}`, '\0@\ud800'],
  ...['9999999999999 x', '-9999999999999 \0', '1 \ud800', 'null', '[]', '{}', '[1e999,null]'].map(cursor),
];

const oddText = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...ODD_TEXTS) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 40 }) },
);

export const encoded = (value) => encodeURIComponent(String(value).toWellFormed());

/** As it stands in an address or a form's body, where the encoding itself may be wrong. */
export const oddEncoded = fc.oneof(
  { weight: 4, arbitrary: oddText.map(encoded) },
  { weight: 1, arbitrary: fc.constantFrom('%', '%zz', '%E0%A4%A', '%ED%A0%80', '%C0%80', '%FF', '%2500', '%25', 'é') },
);

const DEPTH = 10_000;

/** JSON as text, since the deepest and the largest cannot be made from values. */
export const oddJson = fc.oneof(
  { weight: 4, arbitrary: oddText.map((value) => JSON.stringify(value)) },
  { weight: 1, arbitrary: fc.array(oddText, { maxLength: 3 }).map((value) => JSON.stringify(value)) },
  { weight: 1, arbitrary: fc.json({ maxDepth: 2 }) },
  {
    weight: 2,
    arbitrary: fc.constantFrom(
      ...['null', '1e999', '-1e999', '9'.repeat(400), '{"__proto__":{"status":"approved"}}', '{"toString":1}', '{'],
      '['.repeat(DEPTH) + ']'.repeat(DEPTH),
      `${'{"a":'.repeat(DEPTH)}1${'}'.repeat(DEPTH)}`,
    ),
  },
);

export const mostly = (usual, odd) => fc.oneof({ weight: 3, arbitrary: usual }, { weight: 1, arbitrary: odd });

/** Fields with their usual values, but for up to two that are odd: with more, few requests would pass the first check. */
export function withOddFields(usual, names, odd) {
  if (names.length === 0) return fc.constant(usual);
  const changes = fc.array(fc.tuple(fc.constantFrom(...names), odd), { maxLength: 2 });
  return changes.map((entries) => ({ ...usual, ...Object.fromEntries(entries) }));
}

export const asQuery = (fields) =>
  Object.entries(fields)
    .map(([name, value]) => `${name}=${value}`)
    .join('&');

/** Sends the path exactly as written, which `fetch` would tidy. A reply that takes 30 seconds counts as a hang. */
function sendRaw(site, { method = 'GET', path, headers = {}, body = undefined }) {
  return new Promise((resolve, reject) => {
    const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
    const options = {
      host: '127.0.0.1',
      port: site.env.PORT,
      method,
      path,
      headers: { ...newVisitor(), ...length, ...headers },
      signal: AbortSignal.timeout(30_000),
    };
    request(options, (reply) => text(reply).then((body) => resolve({ status: reply.statusCode, body }), reject))
      .on('error', reject)
      .end(body);
  });
}

/** Sends seeded requests. Returns the statuses met, and the shortest request that ended in a server error. */
export async function tryRequests(site, requests, count) {
  const statuses = new Set();
  const failures = [];
  for (const one of fc.sample(requests, Math.ceil(count))) {
    const { status } = await sendRaw(site, one).catch((error) => ({ status: error.message }));
    statuses.add(status);
    if (!(status < 500)) failures.push(`${status} for ${one.method ?? 'GET'} ${one.path} ${one.body ?? ''}`);
  }
  return { statuses: [...statuses], failure: failures.sort((a, b) => a.length - b.length)[0]?.slice(0, 500) };
}
