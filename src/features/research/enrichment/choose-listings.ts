import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { inBatches } from '~/db/batches';
import type { Tables } from '~/db/tables';
import { isPublic } from '~/features/catalog/agents/visibility';
import { STARTER_BATCH } from '~/features/catalog/starter/starter-batch';
import type { Context } from '~/platform/context';
import type { EnrichmentStep } from '~/shared/domain/research/enrichment';

export interface ListingSelection {
  id: string;
  /** Zero for the starter agents, then the published, then those that wait for review. */
  rank: number;
  views: number;
}

/** Listings with an address, less the rejected and the archived. */
export const enrichable = (ctx: Context): SelectQueryBuilder<Tables, 'agents', ListingSelection> =>
  ctx.db
    .selectFrom('agents')
    .select(['id', 'views'])
    .select(sql<number>`case when batch = ${STARTER_BATCH} then 0 when ${isPublic} then 1 else 2 end`.as('rank'))
    .where('url_key', 'is not', null)
    .where('status', '!=', 'rejected')
    .where('archived', '=', false);

/** The step has never read the listing's present address, or failed at it before a check found it well. */
export const isUnread = (step: EnrichmentStep): RawBuilder<boolean> => sql<boolean>`not exists (
  select 1 from enrichment_readings as reading
  where reading.agent_id = agents.id and reading.step = ${step} and reading.address = agents.url_key
    and (reading.undone or not (reading.failed and agents.health = 'ok' and agents.health_checked_at > reading.read_at)))`;

/** No run is about to take this step for the listing. */
export const isUnqueued = (step: EnrichmentStep): RawBuilder<boolean> => sql<boolean>`not exists (
  select 1 from enrichment_items as item join enrichment_runs as run on run.id = item.run_id
  where item.agent_id = agents.id and item.step = ${step} and item.outcome = 'waiting'
    and run.state in ('running', 'paused'))`;

export const unreadListings = (ctx: Context): ReturnType<typeof enrichable> =>
  enrichable(ctx).where(isUnread('site')).where(isUnqueued('site'));

export async function countListings(listings: ReturnType<typeof enrichable>): Promise<number> {
  const { count } = await listings
    .clearSelect()
    .select(({ fn }) => fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  return Number(count);
}

export const inWorkingOrder = (choices: ListingSelection[]): string[] =>
  choices.sort((a, b) => a.rank - b.rank || b.views - a.views).map(({ id }) => id);

/** Those of `ids` that can be enriched, or all that can, in working order. */
export async function chooseListings(ctx: Context, ids?: readonly string[]): Promise<string[]> {
  if (!ids) return inWorkingOrder(await enrichable(ctx).execute());
  const chosen: ListingSelection[] = [];
  for (const some of inBatches([...new Set(ids)]))
    chosen.push(...(await enrichable(ctx).where('id', 'in', some).execute()));
  return inWorkingOrder(chosen);
}
