// Prints how often the listing checks catch a takeover, and how often they raise a false alarm.
// With --fit it prints the points that fit the pages best, and how each batch fares under points fitted to the others.
import { loadSource } from '../load-source.js';

console.log('Model-labelled pairs of written pages, not the live web.');
if (process.argv.includes('--fit')) printFit(await loadSource('takeovers/fit.ts'));
else printRates(await loadSource('takeovers/rates.ts'));

function printRates({ takeoverRates }) {
  for (const { batch, check, takeovers, missed, harmless, falseAlarms, undecided } of takeoverRates()) {
    console.log(`\nBatch ${batch}, ${check === 'first' ? 'on a first check' : 'knowing the earlier page'}`);
    console.log(`  takeovers caught                    ${takeovers - missed.length} of ${takeovers}`);
    console.log(`  harmless changes marked taken over  ${falseAlarms.length} of ${harmless}`);
    console.log(`  harmless changes left unsure        ${undecided.length} of ${harmless}`);
    for (const what of missed) console.log(`  missed: ${what}`);
    for (const what of falseAlarms) console.log(`  false alarm: ${what}`);
    if (process.argv.includes('--verbose')) for (const what of undecided) console.log(`  unsure: ${what}`);
  }
}

function printFit({ fitToBatches }) {
  const { points, leftOut } = fitToBatches();
  console.log(points);
  console.table(leftOut);
}
