import { Download, Receipt } from 'lucide';
import type { ReactNode } from 'react';
import { listOrders, ordersForOwner } from '~/features/income/orders/list-orders';
import {
  cancelOrderAsAdmin,
  markOrderPaid,
  payOwedRefund,
  refundOrder,
  reviewSponsorMessage,
} from '~/features/income/orders/manage-orders';
import { type Revenue, revenueByDay } from '~/features/income/orders/revenue';
import { PAGE_SIZE } from '~/shared/domain/common/limits';
import { formatMoney } from '~/shared/domain/income/money';
import { ORDER_STATUSES, type OrderStatus } from '~/shared/domain/income/order';
import type { AdminOrder } from '~/shared/domain/income/order-schemas';
import { OrderTable } from '~/web/components/admin/orders/order-table';
import { PERIODS, periodIn } from '~/web/components/admin/report-period';
import { ORDER_STATUS_LOOKS } from '~/web/components/orders/order-status';
import { privateMeta } from '~/web/lib/page-meta';
import { cursorOf } from '~/web/server/admin-lists.server';
import { type ActionReply, formAction, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf, queryOf } from '~/web/server/visit.server';
import { ButtonLink, buttonClass } from '~/web/ui/button';
import { DayChart } from '~/web/ui/day-chart';
import { EmptyState } from '~/web/ui/empty-state';
import { Icon } from '~/web/ui/icon';
import { PageHeader } from '~/web/ui/page-header';
import { CursorPagination, useLinkWith } from '~/web/ui/pagination';
import { Panel } from '~/web/ui/panel';
import { Tabs } from '~/web/ui/tabs';
import type { Route } from './+types/orders';

export const meta = privateMeta('Orders');

interface Orders {
  waiting: AdminOrder[];
  items: AdminOrder[];
  next_cursor: string | null;
  status: OrderStatus | undefined;
  period: number;
  revenue: Revenue[];
}

export async function loader(args: Route.LoaderArgs): Promise<Orders> {
  const { ctx, admin } = adminVisitOf(args);
  const query = queryOf(args);
  const status = ORDER_STATUSES.find((known) => known === query.get('status'));
  const period = periodIn(query);
  return {
    ...(await listOrders(ctx, admin, { status, cursor: cursorOf(args), limit: PAGE_SIZE })),
    waiting: await ordersForOwner(ctx, admin),
    revenue: await revenueByDay(ctx, admin, period),
    status,
    period,
  };
}

const ACTIONS = new Map<string, [act: typeof refundOrder, done: string]>([
  ['pay', [markOrderPaid, 'Payment recorded']],
  ['cancel', [cancelOrderAsAdmin, 'Order cancelled']],
  ['refund', [refundOrder, 'Refund started']],
  ['settle', [payOwedRefund, 'Refund recorded']],
  ['approve', [(ctx, admin, id) => reviewSponsorMessage(ctx, admin, id, true), 'Message approved']],
  ['reject', [(ctx, admin, id) => reviewSponsorMessage(ctx, admin, id, false), 'Message rejected']],
]);

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values, intent }) => {
    const { ctx, admin } = adminVisitOf(args);
    const [act, title] = ACTIONS.get(intent) ?? [];
    if (!act || !title) throw unknownIntent(intent);
    await act(ctx, admin, values.id ?? '');
    return { notice: { title } };
  });

export default function OrdersPage({ loaderData }: Route.ComponentProps): ReactNode {
  const { waiting, items, next_cursor, status, period, revenue } = loaderData;
  const linkWith = useLinkWith();
  const actions = (
    <>
      <ButtonLink to="/admin/settings/payments">Offers and Stripe</ButtonLink>
      <a href="/admin/orders/payments.csv" download className={buttonClass()}>
        <Icon shape={Download} /> Download CSV
      </a>
    </>
  );
  const statusTabs = [undefined, ...ORDER_STATUSES].map((tab) => ({
    label: tab ? ORDER_STATUS_LOOKS[tab][0] : 'All',
    to: `/admin/orders?days=${period}${tab ? `&status=${tab}` : ''}`,
    current: tab === status,
  }));

  return (
    <>
      <PageHeader title="Orders" actions={actions} />
      {waiting.length > 0 && (
        <Panel title="Waiting for you" flush className="mb-6">
          <OrderTable label="Waiting for you" orders={waiting} />
        </Panel>
      )}
      <Panel title="Revenue" className="mb-6">
        <Tabs
          label="Period"
          className="-mt-2 mb-4"
          tabs={PERIODS.map((days) => ({
            label: `${days} days`,
            to: linkWith('days', String(days)),
            current: days === period,
          }))}
        />
        {revenue.length === 0 && <p className="text-sm text-soft">No money moved in this period.</p>}
        <div className="space-y-8">
          {revenue.map((figures) => (
            <RevenueCharts key={figures.currency} {...figures} />
          ))}
        </div>
      </Panel>
      <Tabs label="Status" className="mb-4" tabs={statusTabs} />
      <Panel flush>
        {items.length > 0 ? (
          <OrderTable label="Orders" orders={items} />
        ) : (
          <EmptyState icon={Receipt} title={status ? `No ${status} orders` : 'No orders yet'}>
            Makers order at /advertise once you put an offer on sale.
          </EmptyState>
        )}
      </Panel>
      <CursorPagination next={next_cursor} />
    </>
  );
}

function RevenueCharts({ currency, net, days }: Revenue): ReactNode {
  const format = (amount: number): string => formatMoney(amount, currency);
  return (
    <div className="grid gap-x-8 gap-y-3 sm:grid-cols-2">
      <DayChart label="Payments" format={format} days={days.map(({ day, paid }) => ({ day, value: paid }))} />
      <DayChart label="Refunds" format={format} days={days.map(({ day, refunded }) => ({ day, value: refunded }))} />
      <p className="col-span-full text-sm text-soft">{`${format(net)} after refunds and tax, before Stripe's fees.`}</p>
    </div>
  );
}
