import { inBatches } from '~/db/batches';
import type { EnrichmentItemRow, EnrichmentRunRow } from '~/db/tables/enrichment';
import { hasBrowser } from '~/platform/browser/render-page';
import type { Context } from '~/platform/context';
import { newId } from '~/platform/ids';
import type { EnrichmentStep } from '~/shared/domain/research/enrichment';
import { requestWork } from './enrichment-job';

export type NewRun = Pick<EnrichmentRunRow, 'label' | 'actor' | 'trigger' | 'steps'> &
  Partial<Pick<EnrichmentRunRow, 'token_limit' | 'category_run'>>;

/** Reading a site includes its screenshot, where there is a browser. */
export const siteSteps = (ctx: Context): EnrichmentStep[] => (hasBrowser(ctx) ? ['site', 'screenshot'] : ['site']);

/** All that costs no money. */
export const freeSteps = (ctx: Context): EnrichmentStep[] => [...siteSteps(ctx), 'repository'];

/**
 * Saves a run with its first step for each listing, in the order given. Later steps are added as the first finds work
 * for them. A command does its own run's work, and any other is queued.
 */
export function openEnrichmentRun(ctx: Context, run: NewRun, ids: readonly string[]): Promise<string> {
  return ctx.transact(async () => {
    const id = newId();
    const now = ctx.now();
    await ctx.db
      .insertInto('enrichment_runs')
      .values({ ...run, id, state: 'running', listings: ids.length, created_at: now, updated_at: now })
      .execute();
    const [step] = run.steps;
    const items = step ? ids.map((agent_id, position) => ({ run_id: id, agent_id, step, position })) : [];
    await addItems(ctx, items);
    if (run.trigger !== 'command') await requestWork(ctx, id);
    return id;
  });
}

export async function addItems(
  ctx: Context,
  items: readonly Pick<EnrichmentItemRow, 'run_id' | 'agent_id' | 'step' | 'position'>[],
): Promise<void> {
  for (const some of inBatches(items)) {
    await ctx.db
      .insertInto('enrichment_items')
      .values(some.map((item) => ({ ...item, outcome: 'waiting', attempts: 0, tokens: 0, worked_ms: 0 })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
