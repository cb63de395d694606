import type { AgentRow } from '~/db/tables/catalog';
import type { RevisionRow } from '~/db/tables/review';
import { restoreStanding } from '~/features/catalog/agents/address-standing';
import { updateLockedAgent } from '~/features/catalog/agents/update-agent';
import { forgetFactChanges } from '~/features/catalog/fact-history/forget-fact-changes';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import type { Context } from '~/platform/context';
import type { UndoneDecision } from '~/shared/domain/review/review';
import { appliedTo, changesTo, factNamesIn, partsOf } from '~/shared/domain/review/revision';
import { AppError } from '~/shared/lib/errors';
import { lockRevisions, readRevision } from './lock-revisions';

/** Reopens a decision's revisions and puts back what they overwrote, unless that has been edited again since. */
export async function undoRevisions(ctx: Context, admin: Admin, decisionId: string): Promise<UndoneDecision> {
  requirePermission(admin, 'review.write');
  return ctx.transact(async () => {
    const restored: UndoneDecision['restored'] = [];
    for (const { id } of (await lockRevisions(ctx, 'decision_id', [decisionId])).reverse()) {
      const { revision, agent } = (await readRevision(ctx, id)) ?? {};
      if (revision?.decision_id !== decisionId || !agent || hasMovedOn(agent, revision)) continue;
      if (revision.state === 'accepted') await restoreValues(ctx, agent, revision);
      await reopen(ctx, revision);
      const summary = `Undid the decision on a change to “${agent.name}”`;
      await recordAudit(ctx, admin, { action: 'revision.undo', summary, subjectId: agent.id });
      restored.push({ id: revision.id, name: agent.name });
    }
    if (restored.length === 0) {
      throw new AppError('conflict', 'This decision cannot be undone, because the agent has changed since.');
    }
    return { restored, mailsGone: 0 };
  });
}

function hasMovedOn(agent: AgentRow, { origin, state, patch, replaced }: RevisionRow): boolean {
  if (origin === 'maker' && agent.status !== 'approved') return true;
  const editedSince = partsOf(changesTo(agent, state === 'accepted' ? patch : replaced));
  return partsOf(replaced).some((part) => editedSince.includes(part));
}

async function restoreValues(ctx: Context, agent: AgentRow, { replaced, decided_at }: RevisionRow): Promise<void> {
  const { standing, ...values } = replaced;
  await restoreStanding(ctx, await updateLockedAgent(ctx, agent, appliedTo(agent, values)), { standing });
  await forgetFactChanges(ctx, agent.id, factNamesIn(replaced.facts), decided_at ?? ctx.now());
}

/** Each origin has one open revision, so one that has been followed by another gives way to it. */
async function reopen(ctx: Context, { id, agent_id, origin }: RevisionRow): Promise<void> {
  const newer = await ctx.db
    .selectFrom('revisions')
    .select('id')
    .where((eb) => eb.and({ agent_id, origin, state: 'open' }))
    .executeTakeFirst();
  const undecided = { state: 'open', reason: null, replaced: {}, decision_id: null, decided_at: null } as const;
  await (newer
    ? ctx.db.deleteFrom('revisions').where('id', '=', id)
    : ctx.db.updateTable('revisions').set(undecided).where('id', '=', id)
  ).execute();
}
