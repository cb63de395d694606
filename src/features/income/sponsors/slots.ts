import { takeLock } from '~/db/locks';
import { agentField } from '~/features/catalog/agents/former-agents';
import { isPromotable, withoutUsingIndex } from '~/features/catalog/agents/visibility';
import type { Context } from '~/platform/context';
import { daysFrom } from '~/shared/lib/time';

const SLOTS_PER_PAGE = 2;

/** Where a sponsor shows: in the digest, on a category's page, or on the home page for null. */
export type SponsorPlace = 'digest' | { category: string | null };

export interface Booking {
  agent_id: string;
  first_day: string;
  last_day: string;
}

export type SlotHolder = Booking & { name: string };

/** Call it first in any transaction that takes a slot or changes an order. */
export async function lockSlots(ctx: Context): Promise<void> {
  await takeLock(ctx.db, 'sponsorships');
}

/** Who has a place on `from` or later: its bookings, and the orders whose payment is awaited. */
export async function slotHolders(
  ctx: Context,
  place: SponsorPlace,
  from: string,
  exceptOrder = '',
): Promise<SlotHolder[]> {
  const orders = ctx.db
    .selectFrom('orders')
    .select(['agent_id', 'first_day', 'last_day', agentField('name', 'orders.agent_id').as('name')])
    .where('id', '!=', exceptOrder)
    .where('last_day', '>=', from)
    .$narrowType<Booking>();
  const held = orders.where('stage', 'in', ['unpaid', 'processing']).where('held_until', '>', ctx.now());
  if (place === 'digest') {
    const paid = orders.where('stage', 'in', ['booked', 'running']);
    return held
      .where('offer', '=', 'newsletter')
      .unionAll(paid.where('offer', '=', 'newsletter'))
      .execute();
  }

  const { category } = place;
  const booked = ctx.db
    .selectFrom('sponsorships')
    .leftJoin('agents', 'agents.id', 'sponsorships.agent_id')
    .select(['agent_id', 'first_day', 'last_day', agentField('name', 'sponsorships.agent_id').as('name')])
    .where('category', category === null ? 'is' : '=', category)
    .where('last_day', '>=', from)
    // A paused booking frees its slot, but one that was bought keeps it until its refund is decided.
    .where((eb) =>
      eb.or([
        withoutUsingIndex(isPromotable),
        eb(
          'sponsorships.id',
          'in',
          eb.selectFrom('orders').select('sponsorship_id').where('stage', 'in', ['booked', 'running']),
        ),
      ]),
    );
  const heldHere = category === null ? held.where('offer', '=', 'sponsor_home') : held.where('tag', '=', category);
  return heldHere.unionAll(booked).execute();
}

function isFullOn(day: string, place: SponsorPlace, holders: readonly Booking[]): boolean {
  const present = holders.filter(({ first_day, last_day }) => first_day <= day && day <= last_day);
  return new Set(present.map(({ agent_id }) => agent_id)).size >= (place === 'digest' ? 1 : SLOTS_PER_PAGE);
}

/** Why a booking cannot be made, or undefined where it can. */
export function slotConflict(wanted: Booking, place: SponsorPlace, holders: readonly SlotHolder[]): string | undefined {
  const others = holders.filter((other) => other.first_day <= wanted.last_day && other.last_day >= wanted.first_day);
  const own = others.find(({ agent_id }) => agent_id === wanted.agent_id);
  const where = place === 'digest' ? 'in the digest' : 'on this page';
  if (own) return `“${own.name}” already has a slot ${where} from ${own.first_day} to ${own.last_day}`;

  // The fullest day is always the first, or one on which some booking begins.
  const starts = [
    wanted.first_day,
    ...others.map(({ first_day }) => first_day).filter((day) => day > wanted.first_day),
  ];
  const full = starts.sort().find((day) => isFullOn(day, place, others));
  if (!full) return undefined;
  return `${place === 'digest' ? "The digest's slot is" : 'Both slots on this page are'} already booked for ${full}`;
}

export interface CalendarDay {
  day: string;
  /** Whether a run of the wanted length can begin on it. */
  canStart: boolean;
  isFull: boolean;
}

export async function slotCalendar(
  ctx: Context,
  place: SponsorPlace,
  { from, count, length }: { from: string; count: number; length: number },
): Promise<CalendarDay[]> {
  const holders = await slotHolders(ctx, place, from);
  const days = daysFrom(from, count + length).map((day) => ({ day, isFull: isFullOn(day, place, holders) }));
  return days
    .slice(0, count)
    .map((day, index) => ({ ...day, canStart: !days.slice(index, index + length).some(({ isFull }) => isFull) }));
}
