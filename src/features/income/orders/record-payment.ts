import type { OrderRow } from '~/db/tables/orders';
import { recordEventsAbout } from '~/features/catalog/agents/agent-events';
import { currentTagSlug } from '~/features/catalog/categories/former-tags';
import { addSponsorship } from '~/features/income/sponsors/sponsorships';
import type { Context } from '~/platform/context';
import type { Checkout } from '~/platform/stripe/checkout';
import { formatMoney } from '~/shared/domain/income/money';
import { ORDER_REASONS, type OrderReason } from '~/shared/domain/income/order';
import { after, DAY, dayOf } from '~/shared/lib/time';
import { findFreeRun, isPaused, isReviewTaken } from './availability';
import { setOrder } from './change-order';
import { mailBuyer, mailOwnerAboutOrder } from './order-mail';
import { startOrder, stopOrder } from './order-stages';

/** Some bank debits take two weeks to succeed or fail. */
const PROCESSING_HOLD_MS = 14 * DAY;

type Payment = Pick<OrderRow, 'amount_paid' | 'discount' | 'tax' | 'payment_id'>;

/** Takes in how a checkout stood at some time. An order only moves forward, so old or repeated news changes nothing. */
export async function applyCheckout(ctx: Context, order: OrderRow, checkout: Checkout): Promise<void> {
  const { state, total, discount, tax, paymentId } = checkout;
  if (state === 'paid') await recordPayment(ctx, order, { amount_paid: total, discount, tax, payment_id: paymentId });
  else if (state === 'expired') await expireOrder(ctx, order, 'not_paid');
  else if (state === 'failed') await expireOrder(ctx, order, 'payment_failed');
  else if (state === 'processing' && order.stage === 'unpaid') {
    await setOrder(ctx, order, { stage: 'processing', held_until: after(ctx.now(), PROCESSING_HOLD_MS) });
    await mailBuyer(ctx, order, 'Your payment is on its way', 'Your order is held until your bank confirms it.');
  }
}

export async function expireOrder(ctx: Context, order: OrderRow, reason: OrderReason): Promise<void> {
  if (order.status !== 'pending') return;
  await setOrder(ctx, order, { status: 'expired', stage: 'stopped', reason, checkout_url: null });
  // Somebody who only left a checkout gets no mail.
  if (reason === 'payment_failed' || order.method === 'manual')
    await mailBuyer(ctx, order, 'Your order has ended', ORDER_REASONS[reason], 'You owe nothing for it.');
}

/** Books what was bought, or owes the money back, in the transaction that notes the payment. An expired order can be paid. */
export async function recordPayment(ctx: Context, order: OrderRow, payment: Payment): Promise<void> {
  if (order.paid_at) return;
  await setOrder(ctx, order, {
    ...payment,
    status: 'paid',
    stage: 'booked',
    reason: null,
    checkout_url: null,
    paid_at: ctx.now(),
  });
  const { id, offer, amount_paid: amount, currency, agent_id } = order;
  await recordEventsAbout(ctx, 'order.paid', [{ agent_id, details: { order: { id, offer, amount, currency } } }]);
  const obstacle = await (order.offer === 'fast_review' ? bookReview : bookSlot)(ctx, order);
  if (obstacle) return stopOrder(ctx, order, obstacle);

  const paid = `Paid: ${formatMoney(order.amount_paid, order.currency)}.`;
  const when = order.due_at
    ? `A decision is due by ${order.due_at.toISOString().slice(0, 16).replace('T', ' ')} UTC, or the order is refunded.`
    : `Booked from ${order.first_day} to ${order.last_day} (UTC).`;
  const review =
    order.message_state === 'waiting' ? "The listing's description is shown until the message is approved." : '';
  await mailBuyer(ctx, order, 'Thank you for your order', paid, when, review, 'The receipt is on the order’s page.');
  await mailOwnerAboutOrder(ctx, order, 'An order has been paid', paid, when, review);
  if (order.sponsorship_id && order.first_day === dayOf(ctx.now())) await startOrder(ctx, order);
}

async function bookReview(ctx: Context, order: OrderRow): Promise<OrderReason | undefined> {
  const entry = await ctx.db.selectFrom('agents').select('status').where('id', '=', order.agent_id).executeTakeFirst();
  if (entry?.status !== 'pending' || (await isReviewTaken(ctx, order))) return 'already_decided';
  await setOrder(ctx, order, { stage: 'running', due_at: after(ctx.now(), order.days * DAY) });
  return undefined;
}

async function bookSlot(ctx: Context, order: OrderRow): Promise<OrderReason | undefined> {
  if (await isPaused(ctx, order.agent_id)) return 'listing_paused';
  // The category may have been renamed while the checkout was open.
  const tag = order.tag && (await currentTagSlug(ctx, order.tag));
  // Money that comes after the first day moves the run, so that the buyer still gets all its days.
  const today = dayOf(ctx.now());
  const start = order.first_day && order.first_day > today ? order.first_day : today;
  const run = await findFreeRun(ctx, { ...order, tag }, [start]);
  if (typeof run === 'string') return 'slot_gone';

  const message = order.message_state === 'approved' ? order.message : '';
  const booking = { ...run, agent_id: order.agent_id, category: tag, message };
  const sponsorship_id = order.offer === 'newsletter' ? null : await addSponsorship(ctx, booking);
  await setOrder(ctx, order, { ...run, tag, sponsorship_id });
  return undefined;
}
