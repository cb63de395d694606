import { type RawBuilder, sql } from 'kysely';
import type { EnrichmentRunRow } from '~/db/tables/enrichment';
import { isListed } from '~/features/catalog/agents/visibility';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { mayFetchForEntries } from '~/features/site/settings/may-fetch-for-entries';
import { hasBrowser } from '~/platform/browser/render-page';
import type { Context } from '~/platform/context';
import { PAGE_SIZE } from '~/shared/domain/common/limits';
import { imagePath } from '~/shared/domain/common/paths';
import { type EnrichmentStep, type ItemView, STEPS } from '~/shared/domain/research/enrichment';
import { partsOf, type RevisionPart } from '~/shared/domain/review/revision';
import { AppError } from '~/shared/lib/errors';
import { countListings, enrichable, unreadListings } from './choose-listings';
import { findRun } from './run-state';

export type RunSummary = Pick<EnrichmentRunRow, 'id' | 'label' | 'actor' | 'state' | 'note' | 'listings'> & {
  created_at: string;
};

export interface StepProgress {
  step: EnrichmentStep;
  done: number;
  total: number;
  /** At its speed so far. Null until something is done, and while it waits for a limit. */
  secondsLeft: number | null;
  waiting: { until: string; reason: string } | null;
}

export interface EnrichmentReport extends RunSummary {
  steps: StepProgress[];
  counts: Record<ItemView, number>;
  tokens: number;
}

export interface ShownItem {
  agent: { id: string; name: string; image_icon: string; image_path: string | null };
  step: EnrichmentStep;
  filled: RevisionPart[];
  figures: boolean;
  formerName: string | null;
  proposed: RevisionPart[];
  note: string | null;
}

export interface EnrichmentOverview {
  /** Of the listed agents. */
  coverage: { listings: number; logos: number; facts: number; figures: number };
  /** How many listings can be enriched, and how many of those no run has read or is about to. */
  enrichable: number;
  unread: number;
  isOn: boolean;
  hasBrowser: boolean;
  runs: RunSummary[];
  total: number;
}

const VIEWS: Record<ItemView, RawBuilder<boolean>> = {
  changed: sql`applied is not null`,
  proposed: sql`proposed is not null`,
  failed: sql`outcome = 'failed'`,
};

const summaryOf = ({ id, label, actor, state, note, listings, created_at }: EnrichmentRunRow): RunSummary => ({
  id,
  label,
  actor,
  state,
  note,
  listings,
  created_at: created_at.toISOString(),
});

const countWhere = (condition: RawBuilder<boolean>): RawBuilder<number> =>
  sql`cast(count(*) filter (where ${condition}) as integer)`;

export async function enrichmentOverview(ctx: Context, admin: Admin, page: number): Promise<EnrichmentOverview> {
  requirePermission(admin, 'content.read');
  const coverage = await ctx.db
    .selectFrom('agents')
    .select([
      countWhere(sql`true`).as('listings'),
      countWhere(sql`image_id is not null`).as('logos'),
      countWhere(sql`cast(facts as text) != '{}'`).as('facts'),
      countWhere(sql`repository_activity is not null`).as('figures'),
    ])
    .where(isListed)
    .executeTakeFirstOrThrow();
  const all = ctx.db.selectFrom('enrichment_runs');
  const runs = await all
    .selectAll()
    .orderBy(sql`state in ('running', 'paused', 'undoing')`, 'desc')
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc')
    .limit(PAGE_SIZE)
    .offset((page - 1) * PAGE_SIZE)
    .execute();
  const { total } = await all.select(countWhere(sql`true`).as('total')).executeTakeFirstOrThrow();
  return {
    coverage,
    enrichable: await countListings(enrichable(ctx)),
    unread: await countListings(unreadListings(ctx)),
    isOn: await mayFetchForEntries(ctx),
    hasBrowser: hasBrowser(ctx),
    runs: runs.map(summaryOf),
    total,
  };
}

export async function describeRun(ctx: Context, admin: Admin, id: string): Promise<EnrichmentReport> {
  requirePermission(admin, 'content.read');
  const run = await findRun(ctx, id);
  if (!run) throw new AppError('not_found', 'There is no such run of enrichment. Runs are kept for 90 days.');
  const rows = await ctx.db
    .selectFrom('enrichment_items')
    .select(({ fn }) => [
      'step',
      countWhere(sql`true`).as('total'),
      countWhere(sql`outcome = 'waiting'`).as('left'),
      countWhere(VIEWS.changed).as('changed'),
      countWhere(VIEWS.proposed).as('proposed'),
      countWhere(VIEWS.failed).as('failed'),
      fn.sum('tokens').as('tokens'),
      fn.sum('worked_ms').as('worked_ms'),
    ])
    .where('run_id', '=', id)
    .groupBy('step')
    .execute();

  const steps: StepProgress[] = [];
  for (const { step, total, left, worked_ms } of STEPS.flatMap((each) => rows.filter(({ step }) => step === each))) {
    const done = total - left;
    const wait = left > 0 && run.state === 'running' ? await waitOf(ctx, id, step) : null;
    const secondsLeft = done === 0 || wait ? null : Math.ceil((left * Number(worked_ms)) / done / 1000);
    steps.push({ step, done, total, secondsLeft, waiting: wait });
  }
  const sum = (column: ItemView | 'tokens'): number => rows.reduce((all, row) => all + Number(row[column]), 0);
  const counts = { changed: sum('changed'), proposed: sum('proposed'), failed: sum('failed') };
  return { ...summaryOf(run), steps, counts, tokens: sum('tokens') };
}

/** What the step's next item waits for. */
async function waitOf(ctx: Context, run_id: string, step: EnrichmentStep): Promise<StepProgress['waiting']> {
  const next = await ctx.db
    .selectFrom('enrichment_items')
    .select(['not_before', 'note'])
    .where((eb) => eb.and({ run_id, step, outcome: 'waiting' }))
    .orderBy('position')
    .limit(1)
    .executeTakeFirst();
  if (!next?.not_before || next.not_before <= ctx.now()) return null;
  return { until: next.not_before.toISOString(), reason: next.note ?? '' };
}

export async function listItems(
  ctx: Context,
  admin: Admin,
  { id, view, page }: { id: string; view: ItemView; page: number },
): Promise<ShownItem[]> {
  requirePermission(admin, 'content.read');
  const rows = await ctx.db
    .selectFrom('enrichment_items')
    .innerJoin('agents', 'agents.id', 'agent_id')
    .select(['id', 'name', 'image_icon', 'image_id', 'step', 'applied', 'proposed', 'note'])
    .where('run_id', '=', id)
    .where(VIEWS[view])
    .orderBy('position')
    .orderBy('step', 'desc')
    .limit(PAGE_SIZE)
    .offset((page - 1) * PAGE_SIZE)
    .execute();
  return rows.map(({ step, applied, proposed, note, image_id, ...agent }) => ({
    agent: { ...agent, image_path: image_id && imagePath(image_id) },
    step,
    filled: partsOf(applied?.patch ?? {}),
    figures: applied?.figures ?? false,
    formerName: applied?.formerName ?? null,
    proposed: proposed ?? [],
    note,
  }));
}
