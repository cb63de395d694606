import { type AliasedRawBuilder, type RawBuilder, sql } from 'kysely';
import { inBatches } from '~/db/batches';
import { readSetting } from '~/features/site/settings/settings';
import { siteSetting } from '~/features/site/settings/site';
import type { Context } from '~/platform/context';
import { before, DAY } from '~/shared/lib/time';

/** A picture is uploaded before the post that shows it is saved, and an accepted change can be undone. */
const GRACE_MS = 7 * DAY;

export async function removeUnusedImages(ctx: Context): Promise<void> {
  const cutoff = before(ctx.now(), GRACE_MS);
  const old = await ctx.db.selectFrom('images').select('id').where('created_at', '<', cutoff).execute();
  if (old.length === 0) return;

  const used = new Set([...(await inColumns(ctx)), ...(await inText(ctx, cutoff)), ...(await inImports(ctx))]);
  const unused = old.map(({ id }) => id).filter((id) => !used.has(id));
  for (const ids of inBatches(unused)) {
    await ctx.db.deleteFrom('images').where('id', 'in', ids).where('created_at', '<', cutoff).execute();
  }
}

/** Found by name, so that a new table cannot be forgotten here. */
async function inColumns(ctx: Context): Promise<string[]> {
  const found: string[][] = [];
  for (const table of await ctx.db.introspection.getTables()) {
    for (const { name } of table.columns.filter((column) => column.name.endsWith('image_id'))) {
      const source = table.schema ? sql.id(table.schema, table.name) : sql.id(table.name);
      const query = sql<{ id: string }>`select ${sql.id(name)} as id from ${source} where ${sql.id(name)} is not null`;
      found.push((await query.execute(ctx.db)).rows.map(({ id }) => id));
    }
  }
  return found.flat();
}

const holdsPictures = (column: string): RawBuilder<boolean> =>
  sql`cast(${sql.id(column)} as text) like '%"image_id":"%'`;

/** Only these two parts, since a large catalogue's details do not fit in one string. */
const picturesIn = (column: string): AliasedRawBuilder<unknown, string>[] =>
  ['screenshots', 'social_image'].map((name) => sql`${sql.id(column)} -> ${sql.lit(name)}`.as(name));

async function inText(ctx: Context, cutoff: Date): Promise<string[]> {
  const holders = [
    (await readSetting(ctx, siteSetting)).logo_id,
    await ctx.db.selectFrom('posts').select('body').where('body', 'like', '%/images/%').execute(),
    await ctx.db.selectFrom('pages').select('body').execute(),
    await ctx.db.selectFrom('agents').select(picturesIn('details')).where(holdsPictures('details')).execute(),
    await ctx.db
      .selectFrom('revisions')
      .select('patch')
      .where('state', '=', 'open')
      .where(holdsPictures('patch'))
      .execute(),
    await ctx.db.selectFrom('revisions').select('replaced').where('decided_at', '>=', cutoff).execute(),
  ];
  return idsIn(holders);
}

const idsIn = (holder: unknown): string[] => JSON.stringify(holder).match(/(?<=["/])[0-9a-f]{32}/g) ?? [];

/** What undoing an import would put back. A batch at a time, since a large import's results do not fit in one string. */
async function inImports(ctx: Context): Promise<string[]> {
  const undoable = ctx.db.selectFrom('imports').select('id').where('updated', '>', 0).where('state', '!=', 'undone');
  const batches = await ctx.db
    .selectFrom('import_results')
    .select(['import_id', 'position'])
    .where('import_id', 'in', undoable)
    .where(holdsPictures('results'))
    .execute();
  const found: string[][] = [];
  for (const key of batches) {
    found.push(
      idsIn(
        await ctx.db
          .selectFrom('import_results')
          .select('results')
          .where((eb) => eb.and(key))
          .execute(),
      ),
    );
  }
  return found.flat();
}
