import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { apiDocument } from './api';

const STORED = 'docs/openapi.json';
const PROSE = new Set(['description', 'summary', 'info', 'example']);

/** Every operation, parameter, status, field and allowed value, as a path into the document. */
function promisesIn(node, path = '') {
  if (node === null || typeof node !== 'object') return [];
  if (Array.isArray(node)) {
    return node.flatMap((item, index) =>
      path.endsWith('/enum') ? `${path}/${item}` : promisesIn(item, `${path}/${item?.name ?? index}`),
    );
  }
  const entries = Object.entries(node).filter(([key]) => !PROSE.has(key) || path.endsWith('/properties'));
  return entries.flatMap(([key, value]) => [`${path}/${key}`, ...promisesIn(value, `${path}/${key}`)]);
}

const served = promisesIn(JSON.parse(JSON.stringify(apiDocument())));
const stored = promisesIn(JSON.parse(readFileSync(STORED, 'utf8')));
const missingFrom = (list, wanted) => wanted.filter((promise) => !list.includes(promise));

test('no operation or field of the stored document has disappeared', () => {
  expect(stored).toContain('/components/schemas/Agent/properties/description');
  expect(missingFrom(served, stored)).toEqual([]);
});

test('the stored document has everything that is served', () => {
  expect(missingFrom(stored, served), `Save /api/v1/openapi.json as ${STORED}`).toEqual([]);
});
