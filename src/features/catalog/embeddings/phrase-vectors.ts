import { inBatches } from '~/db/batches';
import type { Context } from '~/platform/context';
import type { Embedder } from '~/platform/embeddings/embedder';
import { packVector, unpackVector, type Vector } from '~/platform/embeddings/vector';
import { hashOfTexts } from './listing-text';

export const NO_MEANING: Vector = new Float32Array(0);

/** Embeds texts that are no listing's own, each once in the life of a model. Without one, the vectors are empty. */
export async function phraseVectors(
  ctx: Context,
  embedder: Embedder | undefined,
  texts: readonly string[],
  signal?: AbortSignal,
): Promise<(text: string) => Vector> {
  if (!embedder) return () => NO_MEANING;
  const hashOf = (text: string): string => hashOfTexts([embedder.model, text]);
  const vectors = new Map<string, Vector>();
  for (const batch of inBatches([...new Set(texts)], 100)) {
    const stored = await ctx.db
      .selectFrom('category_vectors')
      .selectAll()
      .where('text_hash', 'in', batch.map(hashOf))
      .execute();
    const known = new Set(stored.map(({ text_hash }) => text_hash));
    const missing = batch.filter((text) => !known.has(hashOf(text)));
    if (missing.length > 0) {
      const made = await embedder.embed(missing, signal);
      const rows = missing.map((text, at) => ({ text_hash: hashOf(text), vector: packVector(made[at] as Vector) }));
      await ctx.db
        .insertInto('category_vectors')
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      stored.push(...rows);
    }
    for (const { text_hash, vector } of stored) vectors.set(text_hash, unpackVector(vector));
  }
  return (text) => vectors.get(hashOf(text)) as Vector;
}
