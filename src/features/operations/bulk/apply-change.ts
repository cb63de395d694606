import type { AgentRow } from '~/db/tables/catalog';
import type { BulkFields, BulkItemRow, BulkRunRow, FlagRow } from '~/db/tables/clean-up';
import { keepStanding } from '~/features/catalog/agents/address-standing';
import { updateLockedAgent } from '~/features/catalog/agents/update-agent';
import { confirmTag } from '~/features/catalog/categories/automatic-tags';
import { changeFlags, requireStanding } from '~/features/research/flags/flag-rows';
import { mergeAgents } from '~/features/review/clean-up/merge-agents';
import { setStatus } from '~/features/review/queue/set-status';
import type { Admin } from '~/features/site/admin/admin';
import type { Context } from '~/platform/context';
import type { FlagKind } from '~/shared/domain/catalog/flag';
import { MAX_TAGS } from '~/shared/domain/common/limits';
import { tagSlug } from '~/shared/domain/common/slug';
import type { BulkChange } from '~/shared/domain/operations/bulk';
import { sameValue } from '~/shared/domain/review/revision';
import { AppError } from '~/shared/lib/errors';

/** One locked agent of a run. */
export interface BulkStep {
  admin: Admin;
  run: BulkRunRow;
  item: BulkItemRow;
  agent: AgentRow;
}

/** A maker reads these. */
const REJECTION_REASONS: Partial<Record<FlagKind, string>> = {
  adult: 'We do not list adult content.',
  gambling: 'We do not list gambling.',
};

/** Makes a run's change to one agent, and returns what an undo needs. A refusal comes before the first write. */
export async function applyChange(ctx: Context, step: BulkStep): Promise<Partial<BulkItemRow>> {
  const { run, item, agent } = step;
  const flag = item.change?.flag;
  if (flag) await requireStanding(ctx, flag, agent);
  if (flag && run.action.type === 'merge') return merge(ctx, step, flag);

  const wanted = fieldsFor(run.action, step);
  const fields = (Object.keys(wanted) as (keyof BulkFields)[]).filter(
    (field) => !sameValue(agent[field], wanted[field]),
  );
  if (run.action.type === 'tag') await confirmTag(ctx, [agent.id], tagSlug(run.action.tag));
  if (!flag && fields.length === 0) return { state: 'unchanged' };

  const after = await writeFields(ctx, step, wanted);
  if (flag) {
    const save: FlagRow[] = run.action.type === 'dismiss' ? [{ ...flag, state: 'dismissed' }] : [];
    await changeFlags(ctx, { remove: [flag], save });
  }
  const valuesIn = (row: AgentRow): BulkFields => Object.fromEntries(fields.map((field) => [field, row[field]]));
  const kept = keepStanding({ before: agent, after });
  return { state: 'changed', change: { flag, before: valuesIn(agent), after: valuesIn(after), ...kept } };
}

/** A new status is a decision like any other, with its audit row and its mail. */
async function writeFields(
  ctx: Context,
  { admin, run, agent }: BulkStep,
  { status, ...fields }: BulkFields,
): Promise<AgentRow> {
  const reason = 'kind' in run.action ? REJECTION_REASONS[run.action.kind] : undefined;
  const moved = status && status !== agent.status ? await setStatus(ctx, admin, agent, { status, reason }) : agent;
  return (await updateLockedAgent(ctx, moved, fields)).after;
}

function fieldsFor(action: BulkChange, { agent, item }: BulkStep): BulkFields {
  switch (action.type) {
    case 'tag':
      if (agent.tags.some((tag) => tagSlug(tag) === tagSlug(action.tag))) return {};
      if (agent.tags.length >= MAX_TAGS) throw new AppError('unprocessable', `It has ${MAX_TAGS} tags already`);
      return { tags: [...agent.tags, action.tag] };
    case 'untag':
      return { tags: agent.tags.filter((tag) => tagSlug(tag) !== tagSlug(action.tag)) };
    case 'set_plan':
      return { subscription_plan: action.plan };
    case 'archive':
    case 'unarchive':
      return { archived: action.type === 'archive' };
    case 'reject':
      return { status: 'rejected' };
    case 'mark_sensitive':
      return { sensitive: true };
    case 'use_plain_address':
      return { run_url: item.change?.flag?.plain_url ?? item.change?.followedTo ?? agent.run_url };
    default:
      return {};
  }
}

async function merge(ctx: Context, { admin, run, agent }: BulkStep, flag: FlagRow): Promise<Partial<BulkItemRow>> {
  // The run's duplicates go to the bin together, under its id, which is where an undo finds them.
  const deletion = { id: run.id, summary: 'Duplicates merged from the clean-up queue', actor: run.actor };
  await mergeAgents(ctx, admin, { keep: flag.basis, duplicate: agent.id }, deletion);
  return {
    state: 'changed',
    change: { flag, before: { status: agent.status, slug: agent.slug }, after: { status: 'pending' } },
  };
}
