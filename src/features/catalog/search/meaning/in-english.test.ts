import { expect, test } from 'vitest';
import glossary from './glossary.json';
import { inEnglish } from './in-english';

test.each([
  ['Traducir vídeos', 'translate videos'],
  ['outil pour les factures', 'tool for the invoice'],
  ['Bewerbung schreiben', expect.stringMatching(/ write$/)],
])('%s is put into English', (query, english) => {
  expect(inEnglish(query)).toEqual(english);
});

test.each(['resume reel for a piano teacher', 'Taxes, less pain', 'make a logo for my panaderia', '帮我写简历', ''])(
  '“%s” stays as it is',
  (query) => expect(inEnglish(query)).toBe(query),
);

test('each foreign word is written as queries are compared, and has one meaning', () => {
  const words = Object.values(glossary).flatMap((list) => list.replaceAll('*', '').split(' '));
  expect(words.filter((word) => !/^[a-z0-9]+$/.test(word))).toEqual([]);
  expect(new Set(words).size).toBe(words.length);
});
