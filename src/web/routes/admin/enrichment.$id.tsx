import { WandSparkles } from 'lucide';
import type { ReactNode } from 'react';
import { controlRun } from '~/features/research/enrichment/control-run';
import {
  describeRun,
  type EnrichmentReport,
  listItems,
  type ShownItem,
} from '~/features/research/enrichment/view-runs';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { PAGE_SIZE } from '~/shared/domain/common/limits';
import { ITEM_VIEWS, type ItemView } from '~/shared/domain/research/enrichment';
import { runActionSchema, runQuerySchema } from '~/shared/domain/research/enrichment-schemas';
import { countOf } from '~/shared/lib/text';
import { ItemTable } from '~/web/components/admin/enrichment/item-table';
import { RunControls } from '~/web/components/admin/enrichment/run-controls';
import { StateBadge } from '~/web/components/admin/enrichment/state-badge';
import { StepBar } from '~/web/components/admin/enrichment/step-bar';
import { privateMeta } from '~/web/lib/page-meta';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { adminVisitOf, queryOf } from '~/web/server/visit.server';
import { Alert } from '~/web/ui/alert';
import { ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { FormResult } from '~/web/ui/form-result';
import { PageHeader } from '~/web/ui/page-header';
import { Pagination } from '~/web/ui/pagination';
import { Panel } from '~/web/ui/panel';
import { Tabs } from '~/web/ui/tabs';
import { RelativeTime } from '~/web/ui/time';
import { useRefresh } from '~/web/ui/use-refresh';
import type { Route } from './+types/enrichment.$id';

const VIEWS: Record<ItemView, [label: string, holds: string]> = {
  changed: ['Filled in', 'A listing shows here when the run gives it something that it lacked.'],
  proposed: ['Proposed', 'What is not sure waits in the review queue, and shows here.'],
  failed: ['Not read', 'A listing shows here when its site is down, keeps us out, or is not plainly the product’s.'],
};

export const meta = privateMeta('Enrichment');

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ run: EnrichmentReport; items: ShownItem[]; view: ItemView; page: number }> {
  const { ctx, admin } = adminVisitOf(args);
  const { id } = args.params;
  const query = parseInput(runQuerySchema, Object.fromEntries(queryOf(args)));
  return { run: await describeRun(ctx, admin, id), items: await listItems(ctx, admin, { id, ...query }), ...query };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values }) => {
    const { ctx, admin } = adminVisitOf(args);
    await controlRun(ctx, admin, args.params.id, parseInput(runActionSchema, values).intent);
    return {};
  });

export default function EnrichmentRun({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { run, items, view, page } = loaderData;
  const { state } = run;
  const isBusy = state === 'running' || state === 'undoing';
  useRefresh(isBusy ? 2000 : null);
  const tabs = ITEM_VIEWS.map((each) => ({
    label: VIEWS[each][0],
    to: `/admin/enrichment/${run.id}?view=${each}`,
    current: each === view,
    count: run.counts[each],
  }));

  return (
    <>
      <PageHeader
        title={run.label}
        crumbs={[{ label: 'Enrichment', to: '/admin/enrichment' }, { label: run.label }]}
        description={
          <>
            {countOf(run.listings, 'listing')}, started by {run.actor} <RelativeTime at={run.created_at} />.
            {run.tokens > 0 && ` It has used ${countOf(run.tokens, 'token')}.`}
          </>
        }
        actions={
          <>
            <StateBadge state={state} />
            <RunControls state={state} />
          </>
        }
      />
      <div className="space-y-5">
        <FormResult result={actionData} />
        {isBusy && <p className="without-js text-sm text-soft">Reload this page to see how far it has come.</p>}
        {run.note && (
          <Alert tone="warn" title="This run has paused">
            {run.note}
          </Alert>
        )}
        {state === 'undoing' && <Alert title="Taking back what this run did…" />}
        {state === 'undone' && <Alert title="This run was undone.">These lists show what it had done.</Alert>}
        {run.steps.length > 0 && (
          <Panel>
            <div className="space-y-4">
              {run.steps.map((progress) => (
                <StepBar key={progress.step} progress={progress} isRunning={state === 'running'} />
              ))}
              {state === 'running' && (
                <p className="text-[0.8125rem] text-faint">
                  It carries on if you leave this page, and after a restart.
                </p>
              )}
            </div>
          </Panel>
        )}
        <Tabs label="Lists" tabs={tabs} />
        {view === 'proposed' && items.length > 0 && state !== 'undone' && (
          <ButtonLink to="/admin/review">Open the review queue</ButtonLink>
        )}
        <Panel flush>
          {items.length === 0 ? (
            <EmptyState icon={WandSparkles} title="Nothing here">
              {VIEWS[view][1]}
            </EmptyState>
          ) : (
            <ItemTable items={items} view={view} />
          )}
        </Panel>
      </div>
      <Pagination page={page} total={run.counts[view]} pageSize={PAGE_SIZE} />
    </>
  );
}
