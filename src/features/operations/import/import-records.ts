import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Updateable } from 'kysely';
import type { ImportRow } from '~/db/tables/transfer';
import type { Admin } from '~/features/site/admin/admin';
import type { Context } from '~/platform/context';
import { newId } from '~/platform/ids';
import type { ImportState, RowResult } from '~/shared/domain/operations/import';
import { AppError } from '~/shared/lib/errors';
import { singleLine, truncate } from '~/shared/lib/text';

type NewImport = Pick<ImportRow, 'file_name' | 'state'> & Partial<ImportRow>;

export async function createImport(ctx: Context, admin: Admin, fields: NewImport): Promise<string> {
  const row: ImportRow = {
    id: newId(),
    size: 0,
    actor: admin.label,
    uploaded: false,
    survey: null,
    sample: null,
    options: { approve: false, preserve: false, update: false, map: [] },
    comparison: null,
    created: 0,
    published: 0,
    updated: 0,
    duplicates: 0,
    rejected: 0,
    error: null,
    created_at: ctx.now(),
    updated_at: ctx.now(),
    ...fields,
    file_name: truncate(singleLine(fields.file_name), 200),
  };
  await ctx.db.insertInto('imports').values(row).execute();
  return row.id;
}

export const findImport = (ctx: Context, id: string): Promise<ImportRow | undefined> =>
  ctx.db.selectFrom('imports').selectAll().where('id', '=', id).executeTakeFirst();

export async function getImport(ctx: Context, id: string): Promise<ImportRow> {
  const row = await findImport(ctx, id);
  if (!row)
    throw new AppError('not_found', 'There is no such import. An upload that is not imported is kept for a day.');
  return row;
}

/** Changes an import only while it is in one of these states, and says whether it was. */
export async function moveImport(
  ctx: Context,
  id: string,
  from: readonly ImportState[],
  values: Updateable<ImportRow>,
): Promise<boolean> {
  const { numUpdatedRows } = await ctx.db
    .updateTable('imports')
    .set({ ...values, updated_at: ctx.now() })
    .where('id', '=', id)
    .where('state', 'in', from)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

/** An import's results, a batch at a time. */
export async function* storedResults(ctx: Context, id: string): AsyncGenerator<RowResult[]> {
  for (let after = -1; ; ) {
    const batch = await ctx.db
      .selectFrom('import_results')
      .select(['position', 'results'])
      .where('import_id', '=', id)
      .where('position', '>', after)
      .orderBy('position')
      .limit(1)
      .executeTakeFirst();
    if (!batch) return;
    yield batch.results;
    after = batch.position;
    await letOthersRun();
  }
}
