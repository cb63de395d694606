import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cases, listings } from '../../../../../bench/takeovers/regressions.json';
import { fingerprintOf } from './fingerprint';
import { judgeVisit } from './judge-visit';
import { readingOfHtml } from './reading';

const minutely = { name: 'Minutely', ...listings.Minutely, baseline: null };

function findingFor(listing, html, url = listing.url) {
  const redirects = url === listing.url ? [] : [{ from: listing.url, to: url, status: 301 }];
  const answer = { url, status: 200, headers: new Headers(), redirects };
  return judgeVisit(listing, { answer, reading: readingOfHtml(html, url) }, { now: new Date('2027-03-01') });
}

test.each(cases)(
  '$what is $finding, at a first check and a later one',
  async ({ listing, html, redirect, finding }) => {
    const { before, ...known } = listings[listing];
    for (const baseline of [null, fingerprintOf(readingOfHtml(before, known.url))]) {
      expect((await findingFor({ name: listing, ...known, baseline }, html, redirect)).kind).toBe(finding);
    }
  },
);

test.each([
  ['Minutely will shut down on 30 June 2027.', 'same', { kind: 'shutdown', on: '2027-06-30' }],
  ['We are sunsetting Minutely on April 15th.', 'same', { kind: 'shutdown', on: '2027-04-15' }],
  ['Minutely was discontinued on January 31, 2027.', 'failing', { kind: 'shutdown', on: '2027-01-31' }],
  ['This project is no longer maintained.', 'same', { kind: 'archived', on: null }],
  ['<h1>⚠️ Deprecated project</h1>', 'same', { kind: 'archived', on: null }],
  ['Is your notetaker shutting down? Move to Minutely.', 'same', undefined],
])('“%s” is read with its day', async (notice, kind, closure) => {
  const finding = await findingFor(minutely, minutely.before.replace('<main>', `<main><p>${notice}</p>`));
  expect([finding.kind, finding.closure]).toEqual([kind, closure && expect.objectContaining(closure)]);
});

test('any text in the page or the listing gets a finding with a reason', async () => {
  const text = fc.string({ unit: 'grapheme', maxLength: 200 });
  const hasReason = async (name, about, body) =>
    /\w/.test((await findingFor({ ...minutely, name, about }, `<title>${name}</title><h1>${body}`)).reason);
  await fc.assert(fc.asyncProperty(text, text, text, hasReason));
});
