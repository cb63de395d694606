import { loadSource } from '../load-source.js';

/** Both rates over all the written pairs, in the form that `bench/run.js` prints. */
export async function takeoverFigures() {
  const rates = (await loadSource('takeovers/rates.ts')).takeoverRates();
  return ['later', 'first'].flatMap((check) => {
    const sum = (count) => rates.filter((row) => row.check === check).reduce((total, row) => total + count(row), 0);
    const caught = 1 - sum((row) => row.missed.length) / sum((row) => row.takeovers);
    const falseAlarms = sum((row) => row.falseAlarms.length) / sum((row) => row.harmless);
    return [
      { name: `Written takeovers caught, ${check} check`, value: caught, atLeast: 0.95 },
      { name: `Harmless changes marked taken over, ${check} check`, value: falseAlarms, atMost: 0 },
    ];
  });
}
