// `npm test`: installs what is missing, then runs every check. It stops at the first that fails.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findChromium, findPostgres } from './find-programs.js';
import { ensureBuilt, root } from './ready.js';

const env = { ...process.env, PATH: [join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter) };
const succeeds = (command) => spawnSync(command, { cwd: root, env, shell: true, stdio: 'inherit' }).status === 0;

function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

async function ensureChromium() {
  const found = findChromium();
  if (found && !existsSync(found)) fail(`CHROMIUM_PATH is ${found}, but there is no such file.`);
  const { chromium } = await import('@playwright/test');
  if (found || existsSync(chromium.executablePath()) || succeeds('playwright install chromium')) return;
  fail(
    'The browser tests need Chromium, and downloading it failed. Install it (on Debian: apt-get install chromium), or set CHROMIUM_PATH to its program.',
  );
}

ensureBuilt();
await ensureChromium();

const hasPostgres = Boolean(findPostgres());
if (!hasPostgres && process.env.CI) fail('PostgreSQL is not installed, and CI must test both databases.');
const projects = hasPostgres ? '' : ' --project sqlite';

const steps = {
  'Lint, import rules and unused code': 'npm run --silent lint',
  Types: 'npm run --silent typecheck',
  'Unit and integration tests': `vitest run${projects}`,
  'Browser tests': `playwright test${projects}`,
};
for (const [name, command] of Object.entries(steps)) {
  console.log(`\n== ${name}`);
  if (!succeeds(command)) fail(`Failed: ${name}.`);
}

console.log(
  hasPostgres
    ? '\nEverything passed, on SQLite and PostgreSQL.'
    : '\nPassed on SQLite. SKIPPED on PostgreSQL, which is not installed.',
);
