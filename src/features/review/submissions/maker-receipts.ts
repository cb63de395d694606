import type { AgentRow } from '~/db/tables/catalog';
import { lockAgent } from '~/features/catalog/agents/get-agent';
import { updateLockedAgent } from '~/features/catalog/agents/update-agent';
import { openRevisionsOf } from '~/features/catalog/agents/waiting-revisions';
import { mayFetchForEntries } from '~/features/site/settings/may-fetch-for-entries';
import type { Context } from '~/platform/context';
import { enqueue, type Job } from '~/platform/jobs/job';
import type { Fact } from '~/shared/domain/catalog/facts';
import { appliedTo, combinePatches, type RevisionPatch, sameValue } from '~/shared/domain/review/revision';
import type { Known } from '~/shared/domain/review/statements';

export const makerReceiptsJob: Job<{ agentId: string }> = { name: 'submissions.find-receipts', maxAttempts: 3 };

/** Those of some facts and details that pass a test. */
function picked(
  { facts = {}, details = {} }: RevisionPatch,
  passes: (fact: Fact<unknown>, group: keyof Known, name: string) => boolean,
): Known {
  const of = (group: keyof Known, all: Record<string, Fact<unknown> | null>): object =>
    Object.fromEntries(Object.entries(all).filter(([name, fact]) => fact && passes(fact, group, name)));
  return { facts: of('facts', facts), details: of('details', details) };
}

const unbackedIn = (said: RevisionPatch): Known => picked(said, ({ origin, quote }) => origin === 'maker' && !quote);
const isEmpty = ({ facts, details }: Known): boolean => Object.keys({ ...facts, ...details }).length === 0;

/** Has the maker's own pages read for what they have stated, where the owner allows fetching. */
export async function requestReceipts(ctx: Context, agentId: string, stated: Known): Promise<void> {
  if (isEmpty(unbackedIn(stated)) || !(await mayFetchForEntries(ctx))) return;
  await enqueue(ctx, makerReceiptsJob, { agentId }, { key: agentId });
}

/** A maker's words that wait for review: a pending entry, or the open correction to a published one. */
async function waitingWords(ctx: Context, agent: AgentRow): Promise<{ id?: string; patch: RevisionPatch }> {
  if (agent.status === 'pending') return { patch: { facts: agent.facts, details: agent.details } };
  return (await openRevisionsOf(ctx, agent.id)).find(({ origin }) => origin === 'maker') ?? { patch: {} };
}

/** What waits for review with no receipt, and the listing as it would be. Null where nothing does. */
export async function unbackedStatements(
  ctx: Context,
  agentId: string,
): Promise<{ listing: AgentRow; unbacked: Known } | null> {
  const agent = await ctx.db.selectFrom('agents').selectAll().where('id', '=', agentId).executeTakeFirst();
  if (!agent) return null;
  const { patch } = await waitingWords(ctx, agent);
  const unbacked = unbackedIn(patch);
  return isEmpty(unbacked) ? null : { listing: { ...agent, ...appliedTo(agent, patch) }, unbacked };
}

/** Adds receipts only to words that still wait, and are still the same, so that no quote is published unreviewed. */
export function attachReceipts(ctx: Context, agentId: string, backed: Known): Promise<void> {
  return ctx.transact(async () => {
    const agent = await lockAgent(ctx, agentId);
    const { id, patch } = await waitingWords(ctx, agent);
    const waiting: Record<keyof Known, Partial<Record<string, Fact<unknown>>>> = unbackedIn(patch);
    const current = picked(backed, ({ value }, group, name) => sameValue(value, waiting[group][name]?.value));
    if (isEmpty(current)) return;
    if (id) {
      await ctx.db
        .updateTable('revisions')
        .set({ patch: combinePatches(patch, current) })
        .where('id', '=', id)
        .execute();
    } else {
      await updateLockedAgent(ctx, agent, appliedTo(agent, current));
    }
  });
}
