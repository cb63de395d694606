import type { ColumnDefinitionBuilder } from 'kysely';

// Released migrations are built from these, so they must never change either.

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

export const key: Column = (column) => column.primaryKey().notNull();
export const required: Column = (column) => column.notNull();
export const zero: Column = (column) => column.notNull().defaultTo(0);
export const off: Column = (column) => column.notNull().defaultTo(false);

/** A reference to a row that takes this one with it when it goes. */
export const partOf =
  (reference: string): Column =>
  (column) =>
    column.notNull().references(reference).onDelete('cascade');
