import { setImmediate as letOthersRun } from 'node:timers/promises';
import { sql } from 'kysely';
import { inBatches } from '~/db/batches';
import { scoreOf, toPublicAgent } from '~/features/catalog/agents/present-agent';
import { isListed } from '~/features/catalog/agents/visibility';
import { CATEGORIES_CHANGE, describedCategories } from '~/features/catalog/categories/described-categories';
import { categoryDoubt } from '~/features/catalog/categories/tag-conditions';
import { readPackedVectors } from '~/features/catalog/embeddings/listing-vectors';
import { modelState } from '~/features/catalog/embeddings/serving-model';
import { type Change, onChange } from '~/platform/changes';
import type { Context } from '~/platform/context';
import { perContext } from '~/platform/per-context';
import {
  createDirectory,
  type Directory,
  indexAgent,
  setDescribed,
  unindexAgent,
  updateIndexedCounts,
} from './directory';
import { createVectorIndex, putVector } from './meaning/vector-index';

/** Rows taken in between turns of the event loop: some ten milliseconds of work. */
const BATCH_SIZE = 200;

/** The changes that the feed has reported and the index has not yet loaded. */
interface Backlog {
  everything: boolean;
  categories: boolean;
  listings: Set<string>;
  activity: Set<string>;
  vectors: Set<string>;
}

interface Follower {
  directory: Directory;
  backlog: Backlog | undefined;
  /** The model whose vectors the directory has, or will have after the next refresh. */
  model?: string;
  /** The last refresh asked for, and whether it has yet to take the backlog. */
  refreshing: Promise<void>;
  queued: boolean;
}

const followerOf = perContext((ctx): Follower => {
  const follower: Follower = {
    directory: createDirectory(),
    backlog: undefined,
    refreshing: Promise.resolve(),
    queued: false,
  };
  note(follower, { everything: [] });
  // A commit waits for its listeners, so this one only takes note. It is readers who wait for the refresh.
  onChange(ctx, (change) => {
    const isUrgent =
      change.listings ||
      change.edits ||
      change.checks ||
      change.vectors ||
      change.everything ||
      change.site?.includes(CATEGORIES_CHANGE);
    if (!isUrgent && !change.activity) return;
    const { activity } = note(follower, change);
    // New counts wait for a reader or a full batch, so that a stream of votes is not also a stream of refreshes.
    if (isUrgent || activity.size >= BATCH_SIZE) loadDirectory(ctx);
  });
  ctx.onClose(() => follower.refreshing.catch(() => {}));
  return follower;
});

/** Starts bringing the directory up to date, so that the first request need not. */
export function loadDirectory(ctx: Context): void {
  currentDirectory(ctx).catch((err: unknown) => {
    if (!ctx.closing.aborted) ctx.log.warn({ err }, 'The search index will be brought up to date at the next request');
  });
}

/** The directory, with every change that this process has heard of. Use it before the next `await`. */
export async function currentDirectory(ctx: Context): Promise<Directory> {
  const follower = followerOf(ctx);
  const { model } = modelState(ctx);
  if (model && model.name !== follower.model) {
    follower.model = model.name;
    note(follower, {});
  }
  if (follower.backlog && !follower.queued) {
    const run = (): Promise<void> => refresh(ctx, follower);
    follower.queued = true;
    follower.refreshing = ctx.detached(() => follower.refreshing.then(run, run));
  }
  await follower.refreshing;
  return follower.directory;
}

function note(
  follower: Follower,
  { everything, site = [], listings = [], edits = [], checks = [], activity = [], vectors = [] }: Change,
): Backlog {
  follower.backlog ??= {
    everything: false,
    categories: false,
    listings: new Set(),
    activity: new Set(),
    vectors: new Set(),
  };
  if (everything) follower.backlog.everything = true;
  if (site.includes(CATEGORIES_CHANGE)) follower.backlog.categories = true;
  for (const id of [...listings, ...edits, ...checks]) follower.backlog.listings.add(id);
  for (const id of activity) follower.backlog.activity.add(id);
  for (const id of vectors) follower.backlog.vectors.add(id);
  return follower.backlog;
}

