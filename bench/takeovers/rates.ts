import { judgePairs } from './measure';

/** Every numbered file in the folder, in order. Each exports `takeovers` and `harmless`. */
export const BATCHES = Object.entries(import.meta.glob('./batches/*.ts', { eager: true }))
  .map(([path, pairs]) => ({ batch: Number(/\d+/.exec(path)), ...pairs }))
  .sort((a, b) => a.batch - b.batch);

/** One row for each batch and kind of check. */
export function takeoverRates() {
  return BATCHES.flatMap(({ batch, ...pairs }) => {
    const [bad, good] = [judgePairs(pairs.takeovers), judgePairs(pairs.harmless)];
    return ['later', 'first'].map((check) => {
      const named = (results, test) => results.filter((result) => test(result[check].kind)).map(({ what }) => what);
      return {
        batch,
        check,
        takeovers: bad.length,
        missed: named(bad, (kind) => kind !== 'taken_over'),
        harmless: good.length,
        falseAlarms: named(good, (kind) => kind === 'taken_over'),
        undecided: named(good, (kind) => kind === 'unclear' || kind === 'failing'),
      };
    });
  });
}
