import { LRUCache } from 'lru-cache';
import type { Context } from '~/platform/context';
import { meanVector, type Vector } from '~/platform/embeddings/vector';
import { perContext } from '~/platform/per-context';
import { SECOND } from '~/shared/lib/time';
import type { ReadyModel } from './serving-model';

/** More waiting than this is overload: the last of them would wait a tenth of a second. */
const MAX_WAITING = 16;
const PATIENCE_MS = 2 * SECOND;

const queriesOf = perContext(() => ({
  /** So that a search's later pages and filters cost nothing more. */
  recent: new LRUCache<string, Promise<Vector | undefined>>({ max: 1000 }),
  waiting: 0,
}));

/** What a query's wordings mean together. Undefined where the model is overloaded, slow or failing. */
export async function embedQuery(ctx: Context, model: ReadyModel, wordings: string[]): Promise<Vector | undefined> {
  const queries = queriesOf(ctx);
  const key = [model.name, ...wordings].join('\n');
  let embedding = queries.recent.get(key);
  if (!embedding) {
    if (queries.waiting >= MAX_WAITING) return undefined;
    queries.waiting++;
    embedding = model
      .embed(wordings)
      .then(meanVector, (err: unknown) => {
        queries.recent.delete(key);
        ctx.log.warn({ err }, 'A search went by words alone');
        return undefined;
      })
      .finally(() => queries.waiting--);
    queries.recent.set(key, embedding);
  }

  let timer: NodeJS.Timeout | undefined;
  const tooLate = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), PATIENCE_MS);
  });
  return Promise.race([embedding, tooLate]).finally(() => clearTimeout(timer));
}
