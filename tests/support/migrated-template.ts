// A database with every migration and no data. Each worker makes one, and its tests get copies.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { migrate } from '~/db/migrate';
import { openDatabase } from '~/db/open';
import { createPostgresDatabase } from './postgres';

const SQLITE_FILE = 'rollcall.db';

let sqliteBytes: Promise<Buffer> | undefined;
let postgresName: Promise<string> | undefined;
const emptied = [];

export async function copySqliteTemplate(dataDir) {
  sqliteBytes ??= makeSqliteTemplate();
  writeFileSync(join(dataDir, SQLITE_FILE), await sqliteBytes);
}

/** Like `createPostgresDatabase`, but `drop` empties it for the next test, which takes a twentieth of the time. */
export async function borrowPostgresDatabase(serverUrl) {
  const database = emptied.pop() ?? (await copyPostgresTemplate(serverUrl));
  async function drop() {
    const { client, tables, asNew } = database;
    // A connection that a test has left open, or a changed table, would reach into the next test.
    if ((await describe(client)) !== asNew) return client.end().then(database.drop);
    await client.query(tables.map((table) => `delete from "${table}"`).join(';'));
    emptied.push(database);
  }
  return { url: database.url, drop };
}

async function copyPostgresTemplate(serverUrl) {
  const { default: pg } = await import('pg');
  const database = await createPostgresDatabase(serverUrl, await postgresTemplate(serverUrl));
  // As a replica, it may delete rows in any order.
  const client = new pg.Client({ connectionString: database.url, options: '-c session_replication_role=replica' });
  await client.on('error', () => {}).connect();
  const { rows } = await client.query(
    "select tablename from pg_tables where schemaname = 'public' and tablename not like 'kysely%'",
  );
  return { ...database, client, tables: rows.map(({ tablename }) => tablename), asNew: await describe(client) };
}

/** Changes with any further connection, and with any change to the tables' definitions or the list of migrations. */
async function describe(client) {
  const versions = ['pg_class', 'pg_attribute', 'pg_constraint', 'pg_trigger', 'kysely_migration'].map(
    (table) => `(select sum(xmin::text::bigint) from ${table})`,
  );
  const connections = '(select count(*) from pg_stat_activity where datname = current_database())';
  return (await client.query(`select concat_ws(' ', ${[connections, ...versions]}) as state`)).rows[0].state;
}

/** The template's name on this run's server. */
function postgresTemplate(serverUrl) {
  postgresName ??= createPostgresDatabase(serverUrl).then(async ({ name, url }) => {
    await migrateAndClose({ databaseUrl: url });
    return name;
  });
  return postgresName;
}

async function makeSqliteTemplate() {
  const dataDir = mkdtempSync(join(tmpdir(), 'rollcall-template-'));
  try {
    await migrateAndClose({ dataDir });
    return readFileSync(join(dataDir, SQLITE_FILE));
  } finally {
    rmSync(dataDir, { recursive: true });
  }
}

async function migrateAndClose(location) {
  const database = await openDatabase(location);
  await migrate(database).finally(() => database.engine.close());
}