async function refresh(ctx: Context, follower: Follower): Promise<void> {
  const { backlog } = follower;
  follower.backlog = undefined;
  follower.queued = false;
  if (!backlog) return;
  const listings = [...backlog.listings];
  const activity = [...backlog.activity];
  // An entry may have been embedded while it waited for review.
  const vectors = [...new Set([...backlog.vectors, ...listings])];
  try {
    if (backlog.everything) follower.directory = await readAll(ctx);
    else {
      if (backlog.categories) {
        for (const id of setDescribed(follower.directory, await describedCategories(ctx))) listings.push(id);
      }
      await inTurns(ctx, listings, (ids) => readListings(ctx, follower.directory, ids));
      await inTurns(ctx, activity, (ids) => readCounts(ctx, follower.directory, ids));
    }
    await refreshVectors(ctx, follower, vectors);
  } catch (error) {
    const site = backlog.categories ? [CATEGORIES_CHANGE] : [];
    note(follower, { site, listings, activity, vectors, ...(backlog.everything && { everything: [] }) });
    throw error;
  }
}

/** A new model's vectors are all read before any is used. */
async function refreshVectors(ctx: Context, { directory, model }: Follower, changed: string[]): Promise<void> {
  if (!model) return;
  const isNew = directory.vectors.model !== model;
  const vectors = isNew ? createVectorIndex(model) : directory.vectors;
  await inTurns(ctx, isNew ? [...directory.slotsById.keys()] : changed, async (ids) => {
    for (const { agent_id, vector } of await readPackedVectors(ctx, model, ids)) {
      const slot = directory.slotsById.get(agent_id);
      if (slot !== undefined) putVector(vectors, slot, vector);
    }
  });
  directory.vectors = vectors;
}

const agentsWithExamples = (ctx: Context) =>
  ctx.db
    .selectFrom('agents')
    .leftJoin('example_requests', 'agent_id', 'agents.id')
    .selectAll('agents')
    .select(['requests', categoryDoubt.as('doubt')]);

async function inTurns(ctx: Context, ids: string[], read: (ids: string[]) => Promise<void>): Promise<void> {
  for (const batch of inBatches(ids, BATCH_SIZE)) {
    await read(batch);
    if (batch.length === BATCH_SIZE) await pause(ctx);
  }
}

async function pause(ctx: Context): Promise<void> {
  await letOthersRun();
  ctx.closing.throwIfAborted();
}

/** Oldest first, since sorted lists append in that order. What changes meanwhile is in the next backlog. */
async function readAll(ctx: Context): Promise<Directory> {
  const directory = createDirectory();
  setDescribed(directory, await describedCategories(ctx));
  const first = agentsWithExamples(ctx).where(isListed).orderBy('created_at').orderBy('id');
  for (let rest = first; ; await pause(ctx)) {
    const rows = await rest.limit(BATCH_SIZE).execute();
    for (const row of rows) indexAgent(directory, toPublicAgent(row), row.requests ?? undefined, row.doubt / 1000);
    const last = rows[BATCH_SIZE - 1];
    if (!last) return directory;
    rest = first.where(sql<boolean>`(created_at, id) > (${last.created_at}, ${last.id})`);
  }
}

// Visibility is read as a column: as a condition, it tempts SQLite to walk the status index instead of looking ids up.
async function readListings(ctx: Context, directory: Directory, ids: string[]): Promise<void> {
  const rows = await agentsWithExamples(ctx).select(isListed.as('listed')).where('id', 'in', ids).execute();
  const listed = new Map(rows.filter((row) => row.listed).map((row) => [row.id, row]));
  for (const id of ids) {
    const row = listed.get(id);
    if (row) indexAgent(directory, toPublicAgent(row), row.requests ?? undefined, row.doubt / 1000);
    else unindexAgent(directory, id);
  }
}

async function readCounts(ctx: Context, directory: Directory, ids: string[]): Promise<void> {
  const rows = await ctx.db
    .selectFrom('agents')
    .select(['id', 'upvotes', 'downvotes', 'score_adjustment', 'views'])
    .where('id', 'in', ids)
    .execute();
  for (const row of rows) {
    const { id, upvotes, downvotes, views } = row;
    updateIndexedCounts(directory, { id, upvotes, downvotes, views, score: scoreOf(row) });
  }
}
