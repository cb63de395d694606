import { sql } from 'kysely';
import type { Database } from '../database';
import { appliedMigrations } from '../migrate';
import { type Batch, type Header, writeBackupFile } from './backup-file';
import { NEVER_COPIED, type StoredTable, storedTables } from './stored-tables';

/** Rows by table name. */
export type RowCounts = Record<string, number>;

type Row = Record<string, unknown>;

const BATCH_ROWS = { usual: 200, withBytes: 10 };

/** Writes one moment of the database to a file, a batch at a time. Writers are not held up. */
export function dumpDatabase(
  database: Database,
  path: string,
  header: Omit<Header, 'migration'>,
  signal?: AbortSignal,
): Promise<RowCounts> {
  return database.snapshot(async () => {
    const migration = (await appliedMigrations(database)).sort().at(-1) ?? '';
    const tables = (await storedTables(database)).filter(({ name }) => !NEVER_COPIED.includes(name));
    const counts: RowCounts = {};

    async function* batches(): AsyncGenerator<Batch> {
      for (const table of tables) {
        const columns = table.columns.map(({ name }) => name);
        for await (const rows of rowsOf(database, table)) {
          signal?.throwIfAborted();
          counts[table.name] = (counts[table.name] ?? 0) + rows.length;
          yield { table: table.name, columns, rows: rows.map((row) => columns.map((name) => asJson(row[name]))) };
        }
      }
    }
    await writeBackupFile(path, { ...header, migration }, batches());
    return counts;
  });
}

const asJson = (value: unknown): unknown => (Buffer.isBuffer(value) ? value.toString('base64') : value);

async function* rowsOf({ db }: Database, { name, columns, primaryKey }: StoredTable): AsyncGenerator<Row[]> {
  const size = columns.some(({ holdsBytes }) => holdsBytes) ? BATCH_ROWS.withBytes : BATCH_ROWS.usual;
  const key = sql.join(primaryKey.map((column) => sql.id(column)));
  let rest = sql``;
  for (;;) {
    const { rows } = await sql<Row>`select * from ${sql.id(name)} ${rest} order by ${key} limit ${size}`.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    rest = sql`where (${key}) > (${sql.join(primaryKey.map((column) => last[column]))})`;
  }
}
