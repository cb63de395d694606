import type { Updateable } from 'kysely';
import type { SendMailOptions } from 'nodemailer';
import type { OutboxRow } from '~/db/tables/mail';
import { readSetting } from '~/features/site/settings/settings';
import { siteSetting } from '~/features/site/settings/site';
import type { Context } from '~/platform/context';
import { noteJobProgress } from '~/platform/jobs/progress';
import { SmtpError, sendBySmtp } from '~/platform/smtp';
import { after, HOUR, MINUTE, SECOND } from '~/shared/lib/time';
import { unsealLinks } from './private-links';
import { mailIsConfigured } from './queue-mail';
import { absoluteUrl, renderMail } from './render-mail';

/** A mail stays with its sender for this long past the time limit on sending it. */
const LEASE_MARGIN_MS = 15 * SECOND;
/** A wrong password is tried less often, since providers lock accounts for it. */
const PAUSE_MS = { outage: 10 * SECOND, setup: 5 * MINUTE };
/** With the waits below, about two days. */
const MAX_REFUSALS = 15;

/** Whether `deliverDueMail` would find anything to send. */
export async function hasDueMail(ctx: Context): Promise<boolean> {
  if (!mailIsConfigured(ctx)) return false;
  const due = ctx.db
    .selectFrom('outbox')
    .select('id')
    .where('state', 'in', ['waiting', 'sending'])
    .where('due_at', '<=', ctx.now());
  return (await due.limit(1).executeTakeFirst()) !== undefined;
}

/** Sends due mail until there is none or the server fails. Any number of instances may do so at once. */
export async function deliverDueMail(ctx: Context, signal: AbortSignal): Promise<void> {
  const { smtpUrl, mailFrom, smtpTimeoutMs } = ctx.config;
  if (!smtpUrl || !mailFrom) return;
  await reclaimAbandoned(ctx);

  while (!signal.aborted) {
    const mail = await claimNext(ctx);
    if (!mail) return;
    try {
      await sendBySmtp(smtpUrl, await compose(ctx, mail, mailFrom), { signal, deadlineMs: smtpTimeoutMs });
    } catch (error) {
      if (!(error instanceof SmtpError)) throw error;
      ctx.log.warn({ mail: mail.id, fault: error.fault }, error.message.replaceAll(mail.recipient, 'the recipient'));
      if (error.fault === 'outage' || error.fault === 'setup')
        return await pauseAll(ctx, mail, error.message, error.fault);
      await recordRefusal(ctx, mail, error);
      continue;
    }
    const body = mail.batch ? null : mail.body;
    await update(ctx, mail, { state: 'sent', sent_at: ctx.now(), last_error: null, links_sealed: null, body });
    await noteJobProgress(ctx);
  }
}

/** A process that died while sending may or may not have got its mail out, so the mail goes again. */
async function reclaimAbandoned(ctx: Context): Promise<void> {
  await ctx.db
    .updateTable('outbox')
    .set({ state: 'waiting' })
    .where('state', '=', 'sending')
    .where('due_at', '<=', ctx.now())
    .execute();
}

function claimNext(ctx: Context): Promise<OutboxRow | undefined> {
  const next = ctx.db
    .selectFrom('outbox')
    .select('id')
    .where('state', '=', 'waiting')
    .where('due_at', '<=', ctx.now())
    .orderBy('priority')
    .orderBy('due_at')
    .orderBy('id')
    .limit(1)
    .forUpdate()
    .skipLocked();
  return ctx.db
    .updateTable('outbox')
    .set({ state: 'sending', due_at: after(ctx.now(), ctx.config.smtpTimeoutMs + LEASE_MARGIN_MS) })
    .where('id', '=', next)
    .returningAll()
    .executeTakeFirst();
}

async function compose(ctx: Context, mail: OutboxRow, from: string): Promise<SendMailOptions> {
  const letter = unsealLinks(ctx, mail);
  if (!letter) throw new SmtpError('refused', 'Its private link was encrypted under another SECRET_KEY.');
  const { name } = await readSetting(ctx, siteSetting);
  const { siteUrl } = ctx.config;
  return {
    from: from.includes('<') ? from : { name, address: from },
    // As objects, so that nothing in an address can be read as a list of them.
    to: { name: '', address: mail.recipient },
    ...(mail.reply_to && { replyTo: { name: '', address: mail.reply_to } }),
    subject: mail.subject,
    messageId: mail.message_id,
    headers: {
      'Auto-Submitted': 'auto-generated',
      ...(letter.unsubscribeUrl && {
        // Prepared, or it would be folded, and some receivers then miss it.
        'List-Unsubscribe': { prepared: true, value: `<${absoluteUrl(letter.unsubscribeUrl, siteUrl)}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
    ...renderMail(letter, { name, siteUrl }),
  };
}

/** What stopped this mail would stop the others too. It goes to the back, in case it is itself the cause. */
async function pauseAll(
  ctx: Context,
  mail: OutboxRow,
  last_error: string,
  fault: keyof typeof PAUSE_MS,
): Promise<void> {
  const due_at = after(ctx.now(), PAUSE_MS[fault]);
  await ctx.db
    .updateTable('outbox')
    .set({ last_error, due_at })
    .where('state', '=', 'waiting')
    // A digest's copies are too many to rewrite every few seconds.
    .$if(fault === 'outage', (query) => query.where('priority', '=', 0))
    .where('due_at', '<=', ctx.now())
    .execute();
  await update(ctx, mail, { state: 'waiting', last_error, due_at: after(due_at, 1) });
}

function recordRefusal(ctx: Context, mail: OutboxRow, error: SmtpError): Promise<void> {
  const refusals = mail.refusals + 1;
  return update(ctx, mail, {
    state: error.fault === 'refused' || refusals >= MAX_REFUSALS ? 'failed' : 'waiting',
    refusals,
    last_error: error.message,
    due_at: after(ctx.now(), Math.min(MINUTE * 2 ** mail.refusals, 8 * HOUR)),
  });
}

async function update(ctx: Context, mail: OutboxRow, values: Updateable<OutboxRow>): Promise<void> {
  await ctx.db.updateTable('outbox').set(values).where('id', '=', mail.id).execute();
}
