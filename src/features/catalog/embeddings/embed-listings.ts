import { setImmediate as letOthersRun } from 'node:timers/promises';
import { inBatches } from '~/db/batches';
import { lockAgents } from '~/features/catalog/agents/lock-agents';
import { recordChange } from '~/platform/changes';
import type { Context } from '~/platform/context';
import type { Embedder } from '~/platform/embeddings/embedder';
import { meanVector, packVector, type Vector } from '~/platform/embeddings/vector';
import { noteJobProgress } from '~/platform/jobs/progress';
import { hashOfTexts, listingText } from './listing-text';

/** Rows looked at in one query, and rows embedded for one commit. */
const READ_SIZE = 200;
const SAVE_SIZE = 100;

interface Outdated {
  id: string;
  /** The listing, then its example requests. */
  texts: string[];
}

interface EmbedOptions {
  /** Only these entries. */
  ids?: readonly string[];
  signal?: AbortSignal;
  onProgress?(embedded: number): void;
}

/** Gives a vector to each published or waiting entry that lacks one of this model and its present text. Counts them. */
export async function embedListings(
  ctx: Context,
  embedder: Embedder,
  { ids, signal, onProgress }: EmbedOptions = {},
): Promise<number> {
  let embedded = 0;
  for (let after: string | undefined = ''; after !== undefined; await letOthersRun()) {
    signal?.throwIfAborted();
    const { outdated, last } = await findOutdated(ctx, embedder.model, after, ids);
    for (const batch of inBatches(outdated, SAVE_SIZE)) {
      const texts = batch.flatMap((entry) => entry.texts);
      await saveVectors(ctx, embedder.model, batch, await embedder.embed(texts, signal));
      await noteJobProgress(ctx);
      embedded += batch.length;
      onProgress?.(embedded);
    }
    after = last;
  }
  return embedded;
}

async function findOutdated(
  ctx: Context,
  model: string,
  after: string,
  ids: readonly string[] | undefined,
): Promise<{ outdated: Outdated[]; last: string | undefined }> {
  const rows = await ctx.db
    .selectFrom('agents')
    .leftJoin('listing_vectors as stored', 'stored.agent_id', 'agents.id')
    .leftJoin('example_requests as examples', 'examples.agent_id', 'agents.id')
    .select(['id', 'status', 'name', 'role', 'tags', 'description', 'stored.model', 'stored.text_hash', 'requests'])
    .where('id', '>', after)
    .$if(ids !== undefined, (query) => query.where('id', 'in', ids ?? []))
    .orderBy('id')
    .limit(READ_SIZE)
    .execute();
  const outdated = rows.flatMap((row) => {
    const texts = [listingText(row), ...(row.requests ?? [])];
    const isCurrent = row.model === model && row.text_hash === hashOfTexts(texts);
    return isCurrent || row.status === 'rejected' ? [] : { id: row.id, texts };
  });
  return { outdated, last: rows[READ_SIZE - 1]?.id };
}

/** `vectors` has one for each text of each entry. */
function saveVectors(ctx: Context, model: string, entries: Outdated[], vectors: Vector[]): Promise<void> {
  const rows = entries.map(({ id, texts }) => {
    const [own, ...examples] = vectors.splice(0, texts.length) as [Vector, ...Vector[]];
    // However many examples there are, the listing's own words keep half the say.
    const vector = examples.length > 0 ? meanVector([own, meanVector(examples)]) : own;
    return { agent_id: id, model, text_hash: hashOfTexts(texts), vector: packVector(vector) };
  });
  return ctx.transact(async () => {
    // An entry may have been deleted while the model ran.
    const { agents } = await lockAgents(
      ctx,
      entries.map(({ id }) => id),
    );
    const ids = agents.map(({ id }) => id);
    if (ids.length === 0) return;
    await ctx.db
      .insertInto('listing_vectors')
      .values(rows.filter(({ agent_id }) => ids.includes(agent_id)))
      .onConflict((conflict) =>
        conflict.column('agent_id').doUpdateSet(({ ref }) => ({
          model,
          text_hash: ref('excluded.text_hash'),
          vector: ref('excluded.vector'),
        })),
      )
      .execute();
    await recordChange(ctx, 'vectors', ids);
  });
}
