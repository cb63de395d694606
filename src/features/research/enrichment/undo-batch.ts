import type { AgentRow } from '~/db/tables/catalog';
import type { EnrichmentItemRow, EnrichmentRunRow } from '~/db/tables/enrichment';
import { lockAgent } from '~/features/catalog/agents/get-agent';
import { updateLockedAgent } from '~/features/catalog/agents/update-agent';
import { narrowRevision, openRevisionsOf } from '~/features/catalog/agents/waiting-revisions';
import { undoCategorising } from '~/features/catalog/categorise/undo-categorising';
import { saveRepositoryActivity } from '~/features/catalog/details/save-repository-activity';
import { forgetFactChanges } from '~/features/catalog/fact-history/forget-fact-changes';
import type { Context } from '~/platform/context';
import type { Applied } from '~/shared/domain/research/enrichment';
import {
  appliedTo,
  changesTo,
  factNamesIn,
  partsOf,
  type RevisionPatch,
  valuesUnder,
  withoutParts,
} from '~/shared/domain/review/revision';
import { before, MINUTE } from '~/shared/lib/time';
import { moveRun } from './run-state';
import { itemKey } from './save-item';

const BATCH_SIZE = 200;

/** Takes back some of what a run did, and tells whether there is more. */
export async function undoBatch(ctx: Context, run: EnrichmentRunRow, signal: AbortSignal): Promise<boolean> {
  const items = await ctx.db
    .selectFrom('enrichment_items')
    .selectAll()
    .where('run_id', '=', run.id)
    .where('outcome', 'in', ['changed', 'proposed'])
    .limit(BATCH_SIZE)
    .execute();
  for (const item of items) {
    signal.throwIfAborted();
    await ctx.transact(() => undoItem(ctx, item));
  }
  if (items.length > 0) return moveRun(ctx, run.id, ['undoing'], {});

  if (run.category_run) await undoCategorising(ctx, run.category_run, signal);
  await moveRun(ctx, run.id, ['undoing'], { state: 'undone' });
  return false;
}

async function undoItem(ctx: Context, item: EnrichmentItemRow): Promise<void> {
  const { agent_id, applied, proposed, done_at } = item;
  const agent = await lockAgent(ctx, agent_id);
  if (applied) {
    const former = formerValues(agent, applied);
    await updateLockedAgent(ctx, agent, appliedTo(agent, former));
    await forgetFactChanges(ctx, agent_id, factNamesIn(former.facts), before(done_at ?? ctx.now(), MINUTE));
  }
  if (applied?.figures) {
    await saveRepositoryActivity(ctx, agent_id, null);
    await ctx.db
      .updateTable('enrichment_readings')
      .set({ undone: true })
      .where((eb) => eb.and({ agent_id, step: 'repository' }))
      .execute();
  }
  for (const revision of proposed ? await openRevisionsOf(ctx, agent_id) : []) {
    if (revision.origin !== (item.step === 'model' ? 'reader' : 'enrichment')) continue;
    const patch = withoutParts(revision.patch, proposed ?? []);
    await narrowRevision(ctx, revision, { patch, lapsed: withoutParts(revision.patch, partsOf(patch)) });
  }
  await ctx.db
    .updateTable('enrichment_items')
    .set({ outcome: 'undone' })
    .where((eb) => eb.and(itemKey(item)))
    .execute();
}

/** What the parts held before, for those that still hold what the run wrote. */
function formerValues(agent: AgentRow, { patch, formerName }: Applied): RevisionPatch {
  // A check's doubt about a quote is nobody's edit.
  const undoubted = Object.entries(agent.facts).map(([name, fact]) => [name, { ...fact, may_have_changed: false }]);
  const edited = partsOf(changesTo({ ...agent, facts: Object.fromEntries(undoubted) }, patch));
  const blank = { name: formerName ?? agent.name, image_url: null, subscription_plan: null, facts: {}, details: {} };
  return valuesUnder({ ...agent, ...blank }, withoutParts(patch, edited));
}
