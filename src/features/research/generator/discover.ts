import type { CandidateRow, GeneratorSourceRow } from '~/db/tables/generator';
import type { Context } from '~/platform/context';
import { newId } from '~/platform/ids';
import type { SourceKind } from '~/shared/domain/research/generator';
import { AppError } from '~/shared/lib/errors';
import { after, SECOND } from '~/shared/lib/time';
import { addCandidates, forgetWaiting, nextWaiting, PASTED, toCandidates } from './candidates';
import type { DiscoverySource } from './sources/source';
import { enabledSources, takesPastedUrls } from './sources/source-settings';

export interface Discovered {
  candidate: CandidateRow;
  source: SourceKind;
}

export interface Reporter {
  signal: AbortSignal;
  progress(text: string): Promise<void>;
  fault(message: string): void;
}

/** Well within the ten searches a minute that GitHub allows without a token. */
const MAX_PAGES_PER_RUN = 3;

/** Pasted addresses first, then one from each source in turn. A source is asked only once its last page is used up. */
export async function* discover(ctx: Context, reporter: Reporter): AsyncGenerator<Discovered> {
  const tried = new Set<string>();
  if (await takesPastedUrls(ctx)) yield* waitingFrom(ctx, PASTED, 'pasted', tried);

  const sources = await inTurnOrder(ctx, await enabledSources(ctx));
  if (sources.length === 0 && tried.size === 0)
    reporter.fault('Every source is switched off. Turn one on in Settings.');
  const turns = sources.map((source) => candidatesFrom(ctx, source, tried, reporter));
  for (let turn = turns.shift(); turn; turn = turns.shift()) {
    const { done, value } = await turn.next();
    if (done) continue;
    yield value;
    turns.push(turn);
  }
}

/** A run wants two agents and there may be more sources, so the one that has waited longest goes first. */
async function inTurnOrder(ctx: Context, sources: readonly DiscoverySource[]): Promise<DiscoverySource[]> {
  const rows = await ctx.db.selectFrom('generator_sources').select(['id', 'last_turn']).execute();
  const lastTurn = ({ id }: DiscoverySource): string => rows.find((row) => row.id === id)?.last_turn ?? '';
  return sources.toSorted((a, b) => lastTurn(a).localeCompare(lastTurn(b)));
}

async function* waitingFrom(
  ctx: Context,
  sourceId: string,
  source: SourceKind,
  tried: Set<string>,
): AsyncGenerator<Discovered> {
  for (
    let candidate = await nextWaiting(ctx, sourceId, tried);
    candidate;
    candidate = await nextWaiting(ctx, sourceId, tried)
  ) {
    tried.add(candidate.url_key);
    await updateSource(ctx, sourceId, { last_turn: newId() });
    yield { candidate, source };
  }
}

async function* candidatesFrom(
  ctx: Context,
  source: DiscoverySource,
  tried: Set<string>,
  reporter: Reporter,
): AsyncGenerator<Discovered> {
  await startOverIfChanged(ctx, source);
  yield* waitingFrom(ctx, source.id, source.kind, tried);
  for (let pages = 0, hasMore = true; hasMore && pages < MAX_PAGES_PER_RUN; pages++) {
    hasMore = await readNextPage(ctx, source, reporter, pages === 0);
    yield* waitingFrom(ctx, source.id, source.kind, tried);
  }
}

function startOverIfChanged(ctx: Context, { id, search }: DiscoverySource): Promise<void> {
  return ctx.transact(async () => {
    const row = await ctx.db.selectFrom('generator_sources').select('search').where('id', '=', id).executeTakeFirst();
    if (row?.search === search) return;
    await forgetWaiting(ctx, id);
    await ctx.db
      .insertInto('generator_sources')
      .values({ id, search, place: {}, last_turn: '' })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ search, place: {}, error: null }))
      .execute();
  });
}

async function updateSource(ctx: Context, id: string, values: Partial<GeneratorSourceRow>): Promise<void> {
  await ctx.db.updateTable('generator_sources').set(values).where('id', '=', id).execute();
}

/** Returns whether to ask for another page. The finds and the new place are saved together, so a crash loses neither. */
async function readNextPage(
  ctx: Context,
  source: DiscoverySource,
  reporter: Reporter,
  isFirst: boolean,
): Promise<boolean> {
  const { id, label } = source;
  const row = await ctx.db.selectFrom('generator_sources').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  if (row.resume_at && row.resume_at > ctx.now()) {
    if (isFirst)
      reporter.fault(`${label}: Its rate limit holds until ${row.resume_at.toISOString().slice(11, 19)} UTC.`);
    return false;
  }

  await reporter.progress(`Searching ${label.replace(/^The/, 'the')}`);
  try {
    const { finds, place, isLast, pauseMs } = await source.read(ctx, row.place, reporter.signal);
    await ctx.transact(async () => {
      await addCandidates(ctx, toCandidates(id, finds));
      await updateSource(ctx, id, {
        place,
        error: null,
        read_at: ctx.now(),
        resume_at: pauseMs ? after(ctx.now(), pauseMs) : null,
      });
    });
    return !isLast;
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    const { retryAfterSeconds } = error.details;
    await updateSource(ctx, id, {
      error: error.message,
      resume_at: retryAfterSeconds ? after(ctx.now(), retryAfterSeconds * SECOND) : null,
      // A cursor can expire, and would then be refused for ever.
      ...(error.code === 'invalid' && { place: {} }),
    });
    reporter.fault(`${label}: ${error.message}`);
    return false;
  }
}
