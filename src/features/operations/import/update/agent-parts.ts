import type { AgentRow } from '~/db/tables/catalog';
import { changedFields } from '~/features/catalog/agents/changed-fields';
import { type AgentPatch, type AgentUpdate, updateLockedAgent } from '~/features/catalog/agents/update-agent';
import { recordFactChanges } from '~/features/catalog/fact-history/fact-history';
import { endAccessWithMark } from '~/features/review/claims/end-maker-access';
import { recordAuditAs } from '~/features/site/audit/record-audit';
import type { Context } from '~/platform/context';
import { type Details, writtenValue } from '~/shared/domain/catalog/details';
import type { RowResult } from '~/shared/domain/operations/import';
import { sameValue } from '~/shared/domain/review/revision';

/** Values by field, or by `facts.NAME` and `details.NAME`, so that each can change, and change back, alone. */
export type Parts = Record<string, unknown>;

export function valueOfPart(agent: AgentRow, part: string): unknown {
  const [field, name] = part.split('.') as [keyof AgentRow, string?];
  return (name ? (agent[field] as Parts)[name] : agent[field]) ?? null;
}

/** Facts and details are compared by value, so one that is unchanged keeps its receipt. */
export function hasPart(agent: AgentRow, part: string, value: unknown): boolean {
  if (!part.includes('.')) return sameValue(valueOfPart(agent, part), value);
  const written = (fact: unknown): string => writtenValue((fact as Details[keyof Details] | null)?.value);
  return written(valueOfPart(agent, part)) === written(value);
}

function patchOf(agent: AgentRow, parts: Parts): AgentPatch {
  const patch: Parts = { facts: { ...agent.facts }, details: { ...agent.details } };
  for (const [part, value] of Object.entries(parts)) {
    const [field, name] = part.split('.') as [string, string?];
    if (!name) patch[field] = value;
    else if (value) (patch[field] as Parts)[name] = value;
    else delete (patch[field] as Parts)[name];
  }
  return { ...(parts.status !== undefined && { rejection_reason: null }), ...patch };
}

/** What an update cleared although no cell named it. Empty where it cleared nothing. */
export function keepDisplaced({ before, after }: AgentUpdate): Pick<RowResult, 'displaced'> {
  const { rejection_reason, image_id } = before;
  const displaced = {
    ...(rejection_reason && !after.rejection_reason && { rejection_reason }),
    ...(image_id && !after.image_id && { image_id }),
  };
  return Object.keys(displaced).length > 0 ? { displaced } : {};
}

/** For an undo: each displaced value returns only with the part that displaced it. */
export function withDisplaced(parts: Parts, { rejection_reason, image_id }: RowResult['displaced'] = {}): Parts {
  return {
    ...parts,
    ...('status' in parts && rejection_reason && { rejection_reason }),
    ...('image_url' in parts && image_id && { image_id }),
  };
}

/** Changes a locked agent as an editor would, but mails nobody. It refuses with an `AppError` before it writes. */
export async function writeParts(ctx: Context, agent: AgentRow, parts: Parts, actor: string): Promise<AgentUpdate> {
  const after = await endAccessWithMark(ctx, await updateLockedAgent(ctx, agent, patchOf(agent, parts)));
  await recordFactChanges(ctx, agent, after);
  await recordAuditAs(ctx, actor, {
    action: 'agent.edit',
    summary: `Edited “${after.name}” through an import`,
    subjectId: agent.id,
    details: {
      ...changedFields(agent, after),
      ...(agent.status !== after.status && { status: { from: agent.status, to: after.status } }),
    },
  });
  return { before: agent, after };
}

/** The parts whose change can be refused. */
export const REFUSABLE = ['status', 'run_url', 'url', 'slug'];

class RolledBack extends Error {}

/** For a preview: refuses as `writeParts` would, and writes nothing. */
export async function tryParts(ctx: Context, agent: AgentRow, parts: Parts): Promise<void> {
  if (!REFUSABLE.some((field) => field in parts)) return;
  await ctx
    .transact(async () => {
      await updateLockedAgent(ctx, agent, patchOf(agent, parts));
      throw new RolledBack();
    })
    .catch((error: unknown) => {
      if (!(error instanceof RolledBack)) throw error;
    });
}
