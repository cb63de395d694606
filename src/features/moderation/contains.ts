import { type RawBuilder, sql } from 'kysely';

/** A condition: the column holds this text, in which `%` and `_` are ordinary characters. Pass folded text. */
export function contains(column: string, text: string): RawBuilder<boolean> {
  return sql<boolean>`lower(${sql.ref(column)}) like ${`%${text.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
}
