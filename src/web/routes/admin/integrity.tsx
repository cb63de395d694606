import { ShieldCheck } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { decideVoteGroup, discountChosenVotes } from '~/features/audience/integrity/decide-votes';
import { requestRecount } from '~/features/audience/integrity/recount';
import {
  heldGroupCount,
  listVoteGroups,
  type UncountedClicks,
  uncountedClicks,
  type VoteGroup,
} from '~/features/audience/integrity/vote-groups';
import { decideHeldReports, type HeldReport, listHeldReports } from '~/features/audience/problem-reports/held-reports';
import { chosenVotesSchema, groupDecisionSchema } from '~/shared/domain/audience/integrity-schemas';
import { VOTE_STATES, type VoteState } from '~/shared/domain/audience/ranking';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { adminAgentPath } from '~/shared/domain/common/paths';
import { countOf, formatCount } from '~/shared/lib/text';
import { DiscountForm } from '~/web/components/admin/integrity/discount-form';
import { HeldReports } from '~/web/components/admin/integrity/held-reports';
import { VoteGroupPanel } from '~/web/components/admin/integrity/vote-group';
import { LinkIfPermitted } from '~/web/components/admin/permitted';
import { privateMeta } from '~/web/lib/page-meta';
import { reloadWhenDecided } from '~/web/lib/reload-when-stale';
import { cursorOf } from '~/web/server/admin-lists.server';
import { type ActionReply, formAction, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf, queryOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { EmptyState } from '~/web/ui/empty-state';
import { PageHeader } from '~/web/ui/page-header';
import { CursorPagination } from '~/web/ui/pagination';
import { Panel } from '~/web/ui/panel';
import { Tabs } from '~/web/ui/tabs';
import type { Route } from './+types/integrity';

export const meta = privateMeta('Integrity');

export const shouldRevalidate = reloadWhenDecided;

const GROUPS_PER_PAGE = 10;

interface IntegrityData {
  state: VoteState | undefined;
  held: number;
  groups: { items: VoteGroup[]; next_cursor: string | null };
  reports: HeldReport[];
  clicks: UncountedClicks[];
}

export async function loader(args: Route.LoaderArgs): Promise<IntegrityData> {
  const { ctx, admin } = adminVisitOf(args);
  const query = queryOf(args);
  const state = VOTE_STATES.find((name) => name === query.get('state'));
  const cursor = cursorOf(args);
  return {
    state,
    held: await heldGroupCount(ctx),
    groups: await listVoteGroups(ctx, admin, { state, cursor, limit: GROUPS_PER_PAGE }),
    reports: await listHeldReports(ctx, admin),
    clicks: await uncountedClicks(ctx, admin),
  };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ intent, values }) => {
    const { ctx, admin } = adminVisitOf(args);
    switch (intent) {
      case 'decide':
        return { notice: { title: await decideVoteGroup(ctx, admin, parseInput(groupDecisionSchema, values)) } };
      case 'choose':
        return { notice: { title: await discountChosenVotes(ctx, admin, parseInput(chosenVotesSchema, values)) } };
      case 'recount':
        await requestRecount(ctx, admin);
        return { notice: { title: 'Totals are being recomputed' } };
      case 'release':
      case 'close': {
        const count = await decideHeldReports(ctx, admin, { ids: (values.ids ?? '').split(',', 100), action: intent });
        return { notice: { title: `${countOf(count, 'report')} ${intent}d` } };
      }
      default:
        throw unknownIntent(intent);
    }
  });

export default function Integrity({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { state, held, groups, reports, clicks } = loaderData;
  const tab = (label: string, shown?: VoteState) => ({
    label,
    to: shown ? `/admin/integrity?state=${shown}` : '/admin/integrity',
    current: state === shown,
  });
  return (
    <>
      <PageHeader
        title="Integrity"
        description="Held and discounted votes are kept, but are in no total and move no list. Days are UTC."
        actions={<ActionButton fields={{ intent: 'recount' }}>Recompute totals</ActionButton>}
      />
      <Tabs
        label="Groups of votes"
        className="mb-4"
        tabs={[
          tab('All'),
          { ...tab('Held', 'held'), count: held },
          tab('Discounted', 'discounted'),
          tab('Restored', 'counted'),
        ]}
      />
      <div className="space-y-4">
        {groups.items.length === 0 && (
          <div className="panel">
            <EmptyState icon={ShieldCheck} title={state ? 'No groups here' : 'No suspect votes'}>
              Bursts of votes wait here for your decision. See{' '}
              <Link to="/ranking" className="link">
                how ranking works
              </Link>
              .
            </EmptyState>
          </div>
        )}
        {groups.items.map((group) => (
          <VoteGroupPanel key={group.id} group={group} />
        ))}
        <CursorPagination next={groups.next_cursor} />
        <HeldReports reports={reports} />
        <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
          <DiscountForm result={actionData} />
          <ClickList agents={clicks} />
        </div>
      </div>
    </>
  );
}

function ClickList({ agents }: { agents: UncountedClicks[] }): ReactNode {
  return (
    <Panel title="Clicks that did not count" description="Repeats, scripts and crawlers in the last 7 days.">
      {agents.length === 0 && <p className="text-sm text-faint">There were none.</p>}
      <ul className="space-y-2 text-sm">
        {agents.map(({ id, name, clicks, raw_clicks }) => (
          <li key={id} className="flex justify-between gap-3">
            <LinkIfPermitted to={adminAgentPath(id)} className="truncate">
              {name}
            </LinkIfPermitted>
            <span className="shrink-0 text-soft tabular-nums">
              {formatCount(raw_clicks - clicks)} of {formatCount(raw_clicks)}
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
