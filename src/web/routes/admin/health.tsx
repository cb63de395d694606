import { HeartPulse } from 'lucide';
import type { ReactNode } from 'react';
import { dismissReports } from '~/features/audience/problem-reports/grouped-reports';
import { ifAgentUnchanged } from '~/features/catalog/agents/if-agent-unchanged';
import { type HealthList, listHealth } from '~/features/research/listing-checks/health-list';
import { healthVersion } from '~/features/research/listing-checks/health-version';
import {
  acceptMove,
  answerRename,
  confirmFacts,
  overruleCheck,
  setArchived,
  withdrawOverruling,
} from '~/features/research/listing-checks/resolve-listing';
import type { Admin } from '~/features/site/admin/admin';
import { saveSettingAsAdmin } from '~/features/site/settings/settings';
import { switchesSetting } from '~/features/site/settings/switches';
import type { Context } from '~/platform/context';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { PAGE_SIZE } from '~/shared/domain/common/limits';
import { HEALTH_LABELS, HEALTH_VIEWS, type HealthView } from '~/shared/domain/research/listing-health';
import {
  type HealthAction,
  healthActionSchema,
  healthQuerySchema,
} from '~/shared/domain/research/listing-health-schemas';
import { formatCount } from '~/shared/lib/text';
import { CheckerNotice } from '~/web/components/admin/health/checker-notice';
import { HealthRow } from '~/web/components/admin/health/health-row';
import { DecisionList } from '~/web/components/admin/lists/decision-list';
import { IfPermitted } from '~/web/components/admin/permitted';
import type { Notice } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import { reloadWhenDecided } from '~/web/lib/reload-when-stale';
import { checkWithNotice } from '~/web/server/check-now.server';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { adminVisitOf, queryOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { EmptyState } from '~/web/ui/empty-state';
import { FormResult } from '~/web/ui/form-result';
import { PageHeader } from '~/web/ui/page-header';
import { Pagination } from '~/web/ui/pagination';
import { Panel, Stat } from '~/web/ui/panel';
import { Tabs } from '~/web/ui/tabs';
import { RelativeTime } from '~/web/ui/time';
import type { Route } from './+types/health';

const VIEWS: Record<HealthView, [label: string, holds: string]> = {
  attention: [
    'Needs attention',
    'Dead, hijacked, moved and renamed listings show here, with changed facts and visitors’ reports.',
  ],
  taken_over: ['Taken over', 'A listing shows here when its domain is parked, for sale or now another product’s.'],
  down: ['Down', 'A listing shows here after three failed checks over at least two days.'],
  moved: ['Moved', 'A listing shows here when it redirects for good to a new site.'],
  identity: ['Same product?', 'A listing shows here when its page has a new name, or may be another product’s.'],
  facts: ['Facts', 'A listing shows here when a fact’s quote has left its page.'],
  reports: ['Reports', 'Visitors’ reports show here, grouped by agent and kind.'],
  unsure: ['Unsure', 'A listing shows here when its site keeps the checker out, or has just begun to fail.'],
  closing: ['Closing', 'A listing shows here when its maker announces its end, or its repository is archived.'],
  overruled: ['Overruled', 'Your own verdicts show here. Each stands until the page changes.'],
  archived: ['Archived', 'An archived agent keeps its page and leaves the lists.'],
};

export const meta = privateMeta('Listing health');

export const shouldRevalidate = reloadWhenDecided;

export async function loader(args: Route.LoaderArgs): Promise<HealthList & { view: HealthView }> {
  const { ctx, admin } = adminVisitOf(args);
  const query = parseInput(healthQuerySchema, Object.fromEntries(queryOf(args)));
  return { ...(await listHealth(ctx, admin, query)), view: query.view };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values }) => {
    const { ctx, admin } = adminVisitOf(args);
    const input = parseInput(healthActionSchema, values);
    const act = (): Promise<Notice> => perform(ctx, admin, input);
    return { notice: await ('version' in input ? ifAgentUnchanged(ctx, input, act, healthVersion) : act()) };
  });

