import { takeLock } from '~/db/locks';
import type { CategoryRunRow } from '~/db/tables/categories';
import { isListedOrWaiting } from '~/features/catalog/agents/visibility';
import { hasAutomaticTag } from '~/features/catalog/categories/tag-conditions';
import { categoriseJob, categorisingSetting, undoCategorisingJob } from '~/features/catalog/categorise/categorise-jobs';
import { createCategoryRun, moveCategoryRun } from '~/features/catalog/categorise/category-runs';
import { hasNoTag, needsCategory } from '~/features/catalog/categorise/uncategorised';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import { readSetting } from '~/features/site/settings/settings';
import type { Context } from '~/platform/context';
import { enqueue } from '~/platform/jobs/job';
import { AppError } from '~/shared/lib/errors';
import { before, MINUTE } from '~/shared/lib/time';

const RUNS_SHOWN = 10;
/** A run notes its progress every few seconds. One that has long been silent was a command, and was killed. */
const ABANDONED_AFTER_MS = 15 * MINUTE;

export interface CategoryRun extends Pick<CategoryRunRow, 'id' | 'actor' | 'state' | 'notes'> {
  created_at: string;
  /** Agents whose category from this run no person has looked at. */
  applied: number;
}

export interface CategorisingOverview {
  agents: number;
  untagged: number;
  automatic: number;
  /** The untagged agents that a run would read. */
  open: number;
  new_arrivals: boolean;
  runs: CategoryRun[];
}

export async function categorisingOverview(ctx: Context, admin: Admin): Promise<CategorisingOverview> {
  requirePermission(admin, 'content.read');
  const counts = await ctx.db
    .selectFrom('agents')
    .select(({ fn }) => [
      fn.countAll<number>().as('agents'),
      fn.countAll<number>().filterWhere(hasNoTag).as('untagged'),
      fn.countAll<number>().filterWhere(hasAutomaticTag).as('automatic'),
      fn.countAll<number>().filterWhere(needsCategory).as('open'),
    ])
    .where(isListedOrWaiting)
    .executeTakeFirstOrThrow();
  return { ...counts, ...(await readSetting(ctx, categorisingSetting)), runs: await latestRuns(ctx) };
}

async function latestRuns(ctx: Context): Promise<CategoryRun[]> {
  const rows = await ctx.db
    .selectFrom('category_runs')
    .selectAll()
    .select(({ selectFrom }) =>
      selectFrom('category_guesses')
        .select(({ fn }) => fn.count<number>('agent_id').distinct().as('applied'))
        .whereRef('run_id', '=', 'category_runs.id')
        .where('category_guesses.state', '=', 'applied')
        .as('applied'),
    )
    .orderBy('id', 'desc')
    .limit(RUNS_SHOWN)
    .execute();
  return rows.map(({ updated_at, created_at, applied, ...run }) => ({
    ...run,
    ...(run.state === 'running' &&
      updated_at < before(ctx.now(), ABANDONED_AFTER_MS) && { state: 'failed', notes: ['It was interrupted.'] }),
    applied: applied ?? 0,
    created_at: created_at.toISOString(),
  }));
}

/** Has a job categorise every agent that has no tag. */
export async function startCategorising(ctx: Context, admin: Admin): Promise<string> {
  requirePermission(admin, 'content.write');
  return ctx.transact(async () => {
    await takeLock(ctx.db, 'category runs');
    if ((await latestRuns(ctx)).some(({ state }) => state === 'running' || state === 'undoing')) {
      throw new AppError('conflict', 'A run is under way. Wait for it to end.');
    }
    const run = await createCategoryRun(ctx, admin.label);
    await enqueue(ctx, categoriseJob, { run });
    await recordAudit(ctx, admin, { action: 'category.run', summary: 'Started categorising', subjectId: run });
    return run;
  });
}

export async function requestCategorisingUndo(ctx: Context, admin: Admin, run: string): Promise<void> {
  requirePermission(admin, 'content.write');
  await ctx.transact(async () => {
    if (!(await moveCategoryRun(ctx, run, ['running', 'done', 'failed'], { state: 'undoing', notes: [] }))) {
      throw new AppError('conflict', 'There is no such run, or it has been undone already.');
    }
    await enqueue(ctx, undoCategorisingJob, { run }, { key: run });
    await recordAudit(ctx, admin, { action: 'category.undo', summary: 'Undid a run of categorising', subjectId: run });
  });
}
