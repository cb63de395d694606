import type { OrderRow } from '~/db/tables/orders';
import { agentField } from '~/features/catalog/agents/former-agents';
import { mailOwner } from '~/features/site/mail/mail-owner';
import { mayWriteTo } from '~/features/site/mail/mailbox-limit';
import { queueMail } from '~/features/site/mail/queue-mail';
import type { Context } from '~/platform/context';
import { orderNumber, orderTitle } from '~/shared/domain/income/order';
import { DAY } from '~/shared/lib/time';
import { orderLink } from './order-link';

/** Until it is paid, an order is only a stranger's form with an address in it. */
const UNPAID_PER_MAILBOX = { name: 'unpaid order mails', allowed: 5, windowMs: DAY };

async function orderedAgentName(ctx: Context, { id }: OrderRow): Promise<string> {
  const { name } = await ctx.db
    .selectFrom('orders')
    .select(agentField('name', 'orders.agent_id').as('name'))
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return name;
}

const summaryOf = async (ctx: Context, order: OrderRow): Promise<string> =>
  `Order ${orderNumber(order.id)}: ${orderTitle(order)} for ${await orderedAgentName(ctx, order)}.`;

export async function mailBuyer(
  ctx: Context,
  order: OrderRow,
  subject: string,
  ...paragraphs: string[]
): Promise<void> {
  if (!order.email) return;
  if (!order.paid_at && !(await mayWriteTo(ctx, UNPAID_PER_MAILBOX, order.email))) return;
  await queueMail(ctx, {
    to: order.email,
    subject,
    heading: subject,
    paragraphs: [await summaryOf(ctx, order), ...paragraphs.filter(Boolean)],
    action: { label: 'Open your order', url: orderLink(ctx, order.id), private: true },
  });
}

export async function mailOwnerAboutOrder(
  ctx: Context,
  order: OrderRow,
  subject: string,
  ...paragraphs: string[]
): Promise<void> {
  await mailOwner(ctx, {
    subject,
    heading: subject,
    paragraphs: [await summaryOf(ctx, order), ...paragraphs.filter(Boolean)],
    action: { label: 'Open the orders', url: '/admin/orders' },
  });
}
