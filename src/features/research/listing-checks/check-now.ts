import { inBatches } from '~/db/batches';
import type { AgentRow } from '~/db/tables/catalog';
import { findPublicRow, missingAgent } from '~/features/catalog/agents/get-agent';
import { isPublic } from '~/features/catalog/agents/visibility';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import type { Context } from '~/platform/context';
import { runTask } from '~/platform/workers/task';
import type { Health } from '~/shared/domain/catalog/agent';
import { AppError } from '~/shared/lib/errors';
import { checkListingTask } from './check-now.task';

export interface CheckResult {
  slug: string;
  health: Health;
  reason: string;
}

const ROUND_SIZE = 500;

const resultOf = ({ slug, health, health_reason }: AgentRow): CheckResult => ({
  slug,
  health,
  reason: health_reason ?? '',
});

/** "Check now", for an agent of any status, whatever the switch says. It can take half a minute. */
export async function checkNow(ctx: Context, admin: Admin, agentId: string): Promise<CheckResult> {
  requirePermission(admin, 'content.write');
  const row = await ctx.db.selectFrom('agents').selectAll().where('id', '=', agentId).executeTakeFirst();
  const agent = row && (await runTask(ctx, checkListingTask, row));
  if (!agent) throw missingAgent();
  const details = { health: agent.health };
  await recordAudit(ctx, admin, {
    action: 'listing.check',
    summary: `Checked “${agent.name}”`,
    subjectId: agentId,
    details,
  });
  return resultOf(agent);
}

/** Checks these published agents, or all of them. `skipped` counts those left alone because our network seems down. */
export async function checkBySlug(
  ctx: Context,
  slugs: readonly string[],
): Promise<{ results: CheckResult[]; skipped: number }> {
  // The pages import this file too, and have no use for the HTML parser.
  const { checkRound } = await import('./check-round');
  const outcome = { results: [] as CheckResult[], skipped: 0 };
  for (const ids of inBatches(await idsOf(ctx, slugs), ROUND_SIZE)) {
    const rows = await ctx.db.selectFrom('agents').selectAll().where('id', 'in', ids).execute();
    const agents = rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
    const checked = await checkRound(ctx, agents, { askOthers: slugs.length === 0 });
    const reason = 'Left unchanged: most sites could not be reached, so our own network may be down.';
    outcome.results.push(...(checked?.map(resultOf) ?? agents.map((agent) => ({ ...resultOf(agent), reason }))));
    if (!checked) outcome.skipped += agents.length;
  }
  return outcome;
}

async function idsOf(ctx: Context, slugs: readonly string[]): Promise<string[]> {
  if (slugs.length === 0) {
    const all = await ctx.db.selectFrom('agents').select('id').where(isPublic).orderBy('slug').execute();
    return all.map(({ id }) => id);
  }
  const ids = new Set<string>();
  for (const slug of slugs) {
    const agent = await findPublicRow(ctx, slug);
    if (!agent) throw new AppError('not_found', `No published agent has the slug “${slug}”.`);
    ids.add(agent.id);
  }
  return [...ids];
}
