import type { AgentRow } from '~/db/tables/catalog';
import type { RevisionRow } from '~/db/tables/review';
import { updateLockedAgent } from '~/features/catalog/agents/update-agent';
import { saveRepositoryActivity } from '~/features/catalog/details/save-repository-activity';
import { recordFactChanges } from '~/features/catalog/fact-history/fact-history';
import { proposeRevision } from '~/features/review/corrections/propose-revision';
import type { Context } from '~/platform/context';
import { detailNamesIn } from '~/shared/domain/catalog/details';
import type { Applied } from '~/shared/domain/research/enrichment';
import { appliedTo, factNamesIn, partsOf, type RevisionPart, withoutParts } from '~/shared/domain/review/revision';
import { type EnrichmentFindings, joinPatches, lacksLogo } from './sources/findings';

export interface Saved {
  applied: Applied | null;
  proposed: RevisionPart[] | null;
}

/** A name is replaced only while it is the one that was judged. Everything else is only ever filled in. */
function partsHeld(agent: AgentRow, asRead: AgentRow): RevisionPart[] {
  return [
    ...(agent.name === asRead.name ? [] : (['name'] as const)),
    ...(lacksLogo(agent) ? [] : (['image_url'] as const)),
    ...(agent.subscription_plan ? (['subscription_plan'] as const) : []),
    ...factNamesIn(agent.facts),
    ...detailNamesIn(agent.details),
  ];
}

/** Applies what is sure to a locked agent, and proposes the rest. `asRead` is the agent as it was when reading began. */
export async function applyFindings(
  ctx: Context,
  agent: AgentRow,
  asRead: AgentRow,
  { sure, imageId, proposal, repository }: EnrichmentFindings,
): Promise<Saved> {
  const revisions = await ctx.db
    .selectFrom('revisions')
    .selectAll()
    .where('agent_id', '=', agent.id)
    .where('state', 'in', ['open', 'rejected'])
    .execute();
  const partsIn = (test: (revision: RevisionRow) => boolean): RevisionPart[] =>
    revisions.filter(test).flatMap(({ patch }) => partsOf(patch));
  // Filling a part would make the maker's waiting word on it lapse.
  const taken = [
    ...partsHeld(agent, asRead),
    ...partsIn(({ origin, state }) => origin === 'maker' && state === 'open'),
  ];

  const patch = withoutParts(sure, taken);
  const image = patch.image_url ? { image_id: imageId } : {};
  const { after } = await updateLockedAgent(ctx, agent, { ...appliedTo(agent, patch), ...image });
  await recordFactChanges(ctx, agent, after);
  if (repository) await saveRepositoryActivity(ctx, agent.id, repository.activity);
  const figures = Boolean(repository?.activity && !agent.repository_activity);
  const isChanged = partsOf(patch).length > 0 || figures;
  const applied = isChanged ? { patch, figures, ...(patch.name && { formerName: agent.name }) } : null;

  // What has been proposed once, whether it waits or was turned down, is not proposed again.
  const asked = partsIn(({ origin }) => origin === proposal?.origin);
  const doubtful = withoutParts(proposal?.patch ?? {}, [...taken, ...asked]);
  if (!proposal || partsOf(doubtful).length === 0) return { applied, proposed: null };

  const { origin, notes } = proposal;
  const open = revisions.find((each) => each.origin === origin && each.state === 'open');
  await proposeRevision(ctx, {
    agentId: agent.id,
    origin,
    patch: joinPatches(doubtful, open?.patch),
    notes: {
      ...notes,
      warnings: [...(open?.notes.warnings ?? []), ...(notes.warnings ?? [])],
      doubted: { ...notes.doubted, ...open?.notes.doubted },
    },
  });
  return { applied, proposed: partsOf(doubtful) };
}
