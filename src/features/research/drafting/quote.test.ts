import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oddTextWith } from '~tests/support/odd-text';
import { findQuote, foldForQuotes, quoteAppearsIn } from './quote';

test.each([
  [`"We don't train - ever."`, 'We  don’t\ntrain — ever'],
  ['pro: $20/month', 'PRO:\n$20\n/ month'],
  ['Quill is free', 'Quill™ is\u00a0fr\u00adee'],
  ['Open source Yes', 'Open source | Yes'],
  ['完全开源', '本项目完全开源免费'],
])('finds %s whatever the whitespace and typography', (quote, text) => {
  expect(quoteAppearsIn(quote, text)).toBe(true);
});

test.each([
  ['costs $2', 'It costs $29'],
  ['costs $2', 'It costs $2,900'],
  ['99 a month', 'Only 9.99 a month'],
  ['version 2.5', 'version 2. 5 seats'],
  ['Open source Yes', 'Open source | No | Yes'],
  ['limited use', 'unlimited use'],
  ['We ... train on your data', 'We never train on your data'],
  ['costs €20', 'costs $20'],
  ['', 'anything'],
  ['...', 'and so on...'],
])('does not find %s in %s', (quote, text) => {
  expect(quoteAppearsIn(quote, text)).toBe(false);
});

test('any run of whole words is found, at the place where it stands', () => {
  const words = fc.array(fc.stringMatching(/^[a-zA-Zé]{1,8}$/), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(words, words, words, (before, middle, after) => {
      const text = [...before, ...middle, ...after].join(' \n');
      const found = findQuote(middle.join(' '), foldForQuotes(text)).map(({ start, end }) => text.slice(start, end));
      expect(found).toContain(middle.join(' \n'));
    }),
  );
});

test('among NUL bytes, lone surrogates and any script, a quote is found in whole characters', () => {
  const texts = oddTextWith('free', 'plan', ' ', '$9', '.', '"', '-');
  let found = 0;
  fc.assert(
    fc.property(texts, texts, texts, (before, quote, after) => {
      const text = `${before} ${quote} ${after}`;
      for (const { start, end } of findQuote(quote, foldForQuotes(text))) {
        found++;
        expect(text.slice(start, end)).not.toBe('');
        for (const edge of [start, end])
          expect(text.slice(0, edge).toWellFormed() + text.slice(edge).toWellFormed()).toBe(text.toWellFormed());
      }
    }),
    { numRuns: 1000 },
  );
  expect(found).toBeGreaterThan(300);
});