async function perform(ctx: Context, admin: Admin, input: HealthAction): Promise<Notice> {
  switch (input.intent) {
    case 'switch':
      await saveSettingAsAdmin(ctx, admin, switchesSetting, { listing_checks: input.on });
      return { title: input.on ? 'Listing checks are on' : 'Listing checks are off' };
    case 'check':
      return checkWithNotice(ctx, admin, input.id);
    case 'overrule':
      await overruleCheck(ctx, admin, input);
      return { title: `Marked as ${HEALTH_LABELS[input.health]}`, description: 'This stands until the page changes.' };
    case 'withdraw':
      await withdrawOverruling(ctx, admin, input.id);
      return { title: 'The next check decides' };
    case 'archive':
      await setArchived(ctx, admin, { id: input.id, archived: true });
      return { title: 'Archived', description: 'Its page stays, and it has left the lists.' };
    case 'unarchive':
      await setArchived(ctx, admin, { id: input.id, archived: false });
      return { title: 'Listed again' };
    case 'move':
      await acceptMove(ctx, admin, input);
      return { title: 'Address updated' };
    case 'rename':
      await answerRename(ctx, admin, input);
      return { title: input.accept ? `Renamed to ${input.name}` : 'Name kept' };
    case 'confirm-facts':
      await confirmFacts(ctx, admin, input.id);
      return { title: 'Facts confirmed', description: 'They now show as an editor’s word, without a quote.' };
    case 'dismiss':
      await dismissReports(ctx, admin, input);
      return { title: 'Reports closed' };
  }
}

export default function ListingHealth({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { checker, totals, counts, items, page, view } = loaderData;
  const isOff = checker.state === 'off';
  const tabs = HEALTH_VIEWS.filter((each) => each === 'attention' || each === view || counts[each] > 0).map((each) => ({
    label: VIEWS[each][0],
    to: each === 'attention' ? '/admin/health' : `/admin/health?view=${each}`,
    current: each === view,
    count: counts[each],
  }));

  return (
    <>
      <PageHeader
        title="Listing health"
        description={
          <>
            Whether each published agent is still there, and still what its listing says.{' '}
            {!isOff && checker.ran_at && (
              <>
                The checker last ran <RelativeTime at={checker.ran_at} />.
              </>
            )}
          </>
        }
        actions={
          <IfPermitted to="settings.write">
            <ActionButton fields={{ intent: 'switch', on: String(isOff) }} variant={isOff ? 'primary' : 'secondary'}>
              {isOff ? 'Turn checks on' : 'Turn checks off'}
            </ActionButton>
          </IfPermitted>
        }
      />
      <div className="space-y-5">
        <FormResult result={actionData} />
        <CheckerNotice checker={checker} />
        <dl className="grid grid-cols-2 gap-3 lg:grid-cols-4">
          <Stat label="Working" value={formatCount(totals.ok + totals.moved)} />
          <Stat label="Down or taken over" value={formatCount(totals.down + totals.taken_over)} />
          <Stat label="Unsure" value={formatCount(totals.unsure)} />
          <Stat label="Not checked yet" value={formatCount(totals.unchecked)} />
        </dl>
        <Tabs label="Lists" tabs={tabs} />
        <Panel flush>
          {items.length === 0 ? (
            <EmptyState icon={HeartPulse} title={view === 'attention' ? 'Nothing needs attention' : 'Nothing here'}>
              {VIEWS[view][1]}
            </EmptyState>
          ) : (
            <DecisionList>
              {items.map((item) => (
                <HealthRow key={item.agent.id} item={item} />
              ))}
            </DecisionList>
          )}
        </Panel>
      </div>
      <Pagination page={page} total={counts[view]} pageSize={PAGE_SIZE} />
    </>
  );
}
