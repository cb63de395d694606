import type { OrderRow } from '~/db/tables/orders';
import { type SponsorPlace, slotConflict, slotHolders } from '~/features/income/sponsors/slots';
import type { Context } from '~/platform/context';
import { mayPromote, STANDING } from '~/shared/domain/catalog/promotion';
import { addDays, dayOf } from '~/shared/lib/time';

type Wanted = Pick<OrderRow, 'id' | 'offer' | 'tag' | 'agent_id' | 'days'>;

export const sponsorPlaceOf = ({ offer, tag }: Pick<OrderRow, 'offer' | 'tag'>): SponsorPlace =>
  offer === 'newsletter' ? 'digest' : { category: tag };

export type Run = { first_day: string; last_day: string };

/** The first of `starts` from which the order's slot is free for all its days. Otherwise, why the first is not. */
export async function findFreeRun(ctx: Context, order: Wanted, starts: readonly string[]): Promise<Run | string> {
  const place = sponsorPlaceOf(order);
  const holders = await slotHolders(ctx, place, dayOf(ctx.now()), order.id);
  let firstConflict = '';
  for (const first_day of starts) {
    const run = { first_day, last_day: addDays(first_day, order.days - 1) };
    const conflict = slotConflict({ ...run, agent_id: order.agent_id }, place, holders);
    if (!conflict) return run;
    firstConflict ||= conflict;
  }
  return firstConflict;
}

/** Whether another order has paid for this entry's review, or is about to. */
export async function isReviewTaken(ctx: Context, { id, agent_id }: Wanted): Promise<boolean> {
  const other = await ctx.db
    .selectFrom('orders')
    .select('id')
    .where('offer', '=', 'fast_review')
    .where('agent_id', '=', agent_id)
    .where('id', '!=', id)
    .where((eb) =>
      eb.or([
        eb('stage', '=', 'running'),
        eb('stage', 'in', ['unpaid', 'processing']).and('held_until', '>', ctx.now()),
      ]),
    )
    .executeTakeFirst();
  return other !== undefined;
}

/** Whether a listing cannot be shown as a sponsor: it is deleted, unpublished or not to be promoted. */
export async function isPaused(ctx: Context, agentId: string): Promise<boolean> {
  const agent = await ctx.db
    .selectFrom('agents')
    .select(['status', ...STANDING])
    .where('id', '=', agentId)
    .executeTakeFirst();
  return agent?.status !== 'approved' || !mayPromote(agent);
}
