import { EMBEDDING_PROCESS } from '~/platform/embeddings/embedder';
import type { Vector } from '~/platform/embeddings/vector';
import type { Task } from '~/platform/workers/task';
import { MINUTE } from '~/shared/lib/time';

/** Embeds texts away from the caller's thread, in the process that holds the model. */
export const embedTextsTask: Task<{ model: string; texts: string[] }, Vector[]> = {
  name: 'embeddings.embed-texts',
  process: EMBEDDING_PROCESS,
  timeLimitMs: MINUTE,
  keepAliveMs: 3 * MINUTE,
  readOnly: true,
  async run(ctx, { model, texts }, signal) {
    const embedder = await (await import('./find-embedder')).embedderNamed(ctx, model);
    return embedder.embed(texts, signal);
  },
};
