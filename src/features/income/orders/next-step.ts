import type { OrderRow } from '~/db/tables/orders';
import type { Context } from '~/platform/context';
import type { OrderReason } from '~/shared/domain/income/order';
import { after, dayOf, MINUTE } from '~/shared/lib/time';
import { isPaused } from './availability';

/** A refund cannot be taken back, so a decision or a deletion has this long to be undone. */
const UNDO_MS = MINUTE;

export type OrderStep =
  { to: 'expire' | 'start' | 'finish' | 'block' | 'unblock' | 'rebook' } | { to: 'stop'; reason: OrderReason };

/**
 * What an order needs now, if anything. It looks at how things stand, so no code that rejects, pauses, deletes or merges
 * a listing has to remember orders.
 */
export async function nextOrderStep(ctx: Context, order: OrderRow): Promise<OrderStep | undefined> {
  // Only Stripe can say that a checkout has gone unpaid.
  if (order.stage === 'unpaid')
    return !order.session_id && order.held_until <= ctx.now() ? { to: 'expire' } : undefined;
  if (order.stage !== 'booked' && order.stage !== 'running') return undefined;
  if (order.offer === 'fast_review') return reviewStep(ctx, order);
  return order.offer === 'newsletter' ? digestStep(ctx, order) : slotStep(ctx, order);
}

async function reviewStep(ctx: Context, order: OrderRow): Promise<OrderStep | undefined> {
  const entry = await ctx.db
    .selectFrom('agents')
    .select(['status', 'published_at', 'updated_at'])
    .where('id', '=', order.agent_id)
    .executeTakeFirst();
  if (!entry || entry.status === 'rejected') return blockedStep(ctx, order, 'rejected');

  const { status, published_at, updated_at } = entry;
  // An entry that was published before, and then taken back, keeps its first date.
  const approvedAt = published_at && published_at >= order.created_at ? published_at : updated_at;
  const waitedUntil = status === 'approved' ? approvedAt : ctx.now();
  if (order.due_at && waitedUntil > order.due_at) return { to: 'stop', reason: 'late' };
  if (status === 'approved' && after(approvedAt, UNDO_MS) <= ctx.now()) return { to: 'finish' };
  return blockedStep(ctx, order, undefined);
}

async function slotStep(ctx: Context, order: OrderRow): Promise<OrderStep | undefined> {
  const booking = await ctx.db
    .selectFrom('sponsorships')
    .selectAll()
    .where('id', '=', order.sponsorship_id)
    .executeTakeFirst();
  if (!booking || booking.last_day !== order.last_day) return { to: 'stop', reason: 'ended_by_owner' };
  const today = dayOf(ctx.now());
  if (today > booking.last_day && !order.blocked_since) return { to: 'finish' };
  // The booking's agent, since a merge moves the booking to the listing that stays.
  if (await isPaused(ctx, booking.agent_id)) return blockedStep(ctx, order, 'listing_paused');
  if (order.stage === 'booked' && today >= booking.first_day) return { to: 'start' };
  return blockedStep(ctx, order, undefined);
}

async function digestStep(ctx: Context, order: OrderRow): Promise<OrderStep | undefined> {
  if (!order.digest_id) {
    if (dayOf(ctx.now()) > (order.last_day ?? '')) return { to: 'stop', reason: 'no_digest' };
    return blockedStep(ctx, order, (await isPaused(ctx, order.agent_id)) ? 'listing_paused' : undefined);
  }
  const digest = await ctx.db
    .selectFrom('digests')
    .select(['state', 'recipients'])
    .where('id', '=', order.digest_id)
    .executeTakeFirst();
  if (digest?.state === 'queueing') return undefined;
  const copies = await ctx.db
    .selectFrom('outbox')
    .select('state')
    .distinct()
    .where('batch', '=', order.digest_id)
    .execute();
  const has = (state: string): boolean => copies.some((copy) => copy.state === state);
  if (has('waiting') || has('sending')) return undefined;
  // A digest that was cancelled, or that reached nobody, leaves the slot to the next.
  return { to: has('sent') ? 'finish' : 'rebook' };
}

function blockedStep(ctx: Context, order: OrderRow, reason: OrderReason | undefined): OrderStep | undefined {
  if (!reason) return order.blocked_since ? { to: 'unblock' } : undefined;
  if (!order.blocked_since) return { to: 'block' };
  return after(order.blocked_since, UNDO_MS) <= ctx.now() ? { to: 'stop', reason } : undefined;
}
