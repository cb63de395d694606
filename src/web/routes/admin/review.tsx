import { CheckCheck, SearchX } from 'lucide';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { decideRevisions } from '~/features/review/corrections/decide-revisions';
import { listOpenRevisions } from '~/features/review/corrections/list-revisions';
import { undoRevisions } from '~/features/review/corrections/undo-revisions';
import { decideEntries } from '~/features/review/queue/decide';
import { type QueueCounts, queueCounts } from '~/features/review/queue/queue-counts';
import { listPendingEntries } from '~/features/review/queue/review-queue';
import { undoDecision } from '~/features/review/queue/undo-decision';
import { parseInput } from '~/shared/domain/common/field-schemas';
import {
  type Decision,
  MAX_BULK,
  type QueueKind,
  type ReviewChoice,
  type UndoneDecision,
} from '~/shared/domain/review/review';
import { decisionSchema, queueFilterSchema, undoSchema } from '~/shared/domain/review/review-schemas';
import { countOf, formatCount } from '~/shared/lib/text';
import { SOURCE_FILTER } from '~/web/components/admin/agents/labels';
import { FilterForm } from '~/web/components/admin/lists/filter-form';
import { QueueFailure } from '~/web/components/admin/page-failure';
import { IfPermitted } from '~/web/components/admin/permitted';
import { KeyLegend } from '~/web/components/admin/review/decision-bar';
import { entryRow, type QueueRow, revisionRow } from '~/web/components/admin/review/queue-row';
import { ReviewQueue } from '~/web/components/admin/review/review-queue';
import type { QueueOutcome } from '~/web/components/admin/review/use-decisions';
import type { Notice } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import { reloadWhenDecided } from '~/web/lib/reload-when-stale';
import { describeSkipped, filtersOf } from '~/web/server/admin-lists.server';
import { saveAgentForm } from '~/web/server/agent-form.server';
import { showExpectedFailure } from '~/web/server/expected-failures.server';
import { type ActionReply, formAction, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { PageHeader } from '~/web/ui/page-header';
import { CursorPagination } from '~/web/ui/pagination';
import { Tabs } from '~/web/ui/tabs';
import type { Route } from './+types/review';

export const meta = privateMeta('Review');

export const shouldRevalidate = reloadWhenDecided;

interface QueuePage {
  kind: QueueKind;
  rows: QueueRow[];
  total: number;
  next: string | null;
  counts: QueueCounts;
}

export async function loader(args: Route.LoaderArgs): Promise<QueuePage> {
  const { ctx, admin } = adminVisitOf(args);
  const { view: kind, agent, cursor, ...filter } = parseInput(queueFilterSchema, filtersOf(args));
  const counts = await queueCounts(ctx);
  if (kind === 'changes') {
    const { items, next_cursor } = await listOpenRevisions(ctx, admin, { agentId: agent, cursor, limit: MAX_BULK });
    return {
      kind,
      rows: items.map(revisionRow),
      total: agent ? items.length : counts.revisions,
      next: next_cursor,
      counts,
    };
  }
  const { items, total, next_cursor } = await listPendingEntries(ctx, admin, { ...filter, cursor, limit: MAX_BULK });
  return { kind, rows: items.map(entryRow), total, next: next_cursor, counts };
}

export const action = (args: Route.ActionArgs): ActionReply<QueueOutcome> =>
  formAction<QueueOutcome>(args, async (posted) => {
    const { values, intent } = posted;
    const { ctx, admin } = adminVisitOf(args);
    const kind = values.kind === 'changes' ? 'changes' : 'entries';
    if (intent === 'decide') {
      const input = parseInput(decisionSchema, values);
      const decision = await (kind === 'changes' ? decideRevisions : decideEntries)(ctx, admin, input);
      const decisionId = decision.decided.length > 0 ? decision.id : undefined;
      return { decisionId, notice: decidedNotice(kind, input.verdict, decision) };
    }
    if (intent === 'save') {
      await saveAgentForm(args, values.agent_id ?? '', posted);
      return { notice: { title: 'Changes saved' } };
    }
    if (intent !== 'undo') throw unknownIntent(intent);
    const { decisionId } = parseInput(undoSchema, values);
    const undone = await (kind === 'changes' ? undoRevisions : undoDecision)(ctx, admin, decisionId);
    return { restoredId: undone.restored.at(-1)?.id, notice: undoneNotice(undone) };
  });

function decidedNotice(kind: QueueKind, verdict: ReviewChoice, { decided, skipped }: Decision): Notice {
  const noun = kind === 'changes' ? 'Change' : 'Agent';
  const outcome = kind === 'changes' && verdict === 'approved' ? 'accepted' : verdict;
  if (decided.length === 1 && skipped.length === 0)
    return { title: `${noun} has been ${outcome}`, description: decided[0]?.name };
  return {
    title: `${countOf(decided.length, noun.toLowerCase())} ${outcome}`,
    description: describeSkipped(skipped),
    tone: skipped.length > 0 ? 'info' : 'good',
  };
}

function undoneNotice({ restored, mailsGone }: UndoneDecision): Notice {
  return {
    title:
      restored.length === 1
        ? `“${restored[0]?.name}” is back in the queue`
        : `${restored.length} are back in the queue`,
    description:
      mailsGone > 0 ? `${countOf(mailsGone, 'maker')} may already have been mailed the decision.` : undefined,
    tone: 'info',
  };
}

export default function Review({ loaderData }: Route.ComponentProps): ReactNode {
  const { kind, rows, total, next, counts } = loaderData;
  const { search } = useLocation();
  return (
    <>
      <PageHeader title="Review" actions={<KeyLegend />} />
      <div className="-mt-3 mb-4 flex flex-wrap items-start gap-x-6 gap-y-3 [&>form]:mb-0 [&>form]:grow">
        <Tabs
          label="Queues"
          className="grow"
          tabs={[
            { label: 'New entries', to: '/admin/review', current: kind === 'entries', count: counts.pending },
            {
              label: 'Changes',
              to: '/admin/review?view=changes',
              current: kind === 'changes',
              count: counts.revisions,
            },
          ]}
        />
        {kind === 'entries' && <FilterForm search="Name, address or email" filters={[SOURCE_FILTER]} />}
      </div>
      <ReviewQueue
        key={search}
        kind={kind}
        rows={rows}
        summary={total > rows.length ? `${rows.length} of ${formatCount(total)}` : `${total} waiting`}
        empty={<NothingWaits kind={kind} counts={counts} />}
      />
      <CursorPagination next={next} />
    </>
  );
}

function NothingWaits({ kind, counts }: Pick<QueuePage, 'kind' | 'counts'>): ReactNode {
  const isEntries = kind === 'entries';
  const waiting = isEntries ? counts.pending : counts.revisions;
  if (waiting > 0) {
    const everything = <ButtonLink to={`/admin/review?view=${kind}`}>Show all {formatCount(waiting)}</ButtonLink>;
    return (
      <EmptyState icon={SearchX} title="Nothing here" actions={everything}>
        Others are waiting outside this search or page.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={CheckCheck}
      title={isEntries ? 'No entries are waiting' : 'No changes are waiting'}
      actions={
        isEntries && (
          <IfPermitted to="content.write">
            <ButtonLink to="/admin/generator">Find more with the generator</ButtonLink>
          </IfPermitted>
        )
      }
    >
      {isEntries
        ? 'Submissions, imports and the generator’s drafts arrive here.'
        : 'Makers’ corrections and facts from the reader arrive here, while the published version stays up.'}
    </EmptyState>
  );
}

export const middleware: Route.MiddlewareFunction[] = [showExpectedFailure];

export const ErrorBoundary = QueueFailure;
