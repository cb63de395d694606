import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const folder = (name: string) => fileURLToPath(new URL(`../../${name}`, import.meta.url));

export default defineConfig({
  root: folder(''),
  cacheDir: '.cache/vitest',
  resolve: { alias: { '~tests': folder('tests'), '~': folder('src') } },
  test: {
    testTimeout: 300_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
    // Much of the time goes in waiting for the site's own time limits, so three files fit on two cores.
    maxWorkers: 3,
    setupFiles: ['tests/support/seed-properties.ts'],
    projects: [
      {
        extends: true,
        test: { name: 'sqlite', include: ['tests/faults/*.test.ts'], exclude: ['**/*.postgres.test.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'postgres',
          include: ['tests/faults/*.test.ts'],
          globalSetup: 'tests/support/provide-postgres.ts',
        },
      },
    ],
  },
});
