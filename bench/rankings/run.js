import { Option, program } from 'commander';
import { ensureBuilt } from '../../scripts/ready.js';
import { lineFor } from '../figure-line.js';
import { rankingFigures } from './figures.js';

await program
  .description('Simulates two weeks of visitors on a new site on loopback, then tries to move its rankings.')
  .addOption(new Option('--database <kind>').choices(['sqlite', 'postgres']).default('sqlite'))
  .option('--seed <number>', 'decides every visitor and what they do', Number)
  .action(async (options) => {
    await ensureBuilt();
    for (const figure of await rankingFigures(options)) console.log(lineFor(figure));
  })
  .parseAsync();
