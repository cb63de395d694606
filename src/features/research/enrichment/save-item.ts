import type { AgentRow } from '~/db/tables/catalog';
import type { EnrichmentItemRow, EnrichmentRunRow } from '~/db/tables/enrichment';
import type { Context } from '~/platform/context';
import type { EnrichmentStep, Outcome } from '~/shared/domain/research/enrichment';
import { applyFindings } from './apply-findings';
import { addItems } from './open-run';
import { recordReading } from './readings';
import { type EnrichmentFindings, mayShowPictures } from './sources/findings';
import { repositoryUrlOf } from './sources/repository';

/** An item with its listing as that was when reading began. */
export interface Work {
  run: EnrichmentRunRow;
  item: EnrichmentItemRow;
  agent: AgentRow;
}

export type Result = { findings: EnrichmentFindings } | { failure: string };

export const itemKey = ({ run_id, agent_id, step }: EnrichmentItemRow): Partial<EnrichmentItemRow> => ({
  run_id,
  agent_id,
  step,
});

/** Saves what an item found together with the fact that it is done, so a run that is resumed repeats nothing. */
export function saveItem(
  ctx: Context,
  work: Work,
  result: Result,
  cost: Pick<EnrichmentItemRow, 'tokens' | 'worked_ms'>,
): Promise<void> {
  const { run, item } = work;
  return ctx.transact(async () => {
    // This also locks the run, so that undoing it comes wholly before or after.
    const { numUpdatedRows } = await ctx.db
      .updateTable('enrichment_runs')
      .set({ updated_at: ctx.now() })
      .where('id', '=', run.id)
      .where('state', 'in', ['running', 'paused'])
      .executeTakeFirst();
    const agents = ctx.db.selectFrom('agents').selectAll().where('id', '=', item.agent_id);
    const agent = await agents.forUpdate().executeTakeFirst();
    const stored = await ctx.db
      .selectFrom('enrichment_items')
      .select('outcome')
      .where((eb) => eb.and(itemKey(item)))
      .executeTakeFirst();
    if (numUpdatedRows === 0n || !agent || stored?.outcome !== 'waiting') return;

    const isMoved = agent.url_key !== work.agent.url_key;
    const findings = 'findings' in result && !isMoved ? result.findings : undefined;
    const saved = findings && (await applyFindings(ctx, agent, work.agent, findings));
    const outcome: Outcome = !saved ? 'failed' : saved.applied ? 'changed' : saved.proposed ? 'proposed' : 'unchanged';
    const note = 'failure' in result ? result.failure : isMoved ? 'Its address was changed meanwhile.' : null;
    await ctx.db
      .updateTable('enrichment_items')
      .set({ ...saved, ...cost, outcome, note, not_before: null, done_at: ctx.now() })
      .where((eb) => eb.and(itemKey(item)))
      .execute();

    await recordReadings(ctx, work, findings);
    if (item.step !== 'site') return;
    const steps = await stepsAfterSite(ctx, await agents.executeTakeFirstOrThrow(), findings);
    const next = steps.filter((step) => run.steps.includes(step));
    await addItems(
      ctx,
      next.map((step) => ({ run_id: run.id, agent_id: agent.id, step, position: item.position })),
    );
  });
}

async function recordReadings(
  ctx: Context,
  { item, agent }: Work,
  findings: EnrichmentFindings | undefined,
): Promise<void> {
  const { agent_id, step } = item;
  const failed = !findings;
  if (step !== 'repository') await recordReading(ctx, { agent_id, step, address: agent.url_key ?? '', failed });
  const address = step === 'repository' ? repositoryUrlOf(agent) : findings?.repository?.url;
  if (address) await recordReading(ctx, { agent_id, step: 'repository', address, failed });
}

async function stepsAfterSite(
  ctx: Context,
  agent: AgentRow,
  findings: EnrichmentFindings | undefined,
): Promise<EnrichmentStep[]> {
  const needsRepository = repositoryUrlOf(agent) && !findings?.repository;
  const isRepository = repositoryUrlOf({ ...agent, details: {} });
  const needsScreenshot =
    findings && !isRepository && !agent.details.screenshots && (await mayShowPictures(ctx, agent));
  return [...(needsRepository ? (['repository'] as const) : []), ...(needsScreenshot ? (['screenshot'] as const) : [])];
}

/** Leaves items waiting until a limit has passed. */
export async function postponeItems(
  ctx: Context,
  items: Partial<EnrichmentItemRow>,
  not_before: Date,
  note: string,
): Promise<void> {
  await ctx.db
    .updateTable('enrichment_items')
    .set({ not_before, note, attempts: 0 })
    .where((eb) => eb.and({ ...items, outcome: 'waiting' }))
    .execute();
}
