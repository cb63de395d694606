import type { EnrichmentItemRow, EnrichmentRunRow } from '~/db/tables/enrichment';
import type { Context } from '~/platform/context';
import { type EnrichmentStep, STEPS } from '~/shared/domain/research/enrichment';
import { requestWork } from './enrichment-job';
import { findRun, moveRun } from './run-state';
import type { Work } from './save-item';
import { undoBatch } from './undo-batch';
import { workBatch } from './work-batch';

/** Each takes about a minute. */
const BATCH_SIZES: Record<EnrichmentStep, number> = { site: 200, repository: 30, screenshot: 10, model: 5 };

/** What is left to do: more at once, more from that time on, or nothing. */
export type Remainder = 'more' | Date | 'nothing';

/** The job: one batch, and a request for the next. */
export async function workInBackground(ctx: Context, runId: string, signal: AbortSignal): Promise<void> {
  const remainder = await workOneBatch(ctx, runId, signal);
  if (remainder !== 'nothing') await requestWork(ctx, runId, remainder === 'more' ? undefined : remainder);
}

export async function workOneBatch(ctx: Context, runId: string, signal: AbortSignal): Promise<Remainder> {
  const run = await findRun(ctx, runId);
  if (run?.state === 'undoing') return (await undoBatch(ctx, run, signal)) ? 'more' : 'nothing';
  if (!run || !(await moveRun(ctx, runId, ['running'], {}))) return 'nothing';

  const works = await nextWorks(ctx, run);
  if (works.length > 0) {
    await workBatch(ctx, run, works, signal);
    return 'more';
  }
  const postponed = await ctx.db
    .selectFrom('enrichment_items')
    .select('not_before')
    .where((eb) => eb.and({ run_id: runId, outcome: 'waiting' }))
    .orderBy('not_before')
    .limit(1)
    .executeTakeFirst();
  if (postponed) return postponed.not_before ?? 'more';
  await moveRun(ctx, runId, ['running'], { state: 'done' });
  return 'nothing';
}

async function nextWorks(ctx: Context, run: EnrichmentRunRow): Promise<Work[]> {
  const items = await nextItems(ctx, run.id);
  if (items.length === 0) return [];
  const ids = items.map(({ agent_id }) => agent_id);
  const agents = await ctx.db.selectFrom('agents').selectAll().where('id', 'in', ids).execute();
  return items.flatMap((item) =>
    agents.filter(({ id }) => id === item.agent_id).map((agent) => ({ run, item, agent })),
  );
}

async function nextItems(ctx: Context, runId: string): Promise<EnrichmentItemRow[]> {
  for (const step of STEPS) {
    const items = await ctx.db
      .selectFrom('enrichment_items')
      .selectAll()
      .where((eb) => eb.and({ run_id: runId, step, outcome: 'waiting' }))
      .where((eb) => eb('not_before', 'is', null).or('not_before', '<=', ctx.now()))
      .orderBy('position')
      .limit(BATCH_SIZES[step])
      .execute();
    // One that was under way when a process died is read alone, so that the blame for a second death is its own.
    const suspect = items.find(({ attempts }) => attempts > 0);
    if (items.length > 0) return suspect ? [suspect] : items;
  }
  return [];
}
