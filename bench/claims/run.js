// Prints how many true claims the verifier keeps, and how many false claims with true quotes it lets through.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const alias = { '~tests': path('../../tests'), '~': path('../../src') };
const { module } = await runnerImport(path('rates.ts'), { resolve: { alias } });

console.log('Model-labelled claims about written pages, not the live web.');
for (const { batch, trueClaims, dropped, falseClaims, letThrough } of module.claimRates()) {
  console.log(`\nBatch ${batch}`);
  console.log(`  true claims kept          ${trueClaims - dropped.length} of ${trueClaims}`);
  console.log(`  false claims let through  ${letThrough.length} of ${falseClaims}`);
  for (const { what } of letThrough) console.log(`  let through: ${what}`);
  if (process.argv.includes('--verbose'))
    for (const { what, reason } of dropped) console.log(`  dropped: ${what} (${reason})`);
}
