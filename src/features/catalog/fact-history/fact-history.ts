import type { AgentRow } from '~/db/tables/catalog';
import { isPromotable, isPublic, withoutUsingIndex } from '~/features/catalog/agents/visibility';
import { recordChange } from '~/platform/changes';
import type { Context } from '~/platform/context';
import { newId } from '~/platform/ids';
import type { FactChange } from '~/shared/domain/catalog/fact-change';
import { mayLink } from '~/shared/domain/catalog/promotion';
import { changedFacts } from '~/shared/domain/catalog/same-fact';

/** Call it in the transaction that changes an agent. Edits to what the public has not seen are no history. */
export async function recordFactChanges(ctx: Context, before: AgentRow, after: AgentRow): Promise<void> {
  if (before.status !== 'approved' || after.status !== 'approved') return;
  const changed = changedFacts(before.facts, after.facts);
  if (changed.length === 0) return;

  const rows = changed.map((fact) => ({
    id: newId(),
    agent_id: after.id,
    fact,
    change: { from: before.facts[fact]?.value, to: after.facts[fact]?.value },
    source_url: after.facts[fact]?.source_url ?? null,
    quote: after.facts[fact]?.quote ?? null,
    created_at: ctx.now(),
  }));
  await ctx.db.insertInto('fact_changes').values(rows).execute();
  await recordChange(ctx, 'edits', [after.id]);
}

/** The newest changes to one public agent, or to all that may be promoted. */
export async function listFactChanges(
  ctx: Context,
  { agentId, limit = 50 }: { agentId?: string; limit?: number } = {},
): Promise<FactChange[]> {
  const changes = ctx.db
    .selectFrom('fact_changes')
    .innerJoin('agents', 'agents.id', 'fact_changes.agent_id')
    .selectAll('fact_changes')
    .select(['agents.slug', 'agents.name', 'agents.health', 'agents.archived'])
    .orderBy('fact_changes.created_at', 'desc')
    .orderBy('fact_changes.id', 'desc')
    .limit(limit);
  const rows = await (agentId
    ? changes.where('agent_id', '=', agentId).where(isPublic)
    : changes.where(withoutUsingIndex(isPromotable))
  ).execute();
  return rows.map((row) => ({
    id: row.id,
    agent: { slug: row.slug, name: row.name },
    fact: row.fact,
    from: row.change.from ?? null,
    to: row.change.to ?? null,
    source_url: mayLink(row) ? row.source_url : null,
    quote: row.quote,
    changed_at: row.created_at.toISOString(),
  }));
}
