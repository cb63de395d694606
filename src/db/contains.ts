import { type RawBuilder, sql } from 'kysely';

/** Makes `%` and `_` ordinary characters in a pattern that is followed by `escape '!'`. */
export const likeLiteral = (text: string): string => text.replace(/[!%_]/g, '!$&');

/** A condition: the column holds this text in any case. SQLite ignores the case of ASCII letters only. */
export function contains(column: string, text: string): RawBuilder<boolean> {
  return sql<boolean>`lower(${sql.ref(column)}) like lower(${`%${likeLiteral(text)}%`}) escape '!'`;
}
