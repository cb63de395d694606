import { keepStanding } from '~/features/catalog/agents/address-standing';
import { addToLaterBatch } from '~/features/catalog/agents/batches';
import { lockCatalogue } from '~/features/catalog/agents/duplicate-keys';
import type { SourceRow } from '~/features/operations/import/formats/list';
import { getImport } from '~/features/operations/import/import-records';
import { RowProblem } from '~/features/operations/import/row-values';
import type { ImportRun } from '~/features/operations/import/save-agents';
import type { Context } from '~/platform/context';
import type { ListKind, RowResult } from '~/shared/domain/operations/import';
import { AppError } from '~/shared/lib/errors';
import { after, SECOND } from '~/shared/lib/time';
import { hasPart, keepDisplaced, type Parts, tryParts, valueOfPart, writeParts } from './agent-parts';
import { agentFinder, type Match } from './find-updated';
import { type UpdateDraft, untouchedTexts } from './read-update';

/**
 * Writes each row to the agent that it is about. A row that is about none has no result here, and may be a new agent.
 * Unless this is a dry run, call it in a transaction.
 */
export async function updateAgents(
  ctx: Context,
  run: ImportRun,
  kind: ListKind,
  drafts: readonly UpdateDraft[],
): Promise<Map<SourceRow, RowResult>> {
  if (run.importId) await lockCatalogue(ctx);
  const actor = run.importId && (await getImport(ctx, run.importId)).actor;
  const find = await agentFinder(ctx, kind, drafts);
  const results = new Map<SourceRow, RowResult>();
  const listed: string[] = [];

  async function update(draft: UpdateDraft, { agent, by }: Match): Promise<RowResult> {
    const known = { row: draft.source.row, name: agent.name, slug: agent.slug };
    // Were the last row to win, a file that repeats an agent would change it on every import.
    if (run.updated.has(agent.slug) || (run.importId && agent.batch === run.importId)) {
      return { ...known, outcome: 'duplicate', reason: `Same ${by} as an earlier row` };
    }
    run.updated.add(agent.slug);
    listed.push(agent.id);

    const parts = changedParts(draft, { agent, by }, run);
    const warnings = [...new Set(draft.values.warnings)];
    if (Object.keys(parts).length === 0) {
      const reason = warnings.join('. ') || `Same ${by} as “${agent.name}”, with nothing new`;
      return { ...known, outcome: 'duplicate', reason, ...(warnings.length > 0 && { warned: true }) };
    }
    if (draft.exportedState && agent.updated_at > after(draft.exportedState, SECOND)) {
      warnings.push('The agent has changed since the file was exported');
    }
    if (!actor) await tryParts(ctx, agent, parts);
    const written = actor ? await writeParts(ctx, agent, parts, actor) : undefined;
    const slug = String(parts.slug ?? agent.slug);
    run.updated.add(slug);
    const changes = Object.entries(parts).map(([field, to]) => ({ field, from: valueOfPart(agent, field), to }));
    const reason = warnings.join('. ');
    return {
      ...known,
      slug,
      outcome: 'updated',
      agent_id: agent.id,
      changes,
      ...(written && { ...keepStanding(written), ...keepDisplaced(written) }),
      ...(reason && { reason }),
    };
  }

  for (const draft of drafts) {
    let match: Match | undefined;
    try {
      match = find(draft);
      if (match) results.set(draft.source, await update(draft, match));
    } catch (error) {
      if (!(error instanceof RowProblem || (error instanceof AppError && error.status < 500))) throw error;
      const name = match?.agent.name ?? draft.keys.name ?? '';
      results.set(draft.source, { row: draft.source.row, name, outcome: 'rejected', reason: error.message });
    }
  }
  if (run.importId) await addToLaterBatch(ctx, run.importId, listed);
  return results;
}

function changedParts(draft: UpdateDraft, { agent, by }: Match, { matchTags }: ImportRun): Parts {
  const { tags } = draft.parts as { tags?: string[] };
  // What found the agent is the same but for its spelling, and only an id says that a slug is one of ours.
  const kept = [...untouchedTexts(draft, agent), by === 'URL' && 'run_url', by !== 'id' && 'slug'];
  const parts = Object.entries({ ...draft.parts, ...(tags && { tags: matchTags(tags, agent.tags) }) });
  return Object.fromEntries(parts.filter(([part, value]) => !kept.includes(part) && !hasPart(agent, part, value)));
}
