import { ArrowUpRight } from 'lucide';
import type { ReactNode } from 'react';
import { type BuyerOrder, buyerOrder, cancelOwnOrder } from '~/features/income/orders/buyer-order';
import { formatMoney } from '~/shared/domain/income/money';
import { orderNumber, orderTitle } from '~/shared/domain/income/order';
import { countOf } from '~/shared/lib/text';
import { SECOND } from '~/shared/lib/time';
import { describeStage, OrderBadge } from '~/web/components/orders/order-status';
import { privateMeta } from '~/web/lib/page-meta';
import { privateLinkHeaders } from '~/web/lib/private-link-headers';
import { useSite } from '~/web/lib/site';
import { type ActionReply, formAction, unknownIntent } from '~/web/server/form-action.server';
import { queryOf, visitOf } from '~/web/server/visit.server';
import { ActionButton } from '~/web/ui/action-button';
import { buttonClass } from '~/web/ui/button';
import { CopyField } from '~/web/ui/copy-field';
import { DayChart } from '~/web/ui/day-chart';
import { FormResult } from '~/web/ui/form-result';
import { Icon } from '~/web/ui/icon';
import { Panel } from '~/web/ui/panel';
import { formatDate, formatDateTime } from '~/web/ui/time';
import { useRefresh } from '~/web/ui/use-refresh';
import type { Route } from './+types/orders.$token';

export const meta = privateMeta('Your order');
export const headers = privateLinkHeaders;

export async function loader(args: Route.LoaderArgs): Promise<{ order: BuyerOrder; hasReturned: boolean }> {
  const hasReturned = queryOf(args).has('returned');
  return { order: await buyerOrder(visitOf(args).ctx, args.params.token, hasReturned), hasReturned };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ intent }) => {
    if (intent !== 'cancel') throw unknownIntent(intent);
    await cancelOwnOrder(visitOf(args).ctx, args.params.token);
    return { notice: { title: 'Order cancelled' } };
  });

const MESSAGE_NOTES = {
  waiting: "Waiting for review. Until then your listing's description is shown.",
  approved: 'Approved.',
  rejected: "Not accepted. Your listing's description is shown in its place.",
};

export default function OrderPage({
  loaderData: { order, hasReturned },
  actionData,
  params,
}: Route.ComponentProps): ReactNode {
  const site = useSite();
  const isConfirming = hasReturned && order.stage === 'unpaid';
  useRefresh(isConfirming ? 2 * SECOND : null);

  return (
    <div className="mx-auto max-w-3xl space-y-6">
      <div>
        <p className="eyebrow">{`Order ${orderNumber(order.id)}`}</p>
        <h1 className="mb-2 text-2xl sm:text-[1.75rem]">
          {orderTitle(order)} for <bdi>{order.agent_name}</bdi>
        </h1>
        <p role="status" className="flex flex-wrap items-center gap-2 text-soft">
          <OrderBadge status={order.status} />
          {isConfirming ? 'We are confirming your payment with Stripe.' : describeStage(order)}
          {order.stage === 'delivered' &&
            order.digest_copies > 0 &&
            ` It went to ${countOf(order.digest_copies, 'subscriber')}.`}
        </p>
      </div>
      <FormResult result={actionData} />
      {order.stage === 'unpaid' && !isConfirming && <Payment order={order} />}
      {order.figures.length > 0 && (
        <Panel title="Results" description="Each reader counts once a day. Crawlers do not count.">
          <div className="grid gap-8 sm:grid-cols-2">
            <DayChart
              label="Impressions"
              days={order.figures.map(({ day, impressions }) => ({ day, value: impressions }))}
            />
            <DayChart label="Clicks" days={order.figures.map(({ day, clicks }) => ({ day, value: clicks }))} />
          </div>
        </Panel>
      )}
      {order.message_state !== 'none' && order.stage !== 'stopped' && (
        <Panel title="Your message" description={MESSAGE_NOTES[order.message_state]}>
          <p dir="auto">{order.message}</p>
        </Panel>
      )}
      {order.paid_at && <Receipt order={order} paidAt={order.paid_at} seller={order.seller || site.name} />}
      <Panel className="print:hidden">
        <CopyField
          label="Your private link"
          value={`${site.url}/orders/${params.token}`}
          hint="Keep it to yourself: anyone who has it can see this order."
        />
      </Panel>
    </div>
  );
}

function Payment({ order }: { order: BuyerOrder }): ReactNode {
  const price = formatMoney(order.amount, order.currency);
  return (
    <Panel title={`Pay ${price}`} description={`Your order is held until ${formatDateTime(order.held_until)}.`}>
      <p className="mb-4 whitespace-pre-line text-soft">
        {order.method === 'stripe'
          ? 'Stripe takes the payment. Your card details never reach this site.'
          : `${order.instructions || 'We will write to say how to pay.'}\nPlease quote ${orderNumber(order.id)} with your payment.`}
      </p>
      <div className="flex flex-wrap gap-2">
        {order.checkout_url && (
          <a href={order.checkout_url} className={buttonClass({ variant: 'primary' })}>
            Pay with Stripe <Icon shape={ArrowUpRight} />
          </a>
        )}
        <ActionButton fields={{ intent: 'cancel' }}>Cancel the order</ActionButton>
      </div>
    </Panel>
  );
}

function Receipt({ order, paidAt, seller }: { order: BuyerOrder; paidAt: string; seller: string }): ReactNode {
  const lines: [label: string, amount: number, isAlwaysShown?: boolean][] = [
    [orderTitle(order), order.amount, true],
    ['Discount', -order.discount],
    [order.amount - order.discount === order.amount_paid ? 'Tax included' : 'Tax', order.tax],
    ['Total paid', order.amount_paid, true],
    ['Refunded', order.amount_refunded],
    ['Refund due', order.status === 'disputed' ? 0 : order.amount_owed],
  ];
  return (
    <Panel title="Receipt" description={`Paid on ${formatDate(paidAt, 'long')} by ${order.email}`}>
      <p className="mb-3 text-sm whitespace-pre-line text-soft">{seller}</p>
      <dl className="divide-y text-sm">
        {lines
          .filter(([, amount, isAlwaysShown]) => isAlwaysShown || amount !== 0)
          .map(([label, amount]) => (
            <div key={label} className="flex justify-between gap-4 py-2">
              <dt>{label}</dt>
              <dd className="font-medium tabular-nums">{formatMoney(amount, order.currency)}</dd>
            </div>
          ))}
      </dl>
    </Panel>
  );
}
