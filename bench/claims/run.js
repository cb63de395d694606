// Prints how many true claims the verifier keeps, and how many false claims with true quotes it lets through.
import { loadSource } from '../load-source.js';

const { claimRates } = await loadSource('claims/rates.ts');

console.log('Model-labelled claims about written pages, not the live web.');
for (const { batch, trueClaims, dropped, falseClaims, letThrough } of claimRates()) {
  console.log(`\nBatch ${batch}`);
  console.log(`  true claims kept          ${trueClaims - dropped.length} of ${trueClaims}`);
  console.log(`  false claims let through  ${letThrough.length} of ${falseClaims}`);
  for (const { what } of letThrough) console.log(`  let through: ${what}`);
  if (process.argv.includes('--verbose'))
    for (const { what, reason } of dropped) console.log(`  dropped: ${what} (${reason})`);
}
