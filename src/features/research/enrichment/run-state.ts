import type { EnrichmentRunRow } from '~/db/tables/enrichment';
import { mayFetchForEntries } from '~/features/site/settings/may-fetch-for-entries';
import type { Context } from '~/platform/context';
import type { EnrichmentState } from '~/shared/domain/research/enrichment';
import { formatCount } from '~/shared/lib/text';

export const SWITCHED_OFF = 'Fetching for entries was switched off. It goes on when that is switched on again.';

export const findRun = (ctx: Context, id: string): Promise<EnrichmentRunRow | undefined> =>
  ctx.db.selectFrom('enrichment_runs').selectAll().where('id', '=', id).executeTakeFirst();

/** Changes a run that is in one of the states `from`, and tells whether it was. */
export async function moveRun(
  ctx: Context,
  id: string,
  from: readonly EnrichmentState[],
  to: Partial<EnrichmentRunRow>,
): Promise<boolean> {
  const { numUpdatedRows } = await ctx.db
    .updateTable('enrichment_runs')
    .set({ note: null, ...to, updated_at: ctx.now() })
    .where('id', '=', id)
    .where('state', 'in', from)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

export async function pauseBecause(ctx: Context, id: string, note: string): Promise<void> {
  await moveRun(ctx, id, ['running'], { state: 'paused', note });
}

async function tokensOfRun(ctx: Context, id: string): Promise<number> {
  const { tokens } = await ctx.db
    .selectFrom('enrichment_items')
    .select(({ fn }) => fn.sum('tokens').as('tokens'))
    .where('run_id', '=', id)
    .executeTakeFirstOrThrow();
  return Number(tokens);
}

/** Asked before each listing. A run that may not go on is paused here, unless it is so already. */
export async function mayGoOn(ctx: Context, { id }: Pick<EnrichmentRunRow, 'id'>): Promise<boolean> {
  const run = await findRun(ctx, id);
  if (run?.state !== 'running') return false;
  const obstacle = await obstacleTo(ctx, run);
  if (obstacle) await pauseBecause(ctx, id, obstacle);
  return !obstacle;
}

async function obstacleTo(ctx: Context, { id, trigger, token_limit }: EnrichmentRunRow): Promise<string | undefined> {
  if (trigger === 'automatic' && !(await mayFetchForEntries(ctx))) return SWITCHED_OFF;
  if (token_limit === null || (await tokensOfRun(ctx, id)) < token_limit) return undefined;
  return `It has used the ${formatCount(token_limit)} tokens that it was allowed. Resume it to let it finish.`;
}
