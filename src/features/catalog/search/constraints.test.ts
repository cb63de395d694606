import { expect, test } from 'vitest';
import { readConstraints } from './constraints';

test.each([
  ['free video editor', ['free'], 'video editor'],
  ['edit video for free', ['free'], 'edit video'],
  ['Free and open-source, self hosted chatbot', ['free', 'open_source', 'self_hosted'], 'chatbot'],
  ['chatbot under $20/month', ['max_price'], 'chatbot'],
  ['less than 9.50 dollars a month for notes', ['max_price'], 'for notes'],
  ['a notetaker that runs locally', ['self_hosted'], 'a notetaker'],
  ['like Zapier but local', ['self_hosted'], 'like Zapier but'],
  ['images for $10/month or less', ['max_price'], 'images'],
  ['notes with a free trial', [], 'notes with a free trial'],
  ['sell locally', [], 'sell locally'],
  ['hands-free dictation', [], 'hands-free dictation'],
  ['royalty free music', [], 'royalty free music'],
  ['free up my free time', [], 'free up my free time'],
  ['freelance invoices', [], 'freelance invoices'],
  ['not open source', [], 'not open source'],
  ['replies in under 20 seconds', [], 'replies in under 20 seconds'],
])('reads “%s”', (query, kinds, rest) => {
  const read = readConstraints(query);
  expect([read.constraints.map(({ kind }) => kind), read.rest]).toEqual([kinds, rest]);
});

test('removing one constraint leaves the others in the query', () => {
  const { constraints } = readConstraints('open source notes under $120 a year');
  expect(constraints).toMatchObject([
    { label: 'Open source', without: 'notes under $120 a year' },
    { label: 'Up to $10 a month', without: 'open source notes' },
  ]);
});
