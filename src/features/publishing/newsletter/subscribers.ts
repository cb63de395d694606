import { contains } from '~/db/contains';
import { newestFirst, type Page, type PageRequest } from '~/db/paging';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import type { Context } from '~/platform/context';
import type { SubscriberState } from '~/shared/domain/publishing/newsletter-schemas';
import { BYTE_ORDER_MARK, csvLine } from '~/shared/lib/csv';
import { before, DAY } from '~/shared/lib/time';

export interface Subscriber {
  id: string;
  email: string;
  state: SubscriberState;
  created_at: string;
}

export async function listSubscribers(
  ctx: Context,
  admin: Admin,
  { search = '', ...page }: PageRequest & { search?: string },
): Promise<Page<Subscriber>> {
  requirePermission(admin, 'messages.read');
  const query = ctx.db
    .selectFrom('subscribers')
    .select(['id', 'email', 'state', 'created_at'])
    .where(contains('email', search.toLowerCase()));
  const { items, next_cursor } = await newestFirst(query, 'subscribers', page);
  return { next_cursor, items: items.map((row) => ({ ...row, created_at: row.created_at.toISOString() })) };
}

export async function subscriberCounts(ctx: Context): Promise<Record<SubscriberState, number>> {
  const rows = await ctx.db
    .selectFrom('subscribers')
    .select(({ fn }) => ['state', fn.countAll<number>().as('count')])
    .groupBy('state')
    .execute();
  const counts = { pending: 0, confirmed: 0, unsubscribed: 0 };
  for (const { state, count } of rows) counts[state] = count;
  return counts;
}

/** Only those who may be written to, so that loading the file into another mailer cannot reach anybody else. */
export async function exportSubscribers(ctx: Context, admin: Admin): Promise<string> {
  requirePermission(admin, 'messages.read');
  const rows = await ctx.db
    .selectFrom('subscribers')
    .select(['email', 'asked_at', 'confirmed_at'])
    .where('state', '=', 'confirmed')
    .orderBy('id')
    .execute();
  await recordAudit(ctx, admin, {
    action: 'subscribers.export',
    summary: 'Exported the subscribers',
    details: { count: rows.length },
  });
  const lines = rows.map(({ email, asked_at, confirmed_at }) => csvLine([email, asked_at, confirmed_at]));
  return `${BYTE_ORDER_MARK}${csvLine(['email', 'requested_at', 'confirmed_at'])}${lines.join('')}`;
}

/** An address that never confirmed is kept as long as the mail that asked it, however long that waited to go out. */
export async function forgetUnconfirmed(ctx: Context): Promise<void> {
  await ctx.db
    .deleteFrom('subscribers')
    .where('state', '=', 'pending')
    .where('asked_at', '<', before(ctx.now(), 30 * DAY))
    .where('email', 'not in', ctx.db.selectFrom('outbox').select('recipient').where('state', '!=', 'failed'))
    .execute();
}

export async function eraseSubscriber(ctx: Context, email: string): Promise<number> {
  const { numDeletedRows } = await ctx.db.deleteFrom('subscribers').where('email', '=', email).executeTakeFirst();
  return Number(numDeletedRows);
}
