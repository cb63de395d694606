import { clsx } from 'clsx';
import { Inbox as InboxIcon, Reply } from 'lucide';
import type { ReactNode } from 'react';
import {
  deleteMessage,
  heldMessageCount,
  type InboxView,
  listMessages,
  markMessages,
  releaseMessage,
  unreadMessageCount,
} from '~/features/publishing/contact/inbox';
import { SPAM_REASONS } from '~/shared/domain/audience/spam';
import { PAGE_SIZE } from '~/shared/domain/common/limits';
import type { Message } from '~/shared/domain/publishing/contact-schemas';
import { CAN_BE_UNDONE } from '~/shared/domain/site/bin';
import { limitLines } from '~/web/lib/limit-lines';
import { privateMeta } from '~/web/lib/page-meta';
import { useSite } from '~/web/lib/site';
import { cursorOf } from '~/web/server/admin-lists.server';
import { type ActionReply, formAction, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf, queryOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { Badge } from '~/web/ui/badge';
import { buttonClass } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { Icon } from '~/web/ui/icon';
import { PageHeader } from '~/web/ui/page-header';
import { CursorPagination } from '~/web/ui/pagination';
import { Panel } from '~/web/ui/panel';
import { Tabs } from '~/web/ui/tabs';
import { RelativeTime } from '~/web/ui/time';
import type { Route } from './+types/inbox';

export const meta = privateMeta('Inbox');

interface InboxData {
  view: InboxView;
  held: number;
  unread: number;
  page: { items: Message[]; next_cursor: string | null };
}

export async function loader(args: Route.LoaderArgs): Promise<InboxData> {
  const { ctx, admin } = adminVisitOf(args);
  const query = queryOf(args);
  const view = query.has('held') ? 'held' : query.has('unread') ? 'unread' : 'all';
  return {
    view,
    held: await heldMessageCount(ctx),
    unread: await unreadMessageCount(ctx),
    page: await listMessages(ctx, admin, { view, limit: PAGE_SIZE, cursor: cursorOf(args) }),
  };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction<object>(args, async ({ intent, values: { ids = '' } }) => {
    const { ctx, admin } = adminVisitOf(args);
    if (intent === 'delete') {
      await deleteMessage(ctx, admin, ids);
      return { notice: { title: 'Message deleted' } };
    }
    if (intent === 'release') {
      await releaseMessage(ctx, admin, ids);
      return { notice: { title: 'Message moved to the inbox' } };
    }
    if (intent !== 'read' && intent !== 'unread') throw unknownIntent(intent);
    await markMessages(ctx, admin, ids.split(',', PAGE_SIZE), intent === 'read');
    return {};
  });

export default function Inbox({ loaderData: { page, unread, held, view } }: Route.ComponentProps): ReactNode {
  const unreadHere = page.items.filter(({ read }) => !read).map(({ id }) => id);
  return (
    <>
      <PageHeader
        title="Inbox"
        description="Messages from the contact form."
        actions={
          unreadHere.length > 1 && (
            <ActionButton fields={{ intent: 'read', ids: unreadHere.join(',') }}>Mark these as read</ActionButton>
          )
        }
      />
      <Tabs
        label="Messages"
        className="mb-4"
        tabs={[
          { label: 'All', to: '/admin/inbox', current: view === 'all' },
          { label: 'Unread', to: '/admin/inbox?unread', current: view === 'unread', count: unread },
          { label: 'Held', to: '/admin/inbox?held', current: view === 'held', count: held },
        ]}
      />
      <Panel flush>
        {page.items.length === 0 && (
          <EmptyState icon={InboxIcon} title={view === 'all' ? 'No messages yet' : `No ${view} messages`}>
            What visitors write on the contact page appears here.
          </EmptyState>
        )}
        <div className="divide-y">
          {page.items.map((message) => (
            <InboxMessage key={message.id} {...message} />
          ))}
        </div>
      </Panel>
      <CursorPagination next={page.next_cursor} />
    </>
  );
}

function InboxMessage({ id, name, email, message, read, held_for, created_at }: Message): ReactNode {
  const site = useSite();
  // Encoded, or an address with a `?` in it could add recipients to the reply.
  const to = email.split('@').map(encodeURIComponent).join('@');
  const subject = encodeURIComponent(`Re: your message to ${site.name}`);
  return (
    <article className="space-y-3 p-4 text-sm">
      <div className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        <h2 dir="auto" className="min-w-0 text-[0.9375rem]">
          {name}
        </h2>
        <span className="min-w-0 text-faint">{email}</span>
        {held_for ? <Badge tone="warn">{SPAM_REASONS[held_for]}</Badge> : !read && <Badge tone="accent">New</Badge>}
        <span className="ms-auto text-[0.8125rem] text-faint">
          <RelativeTime at={created_at} />
        </span>
      </div>
      <p dir="auto" className={clsx('w-fit max-w-[min(75ch,100%)] whitespace-pre-wrap', read && 'text-soft')}>
        {limitLines(message)}
      </p>
      <div className="flex flex-wrap gap-1.5">
        {held_for && (
          <ActionButton size="small" variant="primary" fields={{ intent: 'release', ids: id }}>
            Release
          </ActionButton>
        )}
        <a href={`mailto:${to}?subject=${subject}`} className={buttonClass({ size: 'small' })}>
          <Icon shape={Reply} /> Reply
        </a>
        <ActionButton size="small" variant="ghost" fields={{ intent: read ? 'unread' : 'read', ids: id }}>
          {read ? 'Mark as unread' : 'Mark as read'}
        </ActionButton>
        <ActionButton
          size="small"
          variant="ghost"
          fields={{ intent: 'delete', ids: id }}
          confirm={{ title: 'Delete this message?', consequence: CAN_BE_UNDONE, label: 'Delete' }}
        >
          Delete
        </ActionButton>
      </div>
    </article>
  );
}
