import type { Transaction } from '~/db/database';
import { takeLock } from '~/db/locks';
import { before, HOUR } from '~/shared/lib/time';
import type { Context } from './context';
import { perContext } from './per-context';
import { repeatUntilClosed } from './repeat';

/**
 * What one transaction changed. Every process follows these rows to keep its caches and its search index true.
 * - `listings`: ids of entries that came, went, or changed their address, categories or standing.
 * - `edits`: ids of entries that stayed where they were, and say something else.
 * - `checks`: ids of entries that were checked and found as before, so that only the dates of checking changed.
 * - `activity`: ids of entries whose counts or comments changed.
 * - `vectors`: ids of entries whose stored vector changed. No page is outdated by it.
 * - `site`: names of anything else that public pages show, such as a setting.
 * - `everything`: start again from the database, as after a restore.
 */
export type Change = Partial<Record<ChangeTopic, string[]>>;
export type ChangeTopic = 'listings' | 'edits' | 'checks' | 'activity' | 'vectors' | 'site' | 'everything';

type Listener = (change: Change) => Promise<void> | void;

const POLL_INTERVAL_MS = 250;
const POLL_SIZE = 100;

const announced = new WeakMap<Transaction, Change[]>();

/** Records a change in the current transaction. This process has heard it by the time the commit returns. */
export function recordChange(ctx: Context, topic: ChangeTopic, ids: readonly string[] = []): Promise<void> {
  return ctx.transact(async (transaction) => {
    const parts = announced.get(transaction) ?? [];
    parts.push({ [topic]: [...ids] });
    if (announced.has(transaction)) return;

    announced.set(transaction, parts);
    // Taken last and held only through the commit, this lock numbers changes in the order they become visible.
    transaction.beforeCommit.push(async () => {
      const revision = await takeLock(ctx.db, 'changes');
      await ctx.db
        .insertInto('changes')
        .values({ revision, change: merge(parts), created_at: ctx.now() })
        .execute();
    });
    transaction.afterCommit.push(() =>
      readNewChanges(ctx).catch((err: unknown) =>
        ctx.log.warn({ err }, 'A saved change will be heard at the next poll'),
      ),
    );
  });
}

interface Feed {
  listeners: Listener[];
  revision: number;
  /** The read under way, and the one that will follow it. */
  reading: Promise<void>;
  queued: Promise<void> | undefined;
}

const feedOf = perContext((): Feed => ({ listeners: [], revision: 0, reading: Promise.resolve(), queued: undefined }));

/** Listeners hear each change in the order they were added, one at a time. One that throws hears it again. */
export function onChange(ctx: Context, listener: Listener): void {
  feedOf(ctx).listeners.push(listener);
}

/** Starts hearing the changes that other processes make from now on. */
export async function followChanges(ctx: Context): Promise<void> {
  const newest = await ctx.db.selectFrom('locks').select('count').where('name', '=', 'changes').executeTakeFirst();
  feedOf(ctx).revision = newest?.count ?? 0;
  repeatUntilClosed(ctx, 'Following changes', POLL_INTERVAL_MS, () => readNewChanges(ctx));
}

/** Resolves once every change committed before this call has been heard. */
export function readNewChanges(ctx: Context): Promise<void> {
  const feed = feedOf(ctx);
  const read = (): Promise<void> => {
    feed.queued = undefined;
    return readChanges(ctx, feed);
  };
  if (!feed.queued) {
    feed.queued = ctx.detached(() => feed.reading.then(read, read));
    feed.reading = feed.queued;
  }
  return feed.queued;
}

async function readChanges(ctx: Context, feed: Feed): Promise<void> {
  for (let more = true; more; ) {
    const rows = await ctx.db
      .selectFrom('changes')
      .select(['revision', 'change'])
      .where('revision', '>', feed.revision)
      .orderBy('revision')
      .limit(POLL_SIZE)
      .execute();
    const last = rows.at(-1);
    if (!last) return;

    const missedSome = last.revision - feed.revision > rows.length;
    const change = missedSome ? { everything: [] } : merge(rows.map((row) => row.change as Change));
    for (const listener of feed.listeners) await listener(change);
    feed.revision = last.revision;
    more = rows.length === POLL_SIZE;
  }
}

function merge(changes: Change[]): Change {
  const topics = new Set(changes.flatMap((change) => Object.keys(change) as ChangeTopic[]));
  return Object.fromEntries(
    [...topics].map((topic) => [topic, [...new Set(changes.flatMap((change) => change[topic] ?? []))]]),
  );
}

/** The newest row always stays, so that a process that slept through the others can tell. */
export async function forgetOldChanges(ctx: Context): Promise<void> {
  await ctx.db
    .deleteFrom('changes')
    .where('created_at', '<', before(ctx.now(), HOUR))
    .where('revision', '<', (eb) => eb.selectFrom('locks').select('count').where('name', '=', 'changes'))
    .execute();
}
