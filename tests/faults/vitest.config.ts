import { fileURLToPath } from 'node:url';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { findPostgres } from '../../scripts/find-programs.js';
import { LONG_LIVED_FLAGS } from '../support/node-flags.js';

const folder = (name: string) => fileURLToPath(new URL(`../../${name}`, import.meta.url));

const project = (test: TestProjectInlineConfiguration['test']): TestProjectInlineConfiguration => ({
  root: folder(''),
  cacheDir: '.cache/vitest',
  resolve: { alias: { '~tests': folder('tests'), '~': folder('src') } },
  test: {
    include: ['tests/faults/*.test.ts'],
    // A worker then keeps its modules and its template databases from one file to the next.
    isolate: false,
    testTimeout: 300_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
    execArgv: LONG_LIVED_FLAGS,
    setupFiles: ['tests/support/seed-properties.ts'],
    ...test,
  },
});

// Odd values mostly fail on PostgreSQL, which is the stricter. `.ci/run --full` sends them to SQLite too.
const sparesSqlite = !process.env.FULL_RUN && findPostgres();
const ON_POSTGRES_ALONE = ['**/*.postgres.test.ts', ...(sparesSqlite ? ['**/odd-*.test.ts'] : [])];

export default defineConfig({
  root: folder(''),
  cacheDir: '.cache/vitest',
  test: {
    // Much of the time goes in waiting for the site's own time limits, so three files fit on two cores.
    maxWorkers: 3,
    projects: [
      project({ name: 'sqlite', exclude: ON_POSTGRES_ALONE }),
      project({ name: 'postgres', exclude: ['**/*.once.test.ts'], globalSetup: 'tests/support/provide-postgres.ts' }),
    ],
  },
});
