import { inBatches } from '~/db/batches';
import { takeLock } from '~/db/locks';
import type { DeliveryRow, WebhookRow } from '~/db/tables/webhooks';
import {
  type EventRange,
  eachEvent,
  readEvents,
  type StoredEvent,
  toPayload,
} from '~/features/site/events/read-events';
import { newestPosition } from '~/features/site/events/record-event';
import type { Context } from '~/platform/context';
import { newId } from '~/platform/ids';
import type { DeliveryType } from '~/shared/domain/operations/webhook';
import { EVENT_TYPES, type EventType } from '~/shared/domain/site/event';
import { after, before, MINUTE } from '~/shared/lib/time';
import { type ChatFormat, chatBody } from './chat-formats';
import { chatMessageOf, isWorthPosting, summaryOf } from './chat-message';

const EVENTS_PER_RUN = 500;
/** A channel gets this many messages in a window. What comes on top is counted in one summary a window. */
const CHAT_LIMIT = { messages: 10, windowMs: 10 * MINUTE };

interface Message {
  type: DeliveryType;
  body: string;
  /** The id of its event, if it has one. */
  id?: string;
}

interface Step {
  messages: Message[];
  /** The last event that the messages account for. */
  position: number;
  /** When to come back for the events that are left. */
  again?: Date;
}

export function newDelivery(ctx: Context, webhook_id: string, { type, body, id: eventId }: Message): DeliveryRow {
  const id = newId();
  const now = ctx.now();
  const fresh = { state: 'waiting' as const, failures: 0, attempts: [], due_at: now, created_at: now };
  return { id, webhook_id, message_id: eventId ?? id, type, body, ...fresh };
}

export const eventsOwed = ({ events, position }: WebhookRow, upTo: number): EventRange => ({
  after: position,
  upTo,
  types: EVENT_TYPES.filter((type) => events.includes(type) || events.includes('*')),
});

/** Turns an endpoint's next events into deliveries, and says when to come back for any that are left. */
export async function queueDeliveries(ctx: Context, webhook: WebhookRow): Promise<Date | undefined> {
  // A transaction that found this job waiting added no other, and may not have committed yet. The lock waits for it.
  const upTo = await ctx.transact(async () => {
    await takeLock(ctx.db, 'events');
    return newestPosition(ctx);
  });
  if (upTo <= webhook.position) return undefined;

  const range = eventsOwed(webhook, upTo);
  const { messages, position, again } = await (webhook.format === 'standard'
    ? oneForEachEvent(ctx, range)
    : withinChatLimit(ctx, webhook.id, webhook.format, range));

  await ctx.transact(async () => {
    const { numUpdatedRows } = await ctx.db
      .updateTable('webhooks')
      .set({ position })
      .where('id', '=', webhook.id)
      .where('position', '=', webhook.position)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) return;
    const rows = messages.map((message) => newDelivery(ctx, webhook.id, message));
    for (const batch of inBatches(rows)) await ctx.db.insertInto('webhook_deliveries').values(batch).execute();
  });
  return again;
}

async function oneForEachEvent(ctx: Context, range: EventRange): Promise<Step> {
  const events = await readEvents(ctx, range, EVENTS_PER_RUN);
  const messages = events.map((event) => ({ ...event, body: JSON.stringify(toPayload(ctx, event)) }));
  const last = events[EVENTS_PER_RUN - 1];
  return last ? { messages, position: last.position, again: ctx.now() } : { messages, position: range.upTo };
}

async function withinChatLimit(ctx: Context, id: string, format: ChatFormat, range: EventRange): Promise<Step> {
  const recent = await ctx.db
    .selectFrom('webhook_deliveries')
    .select(['type', 'created_at'])
    .where('webhook_id', '=', id)
    .where('created_at', '>', before(ctx.now(), CHAT_LIMIT.windowMs))
    .where('type', '!=', 'webhook.test')
    .execute();
  const summary = recent.find(({ type }) => type === 'webhook.summary');
  if (summary) return { messages: [], position: range.after, again: after(summary.created_at, CHAT_LIMIT.windowMs) };

  const room = CHAT_LIMIT.messages - recent.length;
  const first: StoredEvent[] = [];
  const counts = new Map<EventType, number>();
  for await (const event of eachEvent(ctx, range)) {
    if (!isWorthPosting(event)) continue;
    if (first.length <= room) first.push(event);
    counts.set(event.type, (counts.get(event.type) ?? 0) + 1);
  }
  const { siteUrl } = ctx.config;
  const messages: Message[] =
    first.length > room
      ? [{ type: 'webhook.summary', body: chatBody(format, summaryOf(counts), siteUrl) }]
      : first.map((event) => ({ ...event, body: chatBody(format, chatMessageOf(event), siteUrl) }));
  return { messages, position: range.upTo };
}
