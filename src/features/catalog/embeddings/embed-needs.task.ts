import { EMBEDDING_PROCESS } from '~/platform/embeddings/embedder';
import { meanVector, type Vector } from '~/platform/embeddings/vector';
import type { Task } from '~/platform/workers/task';
import { MINUTE } from '~/shared/lib/time';

/** Something that people often look for: as they ask for it, and as a listing would offer it. */
export interface Need {
  asked: Vector;
  offered: Vector;
}

/** The needs in `needs.json`, which is model-written: each offer, with the requests that it answers. */
export const embedNeedsTask: Task<{ model: string }, Need[]> = {
  name: 'embeddings.embed-needs',
  process: EMBEDDING_PROCESS,
  timeLimitMs: 10 * MINUTE,
  keepAliveMs: 3 * MINUTE,
  async run(ctx, { model }, signal) {
    const [{ default: written }, { embedderNamed }, { phraseVectors }] = await Promise.all([
      import('./needs.json'),
      import('./find-embedder'),
      import('./phrase-vectors'),
    ]);
    const needs = Object.entries(written).map(([offer, requests]) => ({
      offer,
      texts: [offer, ...requests.split('; ')],
    }));
    const allTexts = needs.flatMap(({ texts }) => texts);
    const vectorOf = await phraseVectors(ctx, await embedderNamed(ctx, model), allTexts, signal);
    return needs.map(({ offer, texts }) => ({ asked: meanVector(texts.map(vectorOf)), offered: vectorOf(offer) }));
  },
};
