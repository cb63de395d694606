import { CircleCheck, RefreshCw } from 'lucide';
import type { ReactNode } from 'react';
import { decideFlags } from '~/features/operations/bulk/start-run';
import { countFlags, type FlagGroup as Group, readFlagGroup } from '~/features/research/flags/flag-queue';
import { askForFreshLook, isLookUnderWay } from '~/features/research/flags/keep-flags-current';
import {
  FLAG_KINDS,
  FLAG_LABELS,
  FLAGS_PER_PAGE,
  type FlagCounts,
  type FlagKind,
  totalFlags,
} from '~/shared/domain/catalog/flag';
import { parseInput } from '~/shared/domain/common/field-schemas';
import type { BulkRun } from '~/shared/domain/operations/bulk';
import { flagDecisionSchema, flagPageSchema } from '~/shared/domain/operations/bulk-schemas';
import { BulkRunList } from '~/web/components/admin/bulk/bulk-run-list';
import { FlagGroupPanel } from '~/web/components/admin/clean-up/flag-group';
import { privateMeta } from '~/web/lib/page-meta';
import { reloadWhenDecided } from '~/web/lib/reload-when-stale';
import { filtersOf } from '~/web/server/admin-lists.server';
import { recentBulkRuns, runNotice, undoPostedRun } from '~/web/server/bulk-runs.server';
import { type ActionReply, formAction, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { Icon } from '~/web/ui/icon';
import { PageHeader } from '~/web/ui/page-header';
import { Pagination } from '~/web/ui/pagination';
import { Tabs } from '~/web/ui/tabs';
import { useRefresh } from '~/web/ui/use-refresh';
import type { Route } from './+types/clean-up';

export const meta = privateMeta('Clean-up');

export const shouldRevalidate = reloadWhenDecided;

const REFRESH_MS = 2000;

interface CleanUpPage {
  counts: FlagCounts;
  kind: FlagKind;
  page: number;
  group: Group;
  runs: BulkRun[];
  isLooking: boolean;
}

export async function loader(args: Route.LoaderArgs): Promise<CleanUpPage> {
  const { ctx, admin } = adminVisitOf(args);
  const asked = parseInput(flagPageSchema, filtersOf(args));
  // Read first, so that a run shown as done is never beside the flags that it has answered.
  const runs = await recentBulkRuns(args);
  const isLooking = await isLookUnderWay(ctx);
  const counts = await countFlags(ctx);
  const kind = asked.kind ?? FLAG_KINDS.find((one) => counts[one] > 0) ?? FLAG_KINDS[0];
  const page = Math.max(1, Math.min(asked.page, Math.ceil(counts[kind] / FLAGS_PER_PAGE)));
  return { counts, kind, page, group: await readFlagGroup(ctx, admin, { kind, page }), runs, isLooking };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values, intent }) => {
    const { ctx, admin } = adminVisitOf(args);
    if (intent === 'decide') return runNotice(await decideFlags(ctx, admin, parseInput(flagDecisionSchema, values)));
    if (intent === 'undo-run') return undoPostedRun(args, values);
    if (intent !== 'look') throw unknownIntent(intent);
    await askForFreshLook(ctx, admin);
    return { notice: { title: 'Looking at every listing again' } };
  });

export default function CleanUp({ loaderData }: Route.ComponentProps): ReactNode {
  const { counts, kind, page, group, runs, isLooking } = loaderData;
  useRefresh(isLooking ? REFRESH_MS : null);
  const next = FLAG_KINDS.find((one) => counts[one] > 0);
  const tabs = FLAG_KINDS.map((one) => ({
    label: FLAG_LABELS[one],
    to: `/admin/clean-up?kind=${one}`,
    current: one === kind,
    count: counts[one],
  }));
  return (
    <>
      <PageHeader
        title="Clean-up"
        description="Until you decide, these listings are neither featured nor mailed."
        actions={
          <ActionButton fields={{ intent: 'look' }} disabled={isLooking}>
            <Icon shape={RefreshCw} /> {isLooking ? 'Looking…' : 'Look again'}
          </ActionButton>
        }
      />
      <BulkRunList runs={runs} />
      <Tabs label="Kinds of flag" tabs={tabs} className="mb-4" />
      {counts[kind] > 0 ? (
        <FlagGroupPanel
          key={kind}
          kind={kind}
          total={counts[kind]}
          isSettling={runs.some(({ state }) => state === 'running' || state === 'undoing')}
          {...group}
        />
      ) : (
        <div className="panel">
          <EmptyState
            icon={CircleCheck}
            title={totalFlags(counts) > 0 ? 'None of this kind' : 'Nothing is flagged'}
            actions={
              next && <ButtonLink to={`/admin/clean-up?kind=${next}`}>Go on to “{FLAG_LABELS[next]}”</ButtonLink>
            }
          >
            New and changed listings are looked at within a minute.
          </EmptyState>
        </div>
      )}
      <Pagination page={page} total={counts[kind]} pageSize={FLAGS_PER_PAGE} />
    </>
  );
}
