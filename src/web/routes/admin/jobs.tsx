import { CircleCheck } from 'lucide';
import type { ReactNode } from 'react';
import {
  discardFailedJobs,
  type FailedJob,
  listFailedJobs,
  retryFailedJobs,
} from '~/features/operations/status/failed-jobs';
import { type JobCounts, listSchedules, type Schedule } from '~/features/operations/status/job-overview';
import { countJobsByState } from '~/platform/jobs/count-jobs';
import { jobsAreUnattended } from '~/platform/jobs/unattended';
import { PAGE_SIZE } from '~/shared/domain/common/limits';
import { countOf, formatCount, truncate } from '~/shared/lib/text';
import { SECOND } from '~/shared/lib/time';
import { ListRow } from '~/web/components/admin/lists/list-row';
import { privateMeta } from '~/web/lib/page-meta';
import { cursorOf } from '~/web/server/admin-lists.server';
import { type ActionReply, formAction, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { Alert } from '~/web/ui/alert';
import { EmptyState } from '~/web/ui/empty-state';
import { FormResult } from '~/web/ui/form-result';
import { PageHeader } from '~/web/ui/page-header';
import { CursorPagination } from '~/web/ui/pagination';
import { Panel, Stat } from '~/web/ui/panel';
import { Table } from '~/web/ui/table';
import { formatDateTime, RelativeTime } from '~/web/ui/time';
import { useRefresh } from '~/web/ui/use-refresh';
import type { Route } from './+types/jobs';

export const meta = privateMeta('Jobs');

interface JobsPage {
  counts: JobCounts;
  items: FailedJob[];
  next_cursor: string | null;
  schedules: Schedule[];
  unattended: boolean;
}

export async function loader(args: Route.LoaderArgs): Promise<JobsPage> {
  const { ctx, admin } = adminVisitOf(args);
  const failed = await listFailedJobs(ctx, admin, {
    limit: PAGE_SIZE,
    cursor: cursorOf(args),
  });
  return {
    ...failed,
    counts: await countJobsByState(ctx),
    schedules: await listSchedules(ctx),
    unattended: await jobsAreUnattended(ctx),
  };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values: { id }, intent }) => {
    const { ctx, admin } = adminVisitOf(args);
    if (intent === 'retry')
      return { notice: { title: `${countOf(await retryFailedJobs(ctx, admin, id), 'job')} will run again` } };
    if (intent === 'discard')
      return { notice: { title: `Discarded ${countOf(await discardFailedJobs(ctx, admin, id), 'job')}` } };
    throw unknownIntent(intent);
  });

export default function Jobs({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { counts, items, next_cursor, schedules, unattended } = loaderData;
  useRefresh(5 * SECOND);
  return (
    <div className="max-w-4xl">
      <PageHeader
        title="Jobs"
        description="Work that runs in the background. A job is tried several times before it counts as failed."
      />
      <div className="space-y-6">
        <FormResult result={actionData} />
        {unattended && (
          <Alert tone="warn" title="Nothing is running the jobs">
            Start <code>rollcall worker</code>, or <code>rollcall serve</code> without <code>--no-jobs</code>.
          </Alert>
        )}
        <dl className="grid grid-cols-3 gap-3">
          <Stat label="Waiting" value={formatCount(counts.waiting)} />
          <Stat label="Running" value={formatCount(counts.running)} />
          <Stat label="Failed" value={formatCount(counts.failed)} />
        </dl>
        <Panel title="Failed jobs" flush actions={counts.failed > 1 && <ForAllFailed count={counts.failed} />}>
          {counts.failed === 0 && (
            <EmptyState icon={CircleCheck} heading="h3" title="No job has failed">
              One that runs out of tries is listed here with its cause.
            </EmptyState>
          )}
          <ul className="*:last:border-0">
            {items.map((job) => (
              <Failed key={job.id} {...job} />
            ))}
          </ul>
        </Panel>
        <CursorPagination next={next_cursor} />
        <Panel
          title="Schedules"
          description="Each fires once, however many instances run. One whose switch is off does nothing."
          flush
        >
          <Table label="Times of the schedules" columns={['Job', 'Next', 'Cron pattern (UTC)']}>
            {schedules.map(({ name, cron, next_at }) => (
              <tr key={name} className="whitespace-nowrap">
                <td className="font-medium">{name}</td>
                <td>{formatDateTime(next_at)}</td>
                <td className="font-mono text-[0.8125rem] text-soft">{cron}</td>
              </tr>
            ))}
          </Table>
        </Panel>
      </div>
    </div>
  );
}

function ForAllFailed({ count }: { count: number }): ReactNode {
  return (
    <>
      <ActionButton size="small" fields={{ intent: 'retry' }}>
        Retry all
      </ActionButton>
      <ActionButton
        size="small"
        variant="danger"
        fields={{ intent: 'discard' }}
        confirm={{
          title: `Discard ${countOf(count, 'failed job')}?`,
          consequence: 'Their work will not be done.',
          label: 'Discard',
        }}
      >
        Discard all
      </ActionButton>
    </>
  );
}

function Failed({ id, name, payload, attempts, last_error, created_at }: FailedJob): ReactNode {
  const input = JSON.stringify(payload);
  return (
    <ListRow
      title={name}
      note={
        <>
          <p className="text-bad">{truncate(last_error ?? 'No cause was recorded.', 1000)}</p>
          <p>
            Added <RelativeTime at={created_at} />, tried {countOf(attempts, 'time')}
          </p>
          {input !== '{}' && <code className="text-xs wrap-anywhere">{truncate(input, 200)}</code>}
        </>
      }
    >
      <ActionButton size="small" aria-label={`Retry ${name}`} fields={{ intent: 'retry', id }}>
        Retry
      </ActionButton>
      <ActionButton
        size="small"
        variant="danger"
        aria-label={`Discard ${name}`}
        fields={{ intent: 'discard', id }}
        confirm={{ title: `Discard this ${name} job?`, consequence: 'Its work will not be done.', label: 'Discard' }}
      >
        Discard
      </ActionButton>
    </ListRow>
  );
}
