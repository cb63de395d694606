import { takeLock } from '~/db/locks';
import { isPublic } from '~/features/catalog/agents/visibility';
import { mayFetchForEntries } from '~/features/site/settings/may-fetch-for-entries';
import type { Context } from '~/platform/context';
import { before, DAY, MINUTE } from '~/shared/lib/time';
import { inWorkingOrder, type ListingSelection, unreadListings } from './choose-listings';
import { requestWork } from './enrichment-job';
import { freeSteps, openEnrichmentRun } from './open-run';
import { moveRun, SWITCHED_OFF } from './run-state';

/** Longer than any one listing takes. */
const ABANDONED_AFTER_MS = 10 * MINUTE;
const RUNS_KEPT_MS = 90 * DAY;

const newListings = (ctx: Context): ReturnType<typeof unreadListings> => unreadListings(ctx).where(isPublic);

/** Runs whose command was killed or whose job was lost, and those that waited for the switch. */
async function idleRuns(ctx: Context): Promise<string[]> {
  const runs = await ctx.db
    .selectFrom('enrichment_runs')
    .select(['id', 'state', 'note', 'updated_at'])
    .where('state', 'in', ['running', 'undoing', 'paused'])
    .execute();
  const isOn = await mayFetchForEntries(ctx);
  const cutoff = before(ctx.now(), ABANDONED_AFTER_MS);
  return runs
    .filter(({ state, note, updated_at }) => (state === 'paused' ? isOn && note === SWITCHED_OFF : updated_at < cutoff))
    .map(({ id }) => id);
}

export async function needsAttending(ctx: Context): Promise<boolean> {
  if ((await idleRuns(ctx)).length > 0) return true;
  return (await mayFetchForEntries(ctx)) && (await newListings(ctx).limit(1).executeTakeFirst()) !== undefined;
}

/** Revives idle runs and, while fetching for entries is on, opens runs for published listings that were never read. */
export async function keepEnriching(ctx: Context): Promise<void> {
  if (!(await needsAttending(ctx))) return;
  await ctx.transact(async () => {
    await takeLock(ctx.db, 'enrichment');
    for (const id of await idleRuns(ctx)) {
      await moveRun(ctx, id, ['paused'], { state: 'running' });
      await requestWork(ctx, id);
    }
    const listings = (await mayFetchForEntries(ctx)) ? await newListings(ctx).execute() : [];
    const groups: [string, ListingSelection[]][] = [
      ['Starter agents', listings.filter(({ rank }) => rank === 0)],
      ['New listings', listings.filter(({ rank }) => rank > 0)],
    ];
    for (const [label, group] of groups.filter(([, some]) => some.length > 0)) {
      const run = { label, actor: 'Rollcall', trigger: 'automatic', steps: freeSteps(ctx) } as const;
      await openEnrichmentRun(ctx, run, inWorkingOrder(group));
    }
  });
}

/** With them goes what it takes to undo them. */
export async function forgetOldEnrichment(ctx: Context): Promise<void> {
  await ctx.db
    .deleteFrom('enrichment_runs')
    .where('state', 'in', ['done', 'stopped', 'undone'])
    .where('updated_at', '<', before(ctx.now(), RUNS_KEPT_MS))
    .execute();
}
