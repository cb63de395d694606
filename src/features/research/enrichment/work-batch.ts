import type { EnrichmentRunRow } from '~/db/tables/enrichment';
import { forEachByHost } from '~/features/research/listing-checks/inspect-by-host';
import { type Inspection, inspectListing } from '~/features/research/listing-checks/inspect-listing';
import { networkIsDown } from '~/features/research/listing-checks/network-outage';
import type { TokenMeter } from '~/features/site/ai/token-budget';
import { AiError } from '~/platform/ai/ai-error';
import type { Context } from '~/platform/context';
import type { EnrichmentStep } from '~/shared/domain/research/enrichment';
import { AppError, messageOf } from '~/shared/lib/errors';
import { after, DAY, dayOf, MINUTE, SECOND } from '~/shared/lib/time';
import { checkAndRead } from './check-and-read';
import { mayGoOn, pauseBecause } from './run-state';
import { itemKey, postponeItems, type Result, saveItem, type Work } from './save-item';
import { findByModel } from './sources/model';
import { takeScreenshot } from './sources/pictures';
import { findInRepository } from './sources/repository';

const PAUSE_ON_ONE_HOST_MS = 250;
/** Sites are waited for, while the other steps share one API, one browser or one model. */
const HOSTS_AT_ONCE: Record<EnrichmentStep, number> = { site: 16, repository: 1, screenshot: 1, model: 1 };
const RETRY_OFFLINE_MS = 15 * MINUTE;
const MAX_DEATHS = 3;

interface Batch {
  ctx: Context;
  signal: AbortSignal;
  /** Each visit, without its page. */
  visits: Inspection[];
  /** Held back until it is known whose network is at fault. */
  unreached: { work: Work; inspection: Inspection }[];
  lastEndedAt: number;
  /** Something has come up that the rest of the batch would meet too. */
  isCutShort: boolean;
}

/** Works on items of one step, several hosts at once and each host's in turn, until the run is paused. */
export async function workBatch(
  ctx: Context,
  run: EnrichmentRunRow,
  works: Work[],
  signal: AbortSignal,
): Promise<void> {
  const batch: Batch = { ctx, signal, visits: [], unreached: [], lastEndedAt: performance.now(), isCutShort: false };
  const step = works[0]?.item.step ?? 'site';
  const pace = { hostsAtOnce: HOSTS_AT_ONCE[step], pauseMs: PAUSE_ON_ONE_HOST_MS };
  const byAgent = new Map(works.map((work) => [work.agent, work]));
  await forEachByHost([...byAgent.keys()], pace, async (agent) => {
    signal.throwIfAborted();
    const work = byAgent.get(agent);
    if (!work || batch.isCutShort || !(await mayGoOn(ctx, run))) return 'stop';
    await workOn(batch, work);
  });
  await settleUnreached(batch);
}

async function workOn(batch: Batch, work: Work): Promise<void> {
  const { ctx, signal } = batch;
  const { item } = work;
  if (item.attempts >= MAX_DEATHS)
    return finish(batch, work, { failure: 'The worker died each time that it read this.' });

  const setAttempts = (attempts: number): Promise<unknown> =>
    ctx.db
      .updateTable('enrichment_items')
      .set({ attempts })
      .where((eb) => eb.and(itemKey(item)))
      .execute();
  // Counted beforehand, since a page that kills the process leaves no chance to do it afterwards.
  await setAttempts(item.attempts + 1);
  const meter = { tokens: 0 };
  try {
    const result = await read(batch, work, meter);
    if (result) return await finish(batch, work, result, meter);
  } catch (error) {
    if (!signal.aborted && !ctx.closing.aborted) return await handleFailure(batch, work, error, meter);
    await setAttempts(item.attempts);
    throw error;
  }
  await setAttempts(item.attempts);
}

async function read(batch: Batch, work: Work, meter: TokenMeter): Promise<Result | undefined> {
  const { ctx, signal } = batch;
  const { agent, item } = work;
  if (item.step === 'repository') return { findings: await findInRepository(ctx, agent, signal) };
  if (item.step === 'screenshot') return { findings: await takeScreenshot(ctx, agent, signal) };
  if (item.step === 'model') return { findings: await findByModel(ctx, agent, meter, signal) };

  const inspection = await inspectListing(ctx, agent, { signal, inFull: true });
  batch.visits.push({ ...inspection, home: undefined });
  if (inspection.connected !== false) return checkAndRead(ctx, work, inspection, signal);
  batch.unreached.push({ work, inspection });
  return undefined;
}

function finish(batch: Batch, work: Work, result: Result, { tokens }: TokenMeter = { tokens: 0 }): Promise<void> {
  const worked_ms = Math.round(performance.now() - batch.lastEndedAt);
  batch.lastEndedAt = performance.now();
  return saveItem(batch.ctx, work, result, { tokens: work.item.tokens + tokens, worked_ms });
}

/** A limit is waited out, a provider or a browser that would fail every listing pauses the run, and anything else costs one item. */
async function handleFailure(batch: Batch, work: Work, error: unknown, meter: TokenMeter): Promise<void> {
  const { ctx } = batch;
  const { run, item, agent } = work;
  const now = ctx.now();
  if (error instanceof AppError && error.code === 'rate_limited') {
    const until = after(now, (error.details.retryAfterSeconds ?? 60) * SECOND);
    return postponeItems(ctx, itemKey(item), until, error.message);
  }
  const isProvidersFault = error instanceof AiError && error.isGeneral && error.failure !== 'timed_out';
  if (isProvidersFault) {
    batch.isCutShort = true;
    const all = { run_id: run.id, step: item.step };
    if (error.failure === 'token_cap') return postponeItems(ctx, all, new Date(dayOf(after(now, DAY))), error.message);
    if (['rate_limit', 'overloaded', 'unreachable'].includes(error.failure)) {
      return postponeItems(ctx, all, after(now, error.retryAfterMs ?? 5 * MINUTE), error.message);
    }
  }
  const hasNoBrowser = item.step === 'screenshot' && error instanceof AppError && error.code === 'unavailable';
  if (isProvidersFault || hasNoBrowser) {
    await postponeItems(ctx, itemKey(item), now, error.message);
    return pauseBecause(ctx, run.id, error.message);
  }
  if (!(error instanceof AppError)) ctx.log.error({ err: error, slug: agent.slug }, 'Enriching a listing failed');
  return finish(batch, work, { failure: messageOf(error) }, meter);
}

async function settleUnreached(batch: Batch): Promise<void> {
  const { ctx, signal, visits, unreached } = batch;
  const isOffline = await networkIsDown(ctx, visits, { signal, askOthers: true });
  const [first] = unreached;
  if (isOffline && first) {
    const note = 'Most sites could not be reached, so this machine’s network may be down.';
    return postponeItems(ctx, { run_id: first.work.run.id, step: 'site' }, after(ctx.now(), RETRY_OFFLINE_MS), note);
  }
  for (const { work, inspection } of unreached)
    await finish(batch, work, await checkAndRead(ctx, work, inspection, signal));
}
