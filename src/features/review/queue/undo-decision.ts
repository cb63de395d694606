import type { AgentRow } from '~/db/tables/catalog';
import { lockAgents } from '~/features/catalog/agents/lock-agents';
import { updateLockedAgent } from '~/features/catalog/agents/update-agent';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import { cancelMail } from '~/features/site/mail/queue-mail';
import type { Context } from '~/platform/context';
import { doubtedNames } from '~/shared/domain/review/doubts';
import type { UndoneDecision } from '~/shared/domain/review/review';
import { mergeFacts, sameValue } from '~/shared/domain/review/revision';
import { AppError } from '~/shared/lib/errors';

/** Puts a decision's entries back in the queue and cancels their mail. One that has moved on since is left alone. */
export async function undoDecision(ctx: Context, admin: Admin, decisionId: string): Promise<UndoneDecision> {
  requirePermission(admin, 'review.write');
  return ctx.transact(async () => {
    const entries = await ctx.db
      .selectFrom('decisions')
      .select('agent_id')
      .where('decision_id', '=', decisionId)
      .execute();
    const { agents } = await lockAgents(
      ctx,
      entries.map(({ agent_id }) => agent_id),
    );
    const decisions = await ctx.db
      .deleteFrom('decisions')
      .where('decision_id', '=', decisionId)
      .returningAll()
      .execute();

    const undone: UndoneDecision = { restored: [], mailsGone: 0 };
    for (const agent of agents) {
      const { id, name, status } = agent;
      const decision = decisions.find(({ agent_id }) => agent_id === id);
      if (decision?.status !== status) continue;
      await updateLockedAgent(ctx, agent, {
        status: 'pending',
        rejection_reason: null,
        facts: withoutConfirmed(agent),
        ...(!decision.was_published && { published_at: null }),
      });
      if (decision.mail_id && !(await cancelMail(ctx, decision.mail_id))) undone.mailsGone++;
      await recordAudit(ctx, admin, {
        action: 'agent.undo',
        summary: `Undid the ${status === 'approved' ? 'approval' : 'rejection'} of “${name}”`,
        subjectId: id,
        details: { status: { from: status, to: 'pending' } },
      });
      undone.restored.push({ id, name });
    }
    if (undone.restored.length === 0) {
      throw new AppError('conflict', 'This decision cannot be undone, because its entries have changed since.');
    }
    return undone;
  });
}

/** Doubted facts that were ticked go back to being unticked. */
function withoutConfirmed({ facts, review_notes }: AgentRow): AgentRow['facts'] {
  const ticked = doubtedNames(review_notes).filter((name) =>
    sameValue(facts[name], review_notes.doubted?.[name]?.fact),
  );
  return mergeFacts(facts, Object.fromEntries(ticked.map((name) => [name, null])));
}
