import { Download, Users } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Form } from 'react-router';
import { type Erased, eraseAddress } from '~/features/operations/erasure/erase-address';
import { listSubscribers, type Subscriber, subscriberCounts } from '~/features/publishing/newsletter/subscribers';
import { email, parseInput } from '~/shared/domain/common/field-schemas';
import { PAGE_SIZE } from '~/shared/domain/common/limits';
import type { SubscriberState } from '~/shared/domain/publishing/newsletter-schemas';
import { countOf, formatCount, singleLine } from '~/shared/lib/text';
import { NewsletterHeader } from '~/web/components/admin/newsletter/newsletter-header';
import type { Notice } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import { cursorOf } from '~/web/server/admin-lists.server';
import { type ActionReply, formAction, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf, queryOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { Badge, type BadgeTone } from '~/web/ui/badge';
import { type ButtonLook, buttonClass } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { TextField } from '~/web/ui/fields';
import { Icon } from '~/web/ui/icon';
import { CursorPagination } from '~/web/ui/pagination';
import { Panel, Stat } from '~/web/ui/panel';
import { Table } from '~/web/ui/table';
import { DateText } from '~/web/ui/time';
import type { Route } from './+types/newsletter_.subscribers';

const LOOKS: Record<SubscriberState, [label: string, tone: BadgeTone]> = {
  confirmed: ['Confirmed', 'good'],
  pending: ['Unconfirmed', 'warn'],
  unsubscribed: ['Unsubscribed', 'plain'],
};

const ERASURE =
  'Deletes its subscription, follows, messages, mail and open claims, takes it off the agents that it submitted, and ends their private links. The agents stay.';

export const meta = privateMeta('Subscribers');

interface SubscribersData {
  search: string;
  counts: Record<SubscriberState, number>;
  page: { items: Subscriber[]; next_cursor: string | null };
}

export async function loader(args: Route.LoaderArgs): Promise<SubscribersData> {
  const { ctx, admin } = adminVisitOf(args);
  const query = queryOf(args);
  const search = singleLine(query.get('q') ?? '');
  return {
    search,
    counts: await subscriberCounts(ctx),
    page: await listSubscribers(ctx, admin, { search, limit: PAGE_SIZE, cursor: cursorOf(args) }),
  };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ intent, values }) => {
    if (intent !== 'erase') throw unknownIntent(intent);
    const { ctx, admin } = adminVisitOf(args);
    return { notice: erasureNotice(await eraseAddress(ctx, admin, parseInput(email, values.email))) };
  });

function erasureNotice(erased: Erased): Notice {
  if (!Object.values(erased).some(Boolean)) return { tone: 'info', title: 'Nothing was stored about this address' };
  const places = [
    countOf(erased.subscriptions, 'subscription'),
    countOf(erased.follows, 'follow'),
    countOf(erased.messages, 'message'),
    countOf(erased.mails, 'mail'),
    countOf(erased.entries, 'agent'),
    countOf(erased.claims, 'claim'),
    countOf(erased.orders, 'order'),
  ];
  return { title: 'Address erased', description: `It was in ${places.join(', ')}.` };
}

export default function Subscribers({ loaderData: { search, counts, page } }: Route.ComponentProps): ReactNode {
  const [address, setAddress] = useState('');
  return (
    <>
      <NewsletterHeader tab="subscribers" readers={counts.confirmed} />
      <dl className="mb-6 grid grid-cols-2 gap-3 max-sm:*:last:col-span-2 sm:grid-cols-3 sm:gap-4">
        {Object.entries(LOOKS).map(([state, [label]]) => (
          <Stat key={state} label={label} value={formatCount(counts[state as SubscriberState])} />
        ))}
      </dl>
      <Panel
        title="Addresses"
        flush
        actions={
          <>
            <Form role="search">
              <TextField
                label="Find an address"
                hideLabel
                type="search"
                name="q"
                placeholder="Find an address"
                defaultValue={search}
              />
            </Form>
            <a href="/admin/newsletter/subscribers.csv" download className={buttonClass()}>
              <Icon shape={Download} /> Export confirmed as CSV
            </a>
          </>
        }
      >
        {page.items.length === 0 ? (
          <EmptyState icon={Users} heading="h3" title={search ? 'No address matches' : 'No subscribers yet'}>
            {search ? 'Try a shorter part of it.' : 'Readers subscribe on the blog and at /newsletter.'}
          </EmptyState>
        ) : (
          <Table label="Subscribers" columns={['Address', 'State', 'Since', '_Actions']}>
            {page.items.map((subscriber) => (
              <tr key={subscriber.id}>
                <td className="font-medium wrap-anywhere">{subscriber.email}</td>
                <td>
                  <Badge tone={LOOKS[subscriber.state][1]}>{LOOKS[subscriber.state][0]}</Badge>
                </td>
                <td className="whitespace-nowrap text-soft">
                  <DateText at={subscriber.created_at} />
                </td>
                <td className="text-end">
                  <EraseButton address={subscriber.email} variant="ghost" size="small" />
                </td>
              </tr>
            ))}
          </Table>
        )}
      </Panel>
      <CursorPagination next={page.next_cursor} />
      <Panel title="Erase any address" description={ERASURE} className="mt-6">
        <div className="flex max-w-lg items-end gap-2">
          <TextField
            label="Email address"
            type="email"
            className="flex-1"
            value={address}
            onChange={({ target }) => setAddress(target.value)}
          />
          <EraseButton address={address.trim()} variant="danger" />
        </div>
      </Panel>
    </>
  );
}

function EraseButton({ address, ...look }: ButtonLook & { address: string }): ReactNode {
  return (
    <ActionButton
      {...look}
      disabled={!address}
      fields={{ intent: 'erase', email: address }}
      confirm={{
        title: `Erase ${address}?`,
        consequence: `${ERASURE} This cannot be undone.`,
        label: 'Erase everything',
      }}
    >
      Erase
    </ActionButton>
  );
}
