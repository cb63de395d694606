import { isDeepStrictEqual } from 'node:util';
import { verifyClaim } from '~tests/support/claims';

const BATCHES = import.meta.glob('./batches/*.ts', { eager: true });

/** One row for each batch. A true list counts as kept only whole, and a false one as let through only whole. */
export const claimRates = () =>
  Object.entries(BATCHES)
    .map(([path, claims]) => ({ batch: Number(path.replace(/\D/g, '')), ...ratesOf(claims) }))
    .sort((a, b) => a.batch - b.batch);

function ratesOf({ borneOut, notBorneOut, product }) {
  const judge = ([name, claimed, page]) => {
    const { value, reason } = verifyClaim(name, claimed, page, product);
    return { what: `${name} ${JSON.stringify(claimed)}: ${page}`, isKept: isDeepStrictEqual(value, claimed), reason };
  };
  return {
    trueClaims: borneOut.length,
    dropped: borneOut.map(judge).filter(({ isKept }) => !isKept),
    falseClaims: notBorneOut.length,
    letThrough: notBorneOut.map(judge).filter(({ isKept }) => isKept),
  };
}
