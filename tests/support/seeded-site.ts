// A first start migrates, adds the starter content and draws its covers, which costs more than all the rest of a
// start. So each worker has the program do that once, and its tests get copies of the database.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createPostgresDatabase } from './postgres';
import { createSite } from './site';

/** Any of these would lead the site away from the copy, or make its contents unreadable. */
const OWN_STORAGE = ['DATABASE_URL', 'DATA_DIR', 'SECRET_KEY'];

const templates = new Map();
const sqliteFile = (site) => join(site.env.DATA_DIR, 'rollcall.db');

/** `createSite` with a new database, on the PostgreSQL server where one is given. `template` is copied into it. */
export async function createSiteOn(postgresUrl, overrides = {}, template = undefined) {
  const database =
    postgresUrl && !('DATABASE_URL' in overrides) ? await createPostgresDatabase(postgresUrl, template) : undefined;
  const site = await createSite({ DATABASE_URL: database?.url, ...overrides });
  mkdirSync(site.env.DATA_DIR, { recursive: true });
  if (template && !database) writeFileSync(sqliteFile(site), template);
  const { remove } = site;
  return Object.assign(site, { remove: () => remove().then(database?.drop) });
}

/** A site whose database is as the first start leaves it. Nothing runs yet. */
export async function createSeededSite(postgresUrl, overrides = {}) {
  if (OWN_STORAGE.some((name) => name in overrides)) return createSiteOn(postgresUrl, overrides);
  const catalogue = overrides.STARTER_CATALOGUE ?? 'on';
  const key = `${postgresUrl} ${catalogue}`;
  if (!templates.has(key)) templates.set(key, makeTemplate(postgresUrl, catalogue));
  return createSiteOn(postgresUrl, overrides, await templates.get(key));
}

/** The name of a PostgreSQL database, or the bytes of a SQLite one. */
async function makeTemplate(postgresUrl, catalogue) {
  const database = postgresUrl ? await createPostgresDatabase(postgresUrl) : undefined;
  const site = await createSite({ DATABASE_URL: database?.url, STARTER_CATALOGUE: catalogue });
  try {
    // Schedules set now would be overdue by the time a later test starts.
    await site.start({}, ['--no-jobs']);
    const { code, stderr } = await site.close();
    if (code !== 0) throw new Error(`The first start did not end cleanly: ${stderr}`);
    return database?.name ?? readFileSync(sqliteFile(site));
  } finally {
    await site.remove();
  }
}
