// `npm test`: installs what is missing, then runs every check. After one has failed, no further one starts.
// `npm test -- --faults` adds the fault tests.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { findHeadlessChromium, findOnPath, findPostgres } from './find-programs.js';
import { ensureBuilt, root } from './ready.js';

/** Tests often wait for a database, a server or a time limit, so it takes this many to keep two cores busy. */
const STEPS_AT_ONCE = 4;

const { values: options } = parseArgs({ options: { faults: { type: 'boolean' } } });
const env = { ...process.env, PATH: [join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter) };
const succeeds = (command) => spawnSync(command, { cwd: root, env, shell: true, stdio: 'inherit' }).status === 0;

function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

async function ensureChromium() {
  const found = findHeadlessChromium();
  if (found && !existsSync(found)) fail(`CHROMIUM_PATH is ${found}, but there is no such file.`);
  const { chromium } = await import('@playwright/test');
  if (found || existsSync(chromium.executablePath()) || succeeds('playwright install chromium')) return;
  fail(
    'The browser tests need Chromium, and downloading it failed. Install it (on Debian: apt-get install chromium), or set CHROMIUM_PATH to its program.',
  );
}

/** Fetches the default search model once, for the tests that run it. False where they will be skipped. */
function ensureModel() {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'rollcall-model-'));
  const MODEL_DIR = process.env.MODEL_DIR ?? join(root, '.cache/models');
  // Run in an empty folder, so that no .env points it at a real site's database.
  const { status } = spawnSync(process.execPath, [join(root, 'bin/rollcall.js'), 'models', 'fetch', 'english'], {
    cwd: DATA_DIR,
    env: { ...env, DATA_DIR, DATABASE_URL: '', MODEL_DIR: resolve(MODEL_DIR) },
    stdio: 'inherit',
  });
  rmSync(DATA_DIR, { recursive: true });
  if (status !== 0 && process.env.CI) fail('The search model could not be fetched, and CI must test with it.');
  return status === 0;
}

const failures = [];

/** Takes steps from a shared iterator until none is left. Each prints once it has ended, to keep its lines together. */
async function runSteps(steps) {
  for (const [name, command] of steps) {
    if (!command || failures.length > 0) continue;
    const started = performance.now();
    const held = [];
    console.log(`== ${name}: started`);
    const step = spawn(command, { cwd: root, env, shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
    for (const stream of [step.stdout, step.stderr]) stream.on('data', (bytes) => held.push(bytes));
    const [status] = await once(step, 'close');
    process.stdout.write(`\n== ${name}\n${Buffer.concat(held)}`);
    console.log(
      `== ${name}: ${status === 0 ? 'passed' : 'FAILED'} in ${Math.round((performance.now() - started) / 1000)} s`,
    );
    if (status !== 0) failures.push(name);
  }
}

await ensureBuilt();
await ensureChromium();
const hasModel = ensureModel();

const hasPostgres = Boolean(findPostgres());
if (!hasPostgres && process.env.CI) fail('PostgreSQL is not installed, and CI must test both databases.');

// A vitest worker serves one database, and is slow until it has warmed up. So each database keeps its own throughout.
const vitest = (database) => `vitest run --project ${database} --maxWorkers 50%`;
const faults = (database) => options.faults && `${vitest(database)} --config tests/faults/vitest.config.ts`;
const browser = (database) => `playwright test --project ${database} --output test-results/${database}`;

// The quick checks come first. The fault tests spend much of their time waiting, so they start early, beside busy ones.
const steps = Object.entries({
  'Lint, import rules and unused code': 'npm run --silent lint',
  Types: 'npm run --silent typecheck',
  'Fault tests on PostgreSQL': hasPostgres && faults('postgres'),
  'Unit and integration tests on SQLite': vitest('sqlite'),
  'Fault tests on SQLite': faults('sqlite'),
  'Integration tests on PostgreSQL': hasPostgres && vitest('postgres'),
  'Browser tests on SQLite': browser('sqlite'),
  'Browser tests on PostgreSQL': hasPostgres && browser('postgres'),
}).values();
await Promise.all(Array.from({ length: STEPS_AT_ONCE }, () => runSteps(steps)));
if (failures.length > 0) fail(`Failed: ${failures.join('; ')}.`);

console.log(
  hasPostgres
    ? `\n${hasModel ? 'Everything passed,' : 'Passed'} on SQLite and PostgreSQL.`
    : '\nPassed on SQLite. SKIPPED on PostgreSQL, which is not installed.',
);
for (const [program, tests] of [
  ['nginx', 'the reverse proxy'],
  ['weed', 'backups in a bucket'],
]) {
  if (!findOnPath(program)) console.log(`SKIPPED the test of ${tests}: \`${program}\` is not on PATH.`);
}
if (!hasModel) console.log('SKIPPED the tests that need the search model, which could not be fetched.');
