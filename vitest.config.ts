import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin, type TestProjectInlineConfiguration } from 'vitest/config';
import { LONG_LIVED_FLAGS } from './tests/support/node-flags.js';

const folder = (name: string) => fileURLToPath(new URL(name, import.meta.url));

/** A module that lists a folder must be compiled afresh. Vitest's own check misses `import.meta.glob<Type>(`. */
const uncachedGlobs: Plugin = {
  name: 'uncached-globs',
  configureVitest: ({ experimental_defineCacheKeyGenerator }) =>
    experimental_defineCacheKeyGenerator(({ sourceCode }) => (sourceCode.includes('import.meta.glob') ? false : '')),
};

const project = (test: TestProjectInlineConfiguration['test']): TestProjectInlineConfiguration => ({
  cacheDir: '.cache/vitest',
  resolve: { alias: { '~tests': folder('tests'), '~': folder('src') } },
  plugins: [uncachedGlobs],
  test: {
    // Loading the modules again for each file would cost more than most files' tests. State lives in the context.
    isolate: false,
    restoreMocks: true,
    experimental: { fsModuleCache: true, fsModuleCachePath: '.cache/vitest/modules' },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    execArgv: LONG_LIVED_FLAGS,
    setupFiles: ['tests/support/seed-properties.ts'],
    env: { OUTBOUND_ONLY: 'none' },
    ...test,
  },
});

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    // Much of a test's time is spent waiting for a database or a server, so two cores are worth two workers.
    maxWorkers: '100%',
    experimental: { fsModuleCachePath: '.cache/vitest/modules' },
    projects: [
      project({ name: 'sqlite', include: ['src/**/*.test.{ts,tsx}', 'tests/server/*.test.ts'] }),
      project({
        name: 'postgres',
        include: ['src/**/*.db.test.ts', 'tests/server/*.db.test.ts'],
        globalSetup: 'tests/support/provide-postgres.ts',
      }),
    ],
  },
});
