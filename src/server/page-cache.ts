import { LRUCache } from 'lru-cache';
import type { PageContents } from '~/http/page-contents';
import type { CacheablePage } from '~/http/visit';
import { onChange } from '~/platform/changes';
import type { Context } from '~/platform/context';
import { MINUTE, SECOND } from '~/shared/lib/time';
import type { StoredReply } from './stored-reply';

const MAX_BYTES = 32 * 2 ** 20;
/** Bounds what depends on the clock, such as "3 hours ago", and the wait to join another agent's alternatives. */
const MAX_AGE_MS = MINUTE;
/** How far a list's counts may lag, so that a stream of votes costs each list one reading a second. */
const COUNT_LAG_MS = SECOND;
const NEVER = Number.NEGATIVE_INFINITY;

export interface CachedPage extends CacheablePage {
  reply: StoredReply;
  /** Absent for a feed, a file or the data that a script asks for, which the router does not render. */
  contents?: PageContents | undefined;
  renderedAt: number;
  /** When its data last began to be read. Any change heard since may be missing from it. */
  readAt: number;
}

export interface PageCache {
  /**
   * The page, where no change can have touched it. A visitor who has voted or commented gets no lag, so that they see
   * their own doing at once.
   */
  findCurrent(url: string, allowLag: boolean): CachedPage | undefined;
  /** The page, whatever has changed. It may be sent again once its data has been read and found the same. */
  findReusable(url: string): CachedPage | undefined;
  /** Whether the address was a cacheable page the last time it was rendered. */
  knows(url: string): boolean;
  keep(url: string, page: CachedPage): void;
}

export function createPageCache(ctx: Context): PageCache {
  const pages = new LRUCache<string, CachedPage>({
    maxSize: MAX_BYTES,
    maxEntrySize: MAX_BYTES / 4,
    // At worst it is held in every encoding, which with its headers comes to half as much again.
    sizeCalculation: ({ reply }, url) => Math.ceil(reply.size * 1.5) + url.length + 2000,
  });
  const [votes, checks, edits] = [createAgentTimes(), createAgentTimes(), createAgentTimes()];
  let allOutdatedAt = NEVER;

  onChange(ctx, (change) => {
    if (change.listings || change.site || change.everything) allOutdatedAt = performance.now();
    edits.note(change.edits);
    votes.note(change.activity);
    checks.note(change.checks);
  });

  function isCurrent({ readAt, agentId, contents }: CachedPage, allowLag: boolean): boolean {
    const own = agentId ? [agentId] : undefined;
    if (allOutdatedAt >= readAt || checks.anySince(readAt, contents?.ids ?? own)) return false;
    // An edit can bring an agent into any list, which only reading it can tell. Joining another's alternatives can wait.
    if (edits.anySince(readAt, own && contents?.ids)) return false;
    const mayLag = allowLag && !own && performance.now() - readAt < COUNT_LAG_MS;
    return mayLag || !votes.anySince(readAt, own);
  }

  function findReusable(url: string): CachedPage | undefined {
    const page = pages.get(url);
    return page && performance.now() - page.renderedAt <= MAX_AGE_MS ? page : undefined;
  }

  return {
    findCurrent(url, allowLag) {
      const page = findReusable(url);
      return page && isCurrent(page, allowLag) ? page : undefined;
    },
    findReusable,
    knows: (url) => pages.has(url),
    keep: (url, page) => void pages.set(url, page),
  };
}

/** When one kind of change last happened to each agent. */
interface AgentTimes {
  note(ids: readonly string[] | undefined): void;
  /** Whether it has happened since then to one of these agents or, with none named, to any. */
  anySince(time: number, ids: readonly string[] | undefined): boolean;
}

function createAgentTimes(): AgentTimes {
  const times = new LRUCache<string, number>({ max: 100_000 });
  let latest = NEVER;
  return {
    note(ids) {
      if (!ids) return;
      latest = performance.now();
      for (const id of ids) times.set(id, latest);
    },
    anySince: (time, ids) => latest >= time && (ids?.some((id) => (times.peek(id) ?? NEVER) >= time) ?? true),
  };
}
