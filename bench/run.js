import { existsSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { program } from 'commander';
import { findOnPath } from '../scripts/find-programs.js';
import { ensureBuilt } from '../scripts/ready.js';
import { browserFigures } from './browser.js';
import { lineFor } from './figure-line.js';
import { heavyWork } from './heavy-work.js';
import { pageGrowth } from './page-growth.js';
import { pageSpeed } from './page-speed.js';
import { rankingFigures } from './rankings/figures.js';
import { searchMeaning } from './search-meaning.js';
import { searchQuality } from './search-quality.js';
import { searchSpeed } from './search-speed.js';
import { soak } from './soak.js';
import { twoInstances } from './two-instances.js';

/** Each gives a list of figures: `{name, value}`, with `atLeast` or `atMost` for a target, or `{name, skipped}`. */
const BENCHMARKS = {
  'search-quality'(file, { judgements = join(dirname(file), '../search'), model }) {
    const files = ['tools.json', 'queries.csv'].map((name) => join(judgements, name));
    if (files.every(existsSync)) return searchQuality(...files, model);
    return [{ name: 'nDCG@5', skipped: 'name a folder that has tools.json and queries.csv with --judgements' }];
  },
  'search-speed': (file, { meilisearch = findOnPath('meilisearch'), growth }) =>
    searchSpeed(file, { meilisearch: meilisearch && resolve(meilisearch), growth }),
  'search-meaning': (file, { model, meilisearch = findOnPath('meilisearch'), growth }) =>
    searchMeaning(file, { model, meilisearch: meilisearch && resolve(meilisearch), growth }),
  rankings: () => rankingFigures({ database: 'sqlite' }),
  'rankings-postgres': () => rankingFigures({ database: 'postgres' }),
  pages: (file) => pageSpeed(file),
  'page-growth': (file, { growth }) => (growth ? pageGrowth(file) : []),
  'two-instances': (file) => twoInstances(file),
  'heavy-work': (file) => heavyWork(file),
  'heavy-work-with-model': (file) => heavyWork(file, { withModel: true }),
  browser: (file) => browserFigures(file),
  soak: (file, { soakMinutes }) => soak(file, Number(soakMinutes)),
};

async function runAll(file, options) {
  const names = options.only ?? Object.keys(BENCHMARKS);
  const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
  if (unknown) program.error(`There is no benchmark called ${unknown}.`);
  if (!existsSync(file)) program.error(`There is no file at ${resolve(file)}.`);
  await ensureBuilt();

  console.log(
    `Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`,
  );
  for (const name of names) {
    console.log(`\n${name}`);
    for (const figure of await BENCHMARKS[name](file, options)) console.log(lineFor(figure));
  }
}

await program
  .name('npm run bench --')
  .description('Runs each comparison on loopback, against a new site that has imported the catalogue.')
  .argument('<file>', 'a catalogue that `rollcall import` can read')
  .option('--only <names...>', `any of: ${Object.keys(BENCHMARKS).join(', ')}`)
  .option('--judgements <folder>', 'has tools.json and queries.csv (default: "search" beside the catalogue’s folder)')
  .option('--meilisearch <program>', 'the Meilisearch to compare with (default: the one on PATH)')
  .option('--model <name>', 'english or multilingual, from MODEL_DIR or .cache/models', 'english')
  .option('--soak-minutes <minutes>', 'how long memory is watched under load', '10')
  .option('--no-growth', 'leave out the runs at ten times the rows')
  .action(runAll)
  .parseAsync();
