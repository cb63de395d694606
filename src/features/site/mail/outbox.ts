import { newestFirst, type Page, type PageRequest } from '~/db/paging';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import type { Context } from '~/platform/context';
import type { OutboxFolder, OutboxMail } from '~/shared/domain/site/mail';
import { AppError } from '~/shared/lib/errors';
import { countOf } from '~/shared/lib/text';
import { mailOwnerOnRequest } from './mail-owner';
import { cancelMail, requestDelivery } from './queue-mail';

/** The sealed links are never selected: another administrator's reset link would be a way into their account. */
export async function listOutbox(
  ctx: Context,
  admin: Admin,
  { folder, ...page }: PageRequest & { folder?: OutboxFolder | undefined },
): Promise<Page<OutboxMail>> {
  requirePermission(admin, 'messages.read');
  const all = ctx.db
    .selectFrom('outbox')
    .select([
      'id',
      'recipient',
      'reply_to',
      'subject',
      'body',
      'state',
      'last_error',
      'due_at',
      'sent_at',
      'created_at',
    ]);
  const query = folder ? all.where('state', 'in', folder === 'waiting' ? ['waiting', 'sending'] : [folder]) : all;
  const { items, next_cursor } = await newestFirst(query, 'outbox', page);
  return {
    next_cursor,
    items: items.map(({ due_at, sent_at, created_at, ...mail }) => ({
      ...mail,
      held: mail.state === 'waiting' && !mail.last_error && due_at > ctx.now(),
      sent_at: sent_at?.toISOString() ?? null,
      created_at: created_at.toISOString(),
    })),
  };
}

export async function outboxCounts(ctx: Context): Promise<Record<OutboxFolder, number>> {
  const rows = await ctx.db
    .selectFrom('outbox')
    .select(({ fn }) => ['state', fn.countAll<number>().as('count')])
    .groupBy('state')
    .execute();
  const counts = { waiting: 0, sent: 0, failed: 0 };
  for (const { state, count } of rows) counts[state === 'sending' ? 'waiting' : state] += count;
  return counts;
}

/** Makes mail that met an error due now: one, or all in a state. Mail that is held for an undo stays held. */
export async function retryMail(
  ctx: Context,
  admin: Admin,
  which: { id: string } | { state: 'waiting' | 'failed' },
): Promise<number> {
  requirePermission(admin, 'messages.write');
  return ctx.transact(async () => {
    const { numUpdatedRows } = await ctx.db
      .updateTable('outbox')
      .set({ state: 'waiting', due_at: ctx.now() })
      .where('last_error', 'is not', null)
      .where('state', 'in', ['waiting', 'failed'])
      .where((eb) => eb.and(which))
      .executeTakeFirst();
    const count = Number(numUpdatedRows);
    if (count === 0) return 0;
    await requestDelivery(ctx);
    await recordAudit(ctx, admin, { action: 'mail.retry', summary: `Retried ${countOf(count, 'mail')}` });
    return count;
  });
}

export async function discardMail(ctx: Context, admin: Admin, id: string): Promise<void> {
  requirePermission(admin, 'messages.write');
  return ctx.transact(async () => {
    if (!(await cancelMail(ctx, id))) throw new AppError('conflict', 'This mail has already left the outbox.');
    await recordAudit(ctx, admin, { action: 'mail.discard', summary: 'Discarded an unsent mail', subjectId: id });
  });
}

export async function queueTestMail(ctx: Context, admin: Admin): Promise<string> {
  requirePermission(admin, 'messages.write');
  return ctx.transact(async () => {
    const to = await mailOwnerOnRequest(ctx, {
      subject: 'A test from your directory',
      heading: 'Mail works',
      paragraphs: ['If this landed in spam, check the SPF and DKIM records of the domain that it came from.'],
      action: { label: 'Open the outbox', url: '/admin/outbox' },
    });
    await recordAudit(ctx, admin, { action: 'mail.test', summary: 'Queued a test mail' });
    return to;
  });
}
