import { takeLock } from '~/db/locks';
import type { DigestRow } from '~/db/tables/mail';
import { takeDigestSponsor } from '~/features/income/orders/digest-sponsor';
import { queueBulkMail } from '~/features/site/mail/queue-mail';
import type { Context } from '~/platform/context';
import { newId } from '~/platform/ids';
import { enqueue, type Job } from '~/platform/jobs/job';
import { noteJobProgress } from '~/platform/jobs/progress';
import { digestBody, hasItems } from '~/shared/domain/publishing/digest';
import type { DigestSchedule } from '~/shared/domain/publishing/newsletter-schemas';
import { after, DAY } from '~/shared/lib/time';
import { digestNews } from './digest-news';
import { subscriberLink } from './subscriber-links';

const COPIES_PER_TRANSACTION = 200;
const WEEK = 7 * DAY;

export const queueDigestJob: Job<{ id: string }> = { name: 'newsletter.digest' };

/** Call it first in any transaction that reads a digest in order to change it. */
export async function lockDigests(ctx: Context): Promise<void> {
  await takeLock(ctx.db, 'digests');
}

export async function addDigest(
  ctx: Context,
  { subject, intro, picks = null, send_at, weekly }: DigestSchedule,
): Promise<DigestRow> {
  const digest = await ctx.db
    .insertInto('digests')
    .values({
      id: newId(),
      subject,
      intro,
      picks,
      send_at,
      weekly,
      state: 'scheduled',
      last_subscriber_id: '',
      recipients: 0,
      created_at: ctx.now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await enqueue(ctx, queueDigestJob, { id: digest.id }, { runAt: send_at });
  return digest;
}

/** Fixes what a digest says. False where nothing is new, and nothing will be sent. */
export async function startDigest(ctx: Context, digest: DigestRow): Promise<boolean> {
  const now = ctx.now();
  const news = await digestNews(ctx, digest.picks, now);
  const hasNews = hasItems(news);
  const body = hasNews && digestBody(digest, news, await takeDigestSponsor(ctx, digest.id));
  await ctx.db
    .updateTable('digests')
    .set(body ? { state: 'queueing', body, covers_until: now } : { state: 'empty' })
    .where('id', '=', digest.id)
    .execute();

  if (digest.weekly) {
    const weeksMissed = Math.max(0, Math.floor((now.getTime() - digest.send_at.getTime()) / WEEK));
    await addDigest(ctx, { ...digest, picks: null, send_at: after(digest.send_at, (weeksMissed + 1) * WEEK) });
  }
  return hasNews;
}

/** Each batch of copies commits together with the place reached, so a restart neither skips a reader nor repeats one. */
export async function queueDigest(
  ctx: Context,
  id: string,
  signal: Pick<AbortSignal, 'throwIfAborted'>,
): Promise<void> {
  signal.throwIfAborted();
  while (await ctx.transact(() => advance(ctx, id))) {
    await noteJobProgress(ctx);
    signal.throwIfAborted();
  }
}

async function advance(ctx: Context, id: string): Promise<boolean> {
  await lockDigests(ctx);
  const digest = await ctx.db.selectFrom('digests').selectAll().where('id', '=', id).executeTakeFirst();
  if (digest?.state === 'scheduled') return startDigest(ctx, digest);
  if (digest?.state !== 'queueing' || !digest.body) return false;

  const readers = await ctx.db
    .selectFrom('subscribers')
    .select(['id', 'email', 'unsubscribed_at'])
    .where('state', '=', 'confirmed')
    .where('id', '>', digest.last_subscriber_id)
    .orderBy('id')
    .limit(COPIES_PER_TRANSACTION)
    // Somebody who unsubscribes at this moment waits, and then finds their copy to cancel.
    .forUpdate()
    .execute();
  const mail = { ...digest.body, subject: digest.subject };
  await queueBulkMail(
    ctx,
    id,
    readers.map((reader) => ({
      ...mail,
      to: reader.email,
      unsubscribeUrl: subscriberLink(ctx, 'unsubscribe', reader),
    })),
  );

  const last = readers.at(-1);
  await ctx.db
    .updateTable('digests')
    .set(last ? { last_subscriber_id: last.id, recipients: digest.recipients + readers.length } : { state: 'queued' })
    .where('id', '=', id)
    .execute();
  return last !== undefined;
}
