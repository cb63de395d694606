import { inBatches } from '~/db/batches';
import { categorise } from '~/features/catalog/categorise/categorise';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import type { Context } from '~/platform/context';
import type { EnrichmentSource, EnrichmentStep } from '~/shared/domain/research/enrichment';
import { AppError } from '~/shared/lib/errors';
import { countOf } from '~/shared/lib/text';
import { chooseListings } from './choose-listings';
import { requestWork } from './enrichment-job';
import { siteSteps } from './open-run';
import { pauseBecause } from './run-state';
import { repositoryUrlOf } from './sources/repository';
import { openAuditedEnrichmentRun } from './start-run';
import { describeRun, type EnrichmentReport } from './view-runs';
import { type Remainder, workOneBatch } from './work-run';

export interface EnrichOptions {
  slugs: readonly string[];
  only: readonly EnrichmentSource[];
  signal: AbortSignal;
  onProgress(progress: EnrichmentReport | string): void;
}

/** The three figures count listings. */
export interface EnrichResult {
  examined: number;
  changed: number;
  proposed: number;
  report: EnrichmentReport;
  /** What categorising has to say. */
  notes: string[];
}

const PROGRESS_EVERY_MS = 2000;

/** A whole run in this process, for the command line. What must wait for a limit is left to the server's jobs. */
export async function enrichAndWait(ctx: Context, admin: Admin, options: EnrichOptions): Promise<EnrichResult> {
  requirePermission(admin, 'content.write');
  const { slugs, only, signal, onProgress } = options;
  const ids = await chooseListings(ctx, slugs.length > 0 ? await idsOf(ctx, slugs) : undefined);
  const steps: EnrichmentStep[] = [
    ...(only.includes('site') ? siteSteps(ctx) : []),
    ...(only.includes('repository') ? (['repository'] as const) : []),
  ];
  const label =
    slugs.length === 0 ? 'All listings' : slugs.length > 3 ? countOf(ids.length, 'listing') : slugs.join(', ');
  const categories = only.includes('categories')
    ? await categorise(ctx, { actor: admin.label, ids: slugs.length > 0 ? ids : undefined, signal, onProgress })
    : undefined;
  const run = { label, trigger: 'command', steps, category_run: categories?.run } as const;
  const { id } = await openAuditedEnrichmentRun(
    ctx,
    admin,
    run,
    steps[0] === 'repository' ? await withRepository(ctx, ids) : ids,
  );

  const timer = setInterval(() => describeRun(ctx, admin, id).then(onProgress, () => {}), PROGRESS_EVERY_MS);
  await workWhilePossible(ctx, id, signal).finally(() => clearInterval(timer));

  const items = ctx.db.selectFrom('enrichment_items').select('agent_id').where('run_id', '=', id);
  const countWith = async (column: 'applied' | 'proposed', others: string[] = []): Promise<number> => {
    const rows = await items.where(column, 'is not', null).execute();
    return new Set([...rows.map(({ agent_id }) => agent_id), ...others]).size;
  };
  return {
    examined: ids.length,
    changed: await countWith('applied', categories?.changed),
    proposed: await countWith('proposed', categories?.proposed),
    report: await describeRun(ctx, admin, id),
    notes: categories?.notes ?? [],
  };
}

async function workWhilePossible(ctx: Context, id: string, signal: AbortSignal): Promise<void> {
  try {
    let remainder: Remainder = 'more';
    while (remainder === 'more') remainder = await workOneBatch(ctx, id, signal);
    if (remainder !== 'nothing') await requestWork(ctx, id, remainder);
  } catch (error) {
    await pauseBecause(ctx, id, 'The command that started it was ended.');
    if (!signal.aborted) throw error;
  }
}

async function withRepository(ctx: Context, ids: readonly string[]): Promise<string[]> {
  const found = new Set<string>();
  for (const some of inBatches(ids)) {
    const agents = ctx.db.selectFrom('agents').select(['id', 'run_url', 'url', 'details']).where('id', 'in', some);
    for (const agent of await agents.execute()) if (repositoryUrlOf(agent)) found.add(agent.id);
  }
  return ids.filter((id) => found.has(id));
}

async function idsOf(ctx: Context, slugs: readonly string[]): Promise<string[]> {
  const ids: string[] = [];
  for (const slug of slugs) {
    const agent = await ctx.db.selectFrom('agents').select('id').where('slug', '=', slug).executeTakeFirst();
    if (!agent) throw new AppError('not_found', `No agent has the slug “${slug}”.`);
    if ((await chooseListings(ctx, [agent.id])).length === 0) {
      throw new AppError('unprocessable', `“${slug}” is rejected or archived, or has no address.`);
    }
    ids.push(agent.id);
  }
  return ids;
}
