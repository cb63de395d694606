import type { AgentRow } from '~/db/tables/catalog';
import { type AgentUpdate, updateLockedAgent } from '~/features/catalog/agents/update-agent';
import { forgetMakerRevisions } from '~/features/review/corrections/maker-revisions';
import { reviseDecisionMail } from '~/features/review/queue/mail-decision';
import { revokeMakerLinks } from '~/features/review/queue/maker-links';
import type { Context } from '~/platform/context';

/**
 * Parts a locked agent from whoever has spoken for it: their links, their corrections and any decision mail that
 * waits for them. Their address goes too, because the next decision would mail it a new link.
 */
export async function endMakerAccess(ctx: Context, agent: AgentRow): Promise<AgentRow> {
  const { after } = await updateLockedAgent(ctx, agent, { submitter_email: null });
  await revokeMakerLinks(ctx, agent.id);
  await forgetMakerRevisions(ctx, agent.id);
  await reviseDecisionMail(ctx, after);
  return after;
}

/**
 * Completes an edit or an import's update: a maker who lost the mark by it loses their access too. An address that the
 * same change gave is their successor's, and stays.
 */
export async function endAccessWithMark(ctx: Context, { before, after }: AgentUpdate): Promise<AgentRow> {
  if (!before.verified_maker || after.verified_maker) return after;
  const successor = after.submitter_email === before.submitter_email ? null : after.submitter_email;
  return (await updateLockedAgent(ctx, await endMakerAccess(ctx, after), { submitter_email: successor })).after;
}
