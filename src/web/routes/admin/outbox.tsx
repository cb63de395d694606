import { ChevronRight, Send } from 'lucide';
import type { ReactNode } from 'react';
import { mailTrouble } from '~/features/site/mail/mail-status';
import { discardMail, listOutbox, outboxCounts, queueTestMail, retryMail } from '~/features/site/mail/outbox';
import { PAGE_SIZE } from '~/shared/domain/common/limits';
import { KEEP_SENT_DAYS, OUTBOX_FOLDERS, type OutboxFolder, type OutboxMail } from '~/shared/domain/site/mail';
import { countOf } from '~/shared/lib/text';
import { SECOND } from '~/shared/lib/time';
import { MailPreview } from '~/web/components/admin/mail/mail-preview';
import { MailTrouble } from '~/web/components/admin/mail/mail-trouble';
import { privateMeta } from '~/web/lib/page-meta';
import { cursorOf } from '~/web/server/admin-lists.server';
import { type ActionReply, formAction, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf, queryOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { Badge, type BadgeTone } from '~/web/ui/badge';
import { EmptyState } from '~/web/ui/empty-state';
import { Icon } from '~/web/ui/icon';
import { PageHeader } from '~/web/ui/page-header';
import { CursorPagination } from '~/web/ui/pagination';
import { Panel } from '~/web/ui/panel';
import { Tabs } from '~/web/ui/tabs';
import { formatDateTime, RelativeTime } from '~/web/ui/time';
import { useRefresh } from '~/web/ui/use-refresh';
import type { Route } from './+types/outbox';

const LOOKS: Record<OutboxMail['state'], [label: string, tone: BadgeTone]> = {
  waiting: ['Waiting', 'warn'],
  sending: ['Sending', 'accent'],
  sent: ['Sent', 'good'],
  failed: ['Failed', 'bad'],
};

export const meta = privateMeta('Outbox');

interface OutboxData {
  folder: OutboxFolder | undefined;
  page: { items: OutboxMail[]; next_cursor: string | null };
  counts: Record<OutboxFolder, number>;
  trouble: string | null;
}

export async function loader(args: Route.LoaderArgs): Promise<OutboxData> {
  const { ctx, admin } = adminVisitOf(args);
  const query = queryOf(args);
  const folder = OUTBOX_FOLDERS.find((name) => name === query.get('state'));
  return {
    folder,
    // Counted first, so that the page keeps refreshing for any mail that it shows as on its way.
    counts: await outboxCounts(ctx),
    page: await listOutbox(ctx, admin, { folder, limit: PAGE_SIZE, cursor: cursorOf(args) }),
    trouble: await mailTrouble(ctx),
  };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ intent, values }) => {
    const { ctx, admin } = adminVisitOf(args);
    switch (intent) {
      case 'retry': {
        const state = values.state === 'failed' ? 'failed' : 'waiting';
        const count = await retryMail(ctx, admin, values.id ? { id: values.id } : { state });
        return { notice: { title: `Trying ${countOf(count, 'mail')} again` } };
      }
      case 'discard':
        await discardMail(ctx, admin, values.id ?? '');
        return { notice: { title: 'Mail discarded' } };
      case 'test':
        return { notice: { title: `A test mail is queued for ${await queueTestMail(ctx, admin)}` } };
      default:
        throw unknownIntent(intent);
    }
  });

export default function Outbox({ loaderData: { folder, page, counts, trouble } }: Route.ComponentProps): ReactNode {
  useRefresh(counts.waiting > 0 ? 3 * SECOND : null);
  const tabs = OUTBOX_FOLDERS.map((name) => ({
    label: LOOKS[name][0],
    to: `/admin/outbox?state=${name}`,
    current: name === folder,
    count: counts[name],
  }));

  return (
    <>
      <PageHeader
        title="Outbox"
        description={`All that the site writes to people. Sent mail is kept for ${KEEP_SENT_DAYS} days.`}
        actions={
          <>
            {page.items.some(({ state, last_error }) => state === 'waiting' && last_error) && (
              <ActionButton fields={{ intent: 'retry' }}>Retry waiting mail</ActionButton>
            )}
            {folder === 'failed' && counts.failed > 0 && (
              <ActionButton fields={{ intent: 'retry', state: 'failed' }}>Retry all failed</ActionButton>
            )}
            <ActionButton fields={{ intent: 'test' }}>Send a test mail</ActionButton>
          </>
        }
      />
      <MailTrouble cause={trouble} />
      <Tabs label="State" className="mb-4" tabs={[{ label: 'All', to: '/admin/outbox', current: !folder }, ...tabs]} />
      <Panel flush className="overflow-hidden">
        {page.items.length === 0 && (
          <EmptyState icon={Send} title={folder ? `No ${folder} mail` : 'No mail yet'}>
            Submissions, decisions, messages and the newsletter all pass through here.
          </EmptyState>
        )}
        <ul className="divide-y">
          {page.items.map((mail) => (
            <MailRow key={mail.id} mail={mail} />
          ))}
        </ul>
      </Panel>
      <CursorPagination next={page.next_cursor} />
    </>
  );
}

function MailRow({ mail }: { mail: OutboxMail }): ReactNode {
  const [label, tone] = mail.held ? (['Held', 'plain'] as const) : LOOKS[mail.state];
  const facts = [
    mail.sent_at && `The mail server took it on ${formatDateTime(mail.sent_at)}.`,
    mail.held && 'It is held for a moment, so that the decision can be undone.',
    mail.reply_to && `Replies go to ${mail.reply_to}.`,
    !mail.body && 'Copies of a digest are not kept once sent.',
  ];
  return (
    <li>
      <details className="group">
        <summary className="flex list-none items-center gap-3 px-4 py-3 text-sm -outline-offset-2 hover:bg-sunken">
          <Icon shape={ChevronRight} className="size-4 shrink-0 text-faint group-open:rotate-90" />
          <span className="min-w-0 flex-1">
            <span className="block truncate font-medium">{mail.subject}</span>
            <span className="block truncate text-[0.8125rem] text-faint">
              To {mail.recipient} · <RelativeTime at={mail.created_at} />
            </span>
            {mail.last_error && <span className="block text-[0.8125rem] text-bad">{mail.last_error}</span>}
          </span>
          <Badge tone={tone} className="shrink-0">
            {label}
          </Badge>
        </summary>
        <div className="space-y-4 border-t bg-sunken p-4">
          {mail.body && <MailPreview body={mail.body} />}
          <div className="flex flex-wrap items-center gap-2">
            <p className="me-auto min-w-0 text-[0.8125rem] text-faint">{facts.filter(Boolean).join(' ')}</p>
            {mail.last_error && (
              <ActionButton size="small" fields={{ intent: 'retry', id: mail.id }}>
                Retry now
              </ActionButton>
            )}
            {(mail.state === 'waiting' || mail.state === 'failed') && (
              <ActionButton
                size="small"
                variant="danger"
                fields={{ intent: 'discard', id: mail.id }}
                confirm={{ title: 'Discard this mail?', consequence: 'It will never be sent.', label: 'Discard' }}
              >
                Discard
              </ActionButton>
            )}
          </div>
        </div>
      </details>
    </li>
  );
}
