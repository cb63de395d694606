import * as fifth from './fifth-batch';
import * as fourth from './fourth-batch';
import { harmless } from './harmless';
import { judgePairs } from './measure';
import * as second from './second-batch';
import * as seventh from './seventh-batch';
import * as sixth from './sixth-batch';
import { takeovers } from './takeovers';
import * as third from './third-batch';

const BATCHES = { first: { takeovers, harmless }, second, third, fourth, fifth, sixth, seventh };

/** One row for each batch and kind of check. */
export function takeoverRates() {
  return Object.entries(BATCHES).flatMap(([batch, pairs]) => {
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
