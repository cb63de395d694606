// Prints how often the listing checks catch a takeover, and how often they raise a false alarm.
import { loadRates } from './figures.js';

console.log('Model-labelled pairs of written pages, not the live web.');
for (const { batch, check, takeovers, missed, harmless, falseAlarms, undecided } of await loadRates()) {
  console.log(`\nBatch ${batch}, ${check === 'first' ? 'on a first check' : 'knowing the earlier page'}`);
  console.log(`  takeovers caught                    ${takeovers - missed.length} of ${takeovers}`);
  console.log(`  harmless changes marked taken over  ${falseAlarms.length} of ${harmless}`);
  console.log(`  harmless changes left unsure        ${undecided.length} of ${harmless}`);
  for (const what of missed) console.log(`  missed: ${what}`);
  for (const what of falseAlarms) console.log(`  false alarm: ${what}`);
  if (process.argv.includes('--verbose')) for (const what of undecided) console.log(`  unsure: ${what}`);
}
