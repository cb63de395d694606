import { inBatches } from '~/db/batches';
import type { OutboxRow } from '~/db/tables/mail';
import type { Context } from '~/platform/context';
import { newId } from '~/platform/ids';
import { enqueue, type Job } from '~/platform/jobs/job';
import type { MailBody } from '~/shared/domain/site/mail';
import { singleLine, truncate } from '~/shared/lib/text';
import { after } from '~/shared/lib/time';
import { sealLinks } from './private-links';

/** Put a visitor's address in `to` or `replyTo` and never in the text: those are where erasure looks. */
export interface Mail extends MailBody {
  to: string;
  subject: string;
  replyTo?: string | undefined;
  /** How long it is held, during which `cancelMail` takes it back. */
  delayMs?: number;
  /** Adds a footer link and the one-click headers of RFC 8058. Always private. */
  unsubscribeUrl?: string;
}

/** Sends whatever is due. It carries no mail itself, so a mail outlives any number of failed jobs. */
export const deliverMailJob: Job = { name: 'mail.deliver' };

export const mailIsConfigured = ({ config }: Context): boolean => Boolean(config.smtpUrl && config.mailFrom);

/** Without a mail server, a process would start only to find that out. The job's schedule takes over once one is set. */
export async function requestDelivery(ctx: Context, runAt: Date = ctx.now()): Promise<void> {
  if (mailIsConfigured(ctx)) await enqueue(ctx, deliverMailJob, {}, { runAt });
}

/** Saves a mail in the caller's transaction and returns its id. It is queued, not sent: say no more than that. */
export function queueMail(ctx: Context, mail: Mail): Promise<string> {
  return ctx.transact(async () => {
    const row = outboxRow(ctx, mail);
    await ctx.db.insertInto('outbox').values(row).execute();
    await requestDelivery(ctx, row.due_at);
    return row.id;
  });
}

/** Saves copies of a mailing. They give way to all other mail, so that a digest cannot hold up a password reset. */
export function queueBulkMail(ctx: Context, batch: string, mails: readonly Mail[]): Promise<void> {
  return ctx.transact(async () => {
    const rows = mails.map((mail) => ({ ...outboxRow(ctx, mail), batch, priority: 1 }));
    for (const some of inBatches(rows, 100)) await ctx.db.insertInto('outbox').values(some).execute();
    await requestDelivery(ctx);
  });
}

/**
 * Takes an unsent mail out of the outbox, and returns the state that it was in. One that is `sending` may still
 * arrive, but is not tried again: a server that hangs would otherwise deliver it long after it stopped being true.
 */
export async function withdrawMail(ctx: Context, id: string): Promise<OutboxRow['state'] | undefined> {
  const mail = await ctx.db
    .deleteFrom('outbox')
    .where('id', '=', id)
    .where('state', '!=', 'sent')
    .returning('state')
    .executeTakeFirst();
  return mail?.state;
}

/** Takes a mail back. False where it has gone, or may be going at this moment. */
export async function cancelMail(ctx: Context, id: string): Promise<boolean> {
  const state = await withdrawMail(ctx, id);
  return state !== undefined && state !== 'sending';
}

function outboxRow(ctx: Context, { to, subject, replyTo, delayMs = 0, unsubscribeUrl, ...body }: Mail): OutboxRow {
  const id = newId();
  const domain = /@([a-z0-9.-]+)>?$/i.exec(ctx.config.mailFrom ?? '')?.[1] ?? new URL(ctx.config.siteUrl).hostname;
  return {
    id,
    message_id: `<${id}@${domain}>`,
    recipient: singleLine(to).toLowerCase(),
    reply_to: replyTo ? singleLine(replyTo).toLowerCase() : null,
    subject: truncate(singleLine(subject), 200),
    ...sealLinks(ctx, { body, unsubscribeUrl }),
    batch: null,
    priority: 0,
    state: 'waiting',
    refusals: 0,
    last_error: null,
    due_at: after(ctx.now(), delayMs),
    sent_at: null,
    created_at: ctx.now(),
  };
}
