import { isDeepStrictEqual } from 'node:util';
import { verifyClaim } from '~tests/support/claims';
import * as first from './first-batch';
import * as second from './second-batch';
import * as third from './third-batch';

const BATCHES = { first, second, third };

/** One row for each batch. A true list counts as kept only whole, and a false one as let through only whole. */
export function claimRates() {
  return Object.entries(BATCHES).map(([batch, { borneOut, notBorneOut, product }]) => {
    const judge = ([name, claimed, page]) => {
      const { value, reason } = verifyClaim(name, claimed, page, product);
      return { what: `${name} ${JSON.stringify(claimed)}: ${page}`, isKept: isDeepStrictEqual(value, claimed), reason };
    };
    return {
      batch,
      trueClaims: borneOut.length,
      dropped: borneOut.map(judge).filter(({ isKept }) => !isKept),
      falseClaims: notBorneOut.length,
      letThrough: notBorneOut.map(judge).filter(({ isKept }) => isKept),
    };
  });
}
