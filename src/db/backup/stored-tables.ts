import { sql } from 'kysely';
import type { Database } from '../database';

export interface StoredTable {
  name: string;
  columns: { name: string; holdsBytes: boolean }[];
  primaryKey: string[];
  references: ForeignKey[];
}

/** A foreign key. One that cascades makes its row a part of the parent. */
export interface ForeignKey {
  child: string;
  column: string;
  parent: string;
  on_delete: 'CASCADE' | 'OTHER';
}

/** Tables that describe the installation, not the site. A backup leaves them out and a restore leaves them alone. */
const OF_THE_INSTALLATION = ['locks', 'changes', 'rate_limits', 'backup_parts', 'setup_nonce'];

/** A backup leaves them out and a restore empties them. */
export const NEVER_COPIED = [
  // These would let the holder of a backup in,
  'admin_sessions',
  'admin_challenges',
  'admin_links',
  // these would let them retrace readers,
  'reader_salts',
  'reader_marks',
  // and these are uploads of up to 200 MB that only wait to be imported.
  'import_chunks',
];

const PRIMARY_KEYS = {
  sqlite: sql<{ table: string; column: string }>`
    select t.name as "table", c.name as "column" from sqlite_master t, pragma_table_info(t.name) c
    where t.type = 'table' and c.pk > 0 order by c.pk`,
  postgres: sql<{ table: string; column: string }>`
    select t.relname as "table", a.attname as "column" from pg_constraint k
    join pg_class t on t.oid = k.conrelid join pg_attribute a on a.attrelid = t.oid and a.attnum = any(k.conkey)
    where k.contype = 'p' and t.relnamespace = to_regnamespace(quote_ident(current_schema()))
    order by array_position(k.conkey, a.attnum)`,
};

const REFERENCES = {
  sqlite: sql<ForeignKey>`
    select t.name as child, k."from" as "column", k."table" as parent,
      case k.on_delete when 'CASCADE' then 'CASCADE' else 'OTHER' end as on_delete
    from sqlite_master t, pragma_foreign_key_list(t.name) k where t.type = 'table'`,
  postgres: sql<ForeignKey>`
    select c.relname as child, a.attname as "column", p.relname as parent,
      case k.confdeltype when 'c' then 'CASCADE' else 'OTHER' end as on_delete
    from pg_constraint k join pg_class c on c.oid = k.conrelid join pg_class p on p.oid = k.confrelid
    join pg_attribute a on a.attrelid = c.oid and a.attnum = k.conkey[1]
    where k.contype = 'f' and c.relnamespace = to_regnamespace(quote_ident(current_schema()))`,
};

/** The site's tables, each after those it refers to. They are read from the database, so a new one cannot be missed. */
export async function storedTables({ db, engine }: Database): Promise<StoredTable[]> {
  const { rows: keys } = await PRIMARY_KEYS[engine.name].execute(db);
  const { rows: references } = await REFERENCES[engine.name].execute(db);
  const schema = engine.name === 'postgres' ? await currentSchema({ db }) : undefined;

  const unplaced = (await db.introspection.getTables())
    .filter((table) => table.schema === schema && !table.isView && !OF_THE_INSTALLATION.includes(table.name))
    .map(({ name, columns }) => ({
      name,
      columns: columns.map((column) => ({ name: column.name, holdsBytes: /^(blob|bytea)$/i.test(column.dataType) })),
      primaryKey: keys.filter(({ table }) => table === name).map(({ column }) => column),
      references: references.filter(({ child }) => child === name),
    }));

  const keyless = unplaced.find(({ primaryKey }) => primaryKey.length === 0);
  if (keyless) throw new Error(`The table ${keyless.name} has no primary key, so it cannot be read in batches`);

  const ordered: StoredTable[] = [];
  const waitsFor = (name: string): boolean =>
    references.some(({ child, parent }) => child === name && unplaced.some((table) => table.name === parent));
  while (unplaced.length > 0) {
    const next = unplaced.findIndex(({ name }) => !waitsFor(name));
    if (next < 0) throw new Error(`These tables refer to each other in a circle: ${unplaced.map(({ name }) => name)}`);
    ordered.push(...unplaced.splice(next, 1));
  }
  return ordered;
}

async function currentSchema({ db }: Pick<Database, 'db'>): Promise<string | undefined> {
  return (await sql<{ name: string }>`select current_schema() as name`.execute(db)).rows[0]?.name;
}
