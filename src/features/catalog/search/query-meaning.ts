import { embedQuery } from '~/features/catalog/embeddings/embed-query';
import { modelState, type ReadyModel } from '~/features/catalog/embeddings/serving-model';
import type { Context } from '~/platform/context';
import { LOCAL_MODELS } from '~/platform/embeddings/local-models';
import type { Vector } from '~/platform/embeddings/vector';
import { AppError } from '~/shared/lib/errors';
import type { Cursor } from './cursor';
import { inEnglish } from './meaning/in-english';
import { type ReadQuery, wantsAlternatives } from './read-query';
import { rewordings, type Synonyms } from './text/query-words';
import { normalise } from './text/words';

/** Each costs the model some milliseconds. */
const MAX_WORDINGS = 4;

export interface QueryMeaning {
  model: ReadyModel;
  /** Of the query's `toEmbed`. */
  vector: Vector | undefined;
}

/** Later pages go the way that the first went, or their scores could not be compared with the cursor's. */
export const wantsMeaning = (query: ReadQuery, cursor: Cursor | undefined): boolean =>
  cursor ? cursor.model !== undefined : query.toEmbed !== undefined || wantsAlternatives(query);

/** Undefined while the model is absent, loading or overloaded. */
export async function askForMeaning(
  ctx: Context,
  { toEmbed }: ReadQuery,
  synonyms: Synonyms,
): Promise<QueryMeaning | undefined> {
  const { model } = modelState(ctx);
  if (!model) return undefined;
  const vector = toEmbed === undefined ? undefined : await embedQuery(ctx, model, wordingsOf(toEmbed, model, synonyms));
  return toEmbed === undefined || vector ? { model, vector } : undefined;
}

/** What the model is given: the query in a language that it knows, and again with the site's synonyms put in. */
function wordingsOf(query: string, { name }: ReadyModel, synonyms: Synonyms): string[] {
  const text = name === LOCAL_MODELS.english.name ? inEnglish(query) : query;
  return [text, ...rewordings(normalise(text), synonyms)].slice(0, MAX_WORDINGS);
}

export function refuseOtherModel(cursor: Cursor | undefined, meaning: QueryMeaning | undefined): void {
  if (!cursor || cursor.model === meaning?.model.name) return;
  const message = 'The model that ranked the first page cannot answer now. Try again, or start without the cursor.';
  throw new AppError('unavailable', message, { retryAfterSeconds: 2 });
}
