import { expect, test } from 'vitest';
import { claimRates } from '../../../../bench/claims/rates';

const rates = claimRates();

// `node bench/claims/run.js --verbose` names each claim that is misjudged.
test.each([
  ['first', 2, 0],
  ['second', 4, 0],
  ['third', 30, 3],
])('of the %s batch, at most %i true claims are dropped and %i false ones let through', (name, drops, passes) => {
  const { dropped, letThrough } = rates.find(({ batch }) => batch === name);
  expect(dropped.length).toBeLessThanOrEqual(drops);
  expect(letThrough.slice(passes)).toEqual([]);
});
