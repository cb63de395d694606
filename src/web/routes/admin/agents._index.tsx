import { Plus, SearchX } from 'lucide';
import type { ReactNode } from 'react';
import { Link, redirect } from 'react-router';
import { changeMatching, selectMatching } from '~/features/operations/bulk/start-run';
import { listImports } from '~/features/operations/import/view-imports';
import { startEnrichment } from '~/features/research/enrichment/start-run';
import { countStarterAgents, removeStarterCatalogue } from '~/features/review/clean-up/remove-agents';
import { applyBulkAction } from '~/features/review/editing/bulk-action';
import { type AdminAgentList, listAgents } from '~/features/review/queue/list-agents';
import { FLAG_LABELS } from '~/shared/domain/catalog/flag';
import { parseInput } from '~/shared/domain/common/field-schemas';
import type { BulkRun } from '~/shared/domain/operations/bulk';
import { expectedSchema, listChangeSchema } from '~/shared/domain/operations/bulk-schemas';
import { HEALTH_LABELS } from '~/shared/domain/research/listing-health';
import { agentFilterSchema, type BulkAction, bulkActionSchema } from '~/shared/domain/review/review-schemas';
import { CAN_BE_UNDONE } from '~/shared/domain/site/bin';
import { countOf } from '~/shared/lib/text';
import { AgentRows } from '~/web/components/admin/agents/agent-rows';
import { SOURCE_FILTER } from '~/web/components/admin/agents/labels';
import { BulkRunList } from '~/web/components/admin/bulk/bulk-run-list';
import { ChangeAllForm } from '~/web/components/admin/bulk/change-all-form';
import { ConsequenceList } from '~/web/components/admin/consequence-list';
import { type Filter, FilterForm } from '~/web/components/admin/lists/filter-form';
import { privateMeta } from '~/web/lib/page-meta';
import { reloadWhenStale } from '~/web/lib/reload-when-stale';
import { describeSkipped, filtersOf } from '~/web/server/admin-lists.server';
import { recentBulkRuns, runNotice, undoPostedRun } from '~/web/server/bulk-runs.server';
import { type ActionReply, formAction, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { Icon } from '~/web/ui/icon';
import { PageHeader } from '~/web/ui/page-header';
import { CursorPagination, useLinkWith } from '~/web/ui/pagination';
import type { Route } from './+types/agents._index';

export const meta = privateMeta('All agents');

export const shouldRevalidate = reloadWhenStale;

const AGENTS_PER_PAGE = 50;
const IMPORTS_OFFERED = 30;

const FILTERS: Filter[] = [
  {
    name: 'status',
    label: 'Status',
    options: { '': 'Any status', approved: 'Approved', pending: 'Pending', rejected: 'Rejected' },
  },
  SOURCE_FILTER,
  { name: 'health', label: 'Health', options: { '': 'Any health', ...HEALTH_LABELS } },
  { name: 'editors_pick', label: 'Editor’s pick', options: { '': 'Any pick', true: 'Picked', false: 'Not picked' } },
  { name: 'archived', label: 'Archived', options: { '': 'Any listing', true: 'Archived', false: 'Not archived' } },
  { name: 'sensitive', label: 'Sensitive', options: { '': 'Any audience', true: 'Sensitive', false: 'Not sensitive' } },
  {
    name: 'missing',
    label: 'Missing',
    options: { '': 'Complete or not', category: 'No category', image: 'No image', facts: 'No facts', plan: 'No plan' },
  },
  { name: 'flag', label: 'Flag', options: { '': 'Flagged or not', any: 'Any flag', ...FLAG_LABELS } },
];

const DONE: Record<BulkAction, string> = {
  publish: 'published',
  unpublish: 'unpublished',
  pick: 'picked',
  unpick: 'no longer picked',
  archive: 'archived',
  unarchive: 'no longer archived',
  delete: 'deleted',
};

interface AgentsPage extends AdminAgentList {
  starters: number;
  isFiltered: boolean;
  tag: string | undefined;
  /** Names by id. */
  imports: Record<string, string>;
  runs: BulkRun[];
}

export async function loader(args: Route.LoaderArgs): Promise<AgentsPage> {
  const { ctx, admin } = adminVisitOf(args);
  const query = filtersOf(args);
  const filter = parseInput(agentFilterSchema, query);
  const runs = await recentBulkRuns(args);
  const { items: imports } = await listImports(ctx, admin, { limit: IMPORTS_OFFERED });
  const added = imports.filter(({ noun, created, state }) => noun === 'agent' && created > 0 && state !== 'undone');
  const page = await listAgents(ctx, admin, { ...filter, cursor: query.cursor, limit: AGENTS_PER_PAGE });
  return {
    ...page,
    starters: await countStarterAgents(ctx, admin),
    isFiltered: Object.keys(query).length > 0,
    tag: filter.tag,
    imports: Object.fromEntries(
      added.map(({ id, file_name, created_at }) => [id, `${file_name}, ${created_at.slice(0, 10)}`]),
    ),
    runs,
  };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction<object>(args, async ({ values, intent }) => {
    const { ctx, admin } = adminVisitOf(args);
    if (intent === 'remove-starters') {
      return { notice: { title: `Removed ${countOf(await removeStarterCatalogue(ctx, admin), 'starter agent')}` } };
    }
    if (intent === 'undo-run') return undoPostedRun(args, values);
    if (intent === 'change-all') {
      const matching = {
        filter: parseInput(agentFilterSchema, filtersOf(args)),
        ...parseInput(expectedSchema, values),
      };
      if (values.type === 'enrich') {
        const ids = await selectMatching(ctx, admin, matching);
        const { id } = await startEnrichment(ctx, admin, {
          ids,
          label: `${countOf(ids.length, 'agent')} chosen under All agents`,
        });
        return redirect(`/admin/enrichment/${id}`, 303);
      }
      return runNotice(await changeMatching(ctx, admin, { ...matching, change: parseInput(listChangeSchema, values) }));
    }
    if (intent !== 'bulk') throw unknownIntent(intent);
    const input = parseInput(bulkActionSchema, { ...values, action: values.change });
    const { count, skipped } = await applyBulkAction(ctx, admin, input);
    const title = `${countOf(count, 'agent')} ${DONE[input.action]}`;
    return { notice: { title, description: describeSkipped(skipped), tone: skipped.length > 0 ? 'info' : 'good' } };
  });

export default function AllAgents({ loaderData }: Route.ComponentProps): ReactNode {
  const { items, total, next_cursor, starters, isFiltered, tag, imports, runs } = loaderData;
  const importFilter = {
    name: 'import',
    label: 'Import',
    options: { '': 'Any import', ...imports, ...(starters > 0 && { starter: 'Starter catalogue' }) },
  };
  const linkWith = useLinkWith();
  return (
    <>
      <PageHeader
        title="All agents"
        description={
          tag && (
            <>
              With the tag “{tag}”.{' '}
              <Link to={linkWith('tag', null)} className="link">
                Show any tag
              </Link>
            </>
          )
        }
        actions={
          <>
            <div hidden={starters === 0}>
              <ActionButton
                fields={{ intent: 'remove-starters' }}
                confirm={{
                  title: 'Remove the starter catalogue?',
                  consequence: `This deletes the agents that the site came with, including any that you edited. ${CAN_BE_UNDONE}`,
                  details: <ConsequenceList of="starters" />,
                  label: 'Delete them',
                }}
              >
                Remove starter catalogue
              </ActionButton>
            </div>
            <ButtonLink to="/admin/agents/new" variant="primary">
              <Icon shape={Plus} /> Add agent
            </ButtonLink>
          </>
        }
      />
      <BulkRunList runs={runs} />
      <FilterForm search="Name, description, address or email" filters={[...FILTERS, importFilter]} keep={['tag']} />
      {total > 0 && <ChangeAllForm total={total} />}
      <div className="panel">
        <AgentRows agents={items} total={total} />
        {items.length === 0 && (
          <EmptyState
            icon={SearchX}
            title={isFiltered ? 'No agent matches' : 'There are no agents yet'}
            actions={
              isFiltered ? (
                <ButtonLink to="/admin/agents">Show all agents</ButtonLink>
              ) : (
                <ButtonLink to="/admin/import">Import a file</ButtonLink>
              )
            }
          >
            {isFiltered
              ? 'Try fewer filters, or part of the name.'
              : 'Add one by hand, import a list, or run the generator.'}
          </EmptyState>
        )}
      </div>
      <CursorPagination next={next_cursor} />
    </>
  );
}
