import type { AgentRow } from '~/db/tables/catalog';
import type { RevisionRow } from '~/db/tables/review';
import { keepStanding } from '~/features/catalog/agents/address-standing';
import { changedFields } from '~/features/catalog/agents/changed-fields';
import { updateLockedAgent } from '~/features/catalog/agents/update-agent';
import { recordFactChanges } from '~/features/catalog/fact-history/fact-history';
import { skipRefused } from '~/features/review/queue/skip-refused';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import type { Context } from '~/platform/context';
import { newId } from '~/platform/ids';
import { requireVersion } from '~/platform/versions';
import { doubtedNames } from '~/shared/domain/review/doubts';
import type { Decision } from '~/shared/domain/review/review';
import type { DecisionInput } from '~/shared/domain/review/review-schemas';
import { appliedTo, partsOf, type RevisionPatch, valuesUnder, withoutParts } from '~/shared/domain/review/revision';
import { AppError } from '~/shared/lib/errors';
import { revisionVersion } from './list-revisions';
import { lockRevisions, readRevision } from './lock-revisions';

const GONE = 'This change has been replaced by a newer one, or its agent has been deleted.';
const CLOSED = {
  accepted: 'This change has already been accepted.',
  rejected: 'This change has already been rejected.',
  lapsed: 'This change no longer applies, because of what has happened to its agent since.',
};

/** Accepts or rejects open revisions. As with entries, one that cannot be decided is an error only on its own. */
export async function decideRevisions(ctx: Context, admin: Admin, input: DecisionInput): Promise<Decision> {
  requirePermission(admin, 'review.write');
  return ctx.transact(async () => {
    const found = await lockRevisions(ctx, 'id', input.ids);
    const gone = input.ids.filter((id) => !found.some((row) => row.id === id)).map((id) => ({ id, name: 'A change' }));
    const decisionId = newId();
    const outcome = await skipRefused([...gone, ...found], { alone: input.ids.length === 1 }, async ({ id }) => {
      const { revision, agent } = (await readRevision(ctx, id)) ?? {};
      if (!revision || !agent) throw new AppError('not_found', GONE);
      if (revision.state !== 'open') throw new AppError('conflict', CLOSED[revision.state]);
      requireVersion('proposal', revisionVersion(revision), input.versions?.[id]);

      const { patch, lapsed } = revision;
      const unticked = doubtedNames(revision.notes).filter((name) => !input.confirm?.[id]?.includes(name));
      const decided =
        input.verdict === 'approved'
          ? await accept(ctx, admin, agent, withoutParts(patch, [...(input.omit?.[id] ?? []), ...unticked]))
          : await reject(ctx, admin, agent, patch, input.reason ?? null);
      // Accepting changed the agent, which narrowed this revision too. The record keeps it as it was decided.
      await ctx.db
        .updateTable('revisions')
        .set({ ...decided, patch, lapsed, decision_id: decisionId, decided_at: ctx.now() })
        .where('id', '=', id)
        .execute();
    });
    return { id: decisionId, ...outcome };
  });
}

async function accept(
  ctx: Context,
  admin: Admin,
  agent: AgentRow,
  patch: RevisionPatch,
): Promise<Partial<RevisionRow>> {
  if (partsOf(patch).length === 0) throw new AppError('invalid', 'Tick at least one change, or reject them all.');
  const { before, after } = await updateLockedAgent(ctx, agent, appliedTo(agent, patch));
  await recordFactChanges(ctx, before, after);
  await recordAudit(ctx, admin, {
    action: 'revision.accept',
    summary: `Accepted a change to “${agent.name}”`,
    subjectId: agent.id,
    details: changedFields(before, after),
  });
  const image = before.image_id !== after.image_id && { image_id: before.image_id };
  return {
    state: 'accepted',
    replaced: { ...valuesUnder(before, patch), ...image, ...keepStanding({ before, after }) },
  };
}

async function reject(
  ctx: Context,
  admin: Admin,
  agent: AgentRow,
  patch: RevisionPatch,
  reason: string | null,
): Promise<Partial<RevisionRow>> {
  await recordAudit(ctx, admin, {
    action: 'revision.reject',
    summary: `Rejected a change to “${agent.name}”`,
    subjectId: agent.id,
    details: reason ? { reason } : {},
  });
  return { state: 'rejected', reason, replaced: valuesUnder(agent, patch) };
}
