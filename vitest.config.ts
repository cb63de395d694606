import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const folder = (name: string) => fileURLToPath(new URL(name, import.meta.url));

export default defineConfig({
  cacheDir: '.cache/vitest',
  resolve: { alias: { '~tests': folder('tests'), '~': folder('src') } },
  test: {
    // Much of a test's time is spent waiting for a database or a server, so two cores are worth two workers.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    setupFiles: ['tests/support/seed-properties.ts'],
    env: { OUTBOUND_ONLY: 'none' },
    projects: [
      { extends: true, test: { name: 'sqlite', include: ['src/**/*.test.{ts,tsx}', 'tests/server/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'postgres',
          include: ['src/**/*.db.test.ts', 'tests/server/*.db.test.ts'],
          globalSetup: 'tests/support/provide-postgres.ts',
        },
      },
    ],
  },
});
