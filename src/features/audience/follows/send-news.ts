import { setImmediate as letOthersRun } from 'node:timers/promises';
import { inBatches } from '~/db/batches';
import type { FollowerRow } from '~/db/tables/follows';
import { newestPosition } from '~/features/site/events/record-event';
import { FOLLOWS_BATCH } from '~/features/site/mail/forget-mail';
import { type Mail, queueBulkMail } from '~/features/site/mail/queue-mail';
import { readSetting } from '~/features/site/settings/settings';
import { siteSetting } from '~/features/site/settings/site';
import type { Context } from '~/platform/context';
import { FREQUENCIES, type Frequency } from '~/shared/domain/audience/follow';
import { before, DAY } from '~/shared/lib/time';
import { manageLink, unsubscribeLink } from './follower-links';
import { type FollowNews, gatherNews, type Newsdesk } from './gather-news';
import { writeNewsMail } from './write-news-mail';

const PAUSE_MS: Record<Frequency, number> = { daily: DAY, weekly: 7 * DAY };
const FOLLOWERS_PER_TRANSACTION = 100;

/** The pause counts from when their last news really left, so that an outage does not end in two mails at once. */
const dueFollowers = (ctx: Context, upTo: number) =>
  ctx.db
    .selectFrom('followers')
    .where('confirmed_at', 'is not', null)
    .where('position', '<', upTo)
    .where(({ and, or, not, exists, selectFrom, eb }) =>
      or(
        FREQUENCIES.map((frequency) => {
          const pauseBegan = before(ctx.now(), PAUSE_MS[frequency]);
          const lateMail = selectFrom('outbox')
            .select('outbox.id')
            .whereRef('recipient', '=', 'followers.email')
            .where('batch', '=', FOLLOWS_BATCH)
            .where((mail) => mail('state', 'in', ['waiting', 'sending']).or('sent_at', '>', pauseBegan));
          return and([
            eb('frequency', '=', frequency),
            eb('mailed_at', 'is', null).or('mailed_at', '<=', pauseBegan),
            not(exists(lateMail)),
          ]);
        }),
      ),
    );

export async function hasFollowersDue(ctx: Context): Promise<boolean> {
  const due = dueFollowers(ctx, await newestPosition(ctx));
  return (await due.select('id').limit(1).executeTakeFirst()) !== undefined;
}

/** A mail commits together with its follower's place among the events, so a restart neither skips news nor repeats it. */
export async function sendNews(ctx: Context, signal: AbortSignal): Promise<void> {
  const upTo = await newestPosition(ctx);
  const due = await dueFollowers(ctx, upTo).selectAll().orderBy('position').orderBy('id').execute();
  if (!due[0]) return;
  const newsdesk = await gatherNews(ctx, { after: due[0].position, upTo });

  for (const batch of inBatches(due, FOLLOWERS_PER_TRANSACTION)) {
    await letOthersRun();
    signal.throwIfAborted();
    const mails = new Map<string, Mail | undefined>();
    for (const follower of batch) mails.set(follower.id, await mailFor(ctx, follower, newsdesk));
    await queueNews(ctx, batch, mails, upTo);
  }
}

function queueNews(
  ctx: Context,
  followers: readonly FollowerRow[],
  mails: ReadonlyMap<string, Mail | undefined>,
  upTo: number,
): Promise<void> {
  return ctx.transact(async () => {
    const owed: Mail[] = [];
    for (const { id, position } of followers) {
      const mail = mails.get(id);
      // Nothing is updated for one who has left or been served meanwhile. One who leaves now waits, and cancels the mail.
      const { numUpdatedRows } = await ctx.db
        .updateTable('followers')
        .set({ position: upTo, ...(mail && { mailed_at: ctx.now() }) })
        .where('id', '=', id)
        .where('position', '=', position)
        .executeTakeFirst();
      if (mail && numUpdatedRows > 0n) owed.push(mail);
    }
    if (owed.length > 0) await queueBulkMail(ctx, FOLLOWS_BATCH, owed);
  });
}

async function mailFor(ctx: Context, follower: FollowerRow, newsdesk: Newsdesk): Promise<Mail | undefined> {
  const { id, email, position, frequency } = follower;
  const follows = await ctx.db
    .selectFrom('follows')
    .selectAll()
    .where('follower_id', '=', id)
    .where('state', '=', 'confirmed')
    .orderBy('id')
    .execute();
  const news: FollowNews[] = [];
  for (const follow of follows) news.push(await newsdesk(follow, Math.max(position, follow.since)));
  const words = writeNewsMail(news, (await readSetting(ctx, siteSetting)).name);
  return (
    words && {
      to: email,
      ...words,
      action: { label: 'Manage what you follow', url: manageLink(ctx, id), private: true },
      footnote: `You asked for this news and confirmed your address. It comes once a ${frequency === 'daily' ? 'day' : 'week'} at most.`,
      unsubscribeUrl: unsubscribeLink(ctx, id),
    }
  );
}
