import { onChange } from '~/platform/changes';
import type { Context } from '~/platform/context';
import { type Calibration, calibrate } from '~/platform/embeddings/calibrate';
import type { Embedder } from '~/platform/embeddings/embedder';
import type { Vector } from '~/platform/embeddings/vector';
import { perContext } from '~/platform/per-context';
import { repeatUntilClosed } from '~/platform/repeat';
import { runTask } from '~/platform/workers/task';
import { messageOf } from '~/shared/lib/errors';
import { MINUTE } from '~/shared/lib/time';
import { findOrDownloadEmbedder, requestEmbedding } from './embed-job';
import { embedNeedsTask, type Need } from './embed-needs.task';
import { embedTextsTask } from './embed-texts.task';

/** A model that has answered, and that a request may therefore wait for. */
export interface ReadyModel extends Calibration {
  name: string;
  /** Never runs on the calling thread. */
  embed(texts: string[]): Promise<Vector[]>;
  /** None for the provider's model, where they would cost tokens for a gain that is not measured. */
  needs: readonly Need[];
}

export type ModelState =
  { status: 'ready'; model: ReadyModel } | { status: 'off' | 'preparing' | 'failed'; model?: never; reason: string };

/** A failed download is not repeated every minute. Saving a setting tries again at once. */
const RETRY_AFTER_MS = 10 * MINUTE;

const keeperOf = perContext(() => ({
  state: { status: 'off', reason: 'The model has not been started.' } as ModelState,
  preparing: Promise.resolve(),
  failedAt: Number.NEGATIVE_INFINITY,
}));

/** The model as this process can use it now. */
export const modelState = (ctx: Context): ModelState => keeperOf(ctx).state;

/** For a process that answers searches: fetches and loads the chosen model, and has changed entries embedded. */
export function keepModelReady(ctx: Context): Promise<void> {
  const keeper = keeperOf(ctx);
  onChange(ctx, ({ listings, edits, site, everything }) => {
    if (everything || site?.some((name) => ['embeddings', 'switches', 'ai'].includes(name))) void prepareModel(ctx);
    if (!keeper.state.model || !(listings || edits || everything)) return;
    // A commit waits for its listeners, so this one does not wait for the job to be saved.
    requestEmbedding(ctx, everything ? undefined : [listings ?? [], edits ?? []].flat()).catch((err: unknown) => {
      if (ctx.closing.aborted) return;
      ctx.log.warn({ err }, 'Changed entries will be embedded in a minute');
      keeper.state = { status: 'preparing', reason: 'The model is loading.' };
    });
  });
  repeatUntilClosed(ctx, 'Keeping the search model ready', MINUTE, async () => {
    if (ctx.now().getTime() - keeper.failedAt >= RETRY_AFTER_MS) void prepareModel(ctx);
  });
  ctx.onClose(() => keeper.preparing);
  return prepareModel(ctx);
}

/** Brings the state up to date with the settings and the disk. A failure becomes the state. */
export function prepareModel(ctx: Context): Promise<void> {
  const keeper = keeperOf(ctx);
  const earlier = keeper.preparing;
  keeper.preparing = ctx.detached(async () => {
    await earlier;
    try {
      if (!ctx.closing.aborted) await prepare(ctx, keeper);
    } catch (err) {
      if (ctx.closing.aborted) return;
      ctx.log.warn({ err }, 'Search goes by words alone');
      keeper.state = { status: 'failed', reason: messageOf(err) };
      keeper.failedAt = ctx.now().getTime();
    }
  });
  return keeper.preparing;
}

async function prepare(ctx: Context, keeper: { state: ModelState }): Promise<void> {
  const found = await findOrDownloadEmbedder(ctx, (share) => {
    keeper.state = { status: 'preparing', reason: `The model is being downloaded: ${Math.floor(100 * share)}%.` };
  });
  if (!found.embedder) {
    keeper.state = { status: 'off', reason: found.reason };
    return;
  }

  const { embedder } = found;
  const embed = offThread(ctx, embedder);
  const { model } = keeper.state;
  if (model?.name === embedder.model) {
    keeper.state = { status: 'ready', model: { ...model, embed } };
    // Using a local model keeps its process alive through a quiet night.
    if (embedder.isLocal) await embed(['']);
    return;
  }
  keeper.state = { status: 'preparing', reason: 'The model is loading.' };
  const calibration = await calibrate(embed);
  const needs = embedder.isLocal ? await runTask(ctx, embedNeedsTask, { model: embedder.model }) : [];
  keeper.state = { status: 'ready', model: { name: embedder.model, embed, needs, ...calibration } };
  await requestEmbedding(ctx);
}

export const offThread = (ctx: Context, { model, isLocal, embed }: Embedder): ReadyModel['embed'] =>
  isLocal ? (texts) => runTask(ctx, embedTextsTask, { model, texts }) : embed;
