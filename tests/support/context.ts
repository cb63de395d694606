import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject, onTestFinished, test } from 'vitest';
import { createAgent } from '~/features/catalog/agents/create-agents';
import { commandLineAdmin } from '~/features/site/admin/admin';
import { parseConfig } from '~/platform/config';
import { openContext } from '~/platform/context';
import { borrowPostgresDatabase, copySqliteTemplate } from './migrated-template';
import { createPostgresDatabase } from './postgres';

export const admin = commandLineAdmin();

/** In a file that runs on both databases, for a slow test of something else. `.ci/run --full` runs it on both. */
export const testOnce = test.skipIf(inject('postgresUrl') && !process.env.FULL_RUN);

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'rollcall-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Variables that name a new, empty database of the kind that this test run uses. */
export const testEnvironment = (overrides = {}) => environmentFor({ migrated: false }, overrides);

/** The same, with the tables already there. Copying them takes a fraction of the time that migrating does. */
export const migratedEnvironment = (overrides = {}) => environmentFor({ migrated: true }, overrides);

async function environmentFor({ migrated }, overrides) {
  const server = 'DATABASE_URL' in overrides ? undefined : inject('postgresUrl');
  const database = server && (await (migrated ? borrowPostgresDatabase : createPostgresDatabase)(server));
  if (database) onTestFinished(database.drop);
  const folder = scratchFolder();
  if (migrated && !database && !overrides.DATABASE_URL) await copySqliteTemplate(folder);
  return {
    DATA_DIR: folder,
    DATABASE_URL: database?.url,
    SECRET_KEY: 'a secret key for tests alone',
    OUTBOUND_ONLY: 'none',
    STARTER_CATALOGUE: 'off',
    LOG_LEVEL: 'silent',
    ...overrides,
  };
}

/** A context on a database of its own, closed when the test ends. Its clock stands still until `ctx.advance(ms)`. */
export async function testContext(overrides = {}) {
  return contextOn(await migratedEnvironment(overrides), { time: Date.parse('2027-03-01T12:00:00Z') });
}

/** A second instance of the site: the same database and clock, and nothing else in common. */
export const anotherInstance = (ctx, overrides = {}) => contextOn({ ...ctx.environment, ...overrides }, ctx.clock);

async function contextOn(environment, clock) {
  const ctx = await openContext(parseConfig(environment), { now: () => new Date(clock.time) });
  onTestFinished(ctx.close);
  const advance = (milliseconds) => {
    clock.time += milliseconds;
  };
  return Object.assign(ctx, { environment, clock, advance });
}

let made = 0;

/** A published agent, unless the fields say otherwise. */
export function addAgent(ctx, fields = {}) {
  made++;
  return createAgent(ctx, {
    name: `Agent ${made}`,
    description: 'Does a job well.',
    run_url: `https://agent-${made}.example`,
    status: 'approved',
    source: 'manual',
    ...fields,
  });
}
