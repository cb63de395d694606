import { defineConfig, devices } from '@playwright/test';
import { findHeadlessChromium, findPostgres } from './scripts/find-programs.js';
import './tests/support/save-cpu.js';

// A test runs on SQLite unless it is marked. `.ci/run --full` runs those marked @postgres on SQLite too.
const sparesSqlite = !process.env.FULL_RUN && findPostgres();

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 900 },
    // Clicks then wait for no animation, and contrast is never measured halfway through a change of colour.
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      executablePath: findHeadlessChromium(),
      args: [
        // No page can reach past loopback, by name or by address.
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        // A page is left too soon for optimised code to repay its compiling.
        '--js-flags=--no-opt --no-maglev',
      ],
    },
    // Headless Chromium's own name is a crawler's, whose views and clicks are not counted.
    userAgent: devices['Desktop Chrome'].userAgent,
  },
  projects: [
    // Each of its workers would start a server of its own, so it has one, beside those of SQLite.
    { name: 'postgres', use: { database: 'postgres' }, grep: /@postgres|@both/, workers: 1 },
    { name: 'sqlite', use: { database: 'sqlite' }, ...(sparesSqlite && { grepInvert: /@postgres/ }) },
  ],
});
