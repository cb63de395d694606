import { expect, test } from 'vitest';
import { wishIn } from './wish';

test.each([
  ['for lawyers', 'for lawyers'],
  ['for fast food', 'for fast food'],
  ['no-code', 'no-code'],
  ['without discord, for logos', ', for logos'],
  ['that is not discord based', ''],
  ['a much better ai tool in 2027', ''],
  ['reddit', ''],
  ['for reddit', 'for reddit'],
])('the wish in “%s” is “%s”', (words, wish) => {
  expect(wishIn(words)).toBe(wish);
});
