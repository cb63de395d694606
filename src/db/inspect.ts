import { sql } from 'kysely';
import type { Database } from './database';
import { takeLock } from './locks';

/** Makes a write and, on SQLite, reads every page of the file. Returns the database's name and version, or throws. */
export async function inspectDatabase({ db, engine }: Database): Promise<string> {
  await takeLock(db, 'inspection');
  if (engine.name === 'postgres') {
    const { rows } = await sql<{ server_version: string }>`show server_version`.execute(db);
    return `PostgreSQL ${rows[0]?.server_version.split(' ')[0]}`;
  }
  const { rows } = await sql<{ verdict: string; version: string }>`
    select quick_check as verdict, sqlite_version() as version from pragma_quick_check limit 1`.execute(db);
  if (rows[0]?.verdict !== 'ok')
    throw new Error(`The database file is damaged (${rows[0]?.verdict}). Restore a backup.`);
  return `SQLite ${rows[0].version}`;
}
