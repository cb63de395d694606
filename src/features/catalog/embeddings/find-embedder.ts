import { findProvider } from '~/features/site/ai/ai-settings';
import { embedWithProvider } from '~/features/site/ai/token-budget';
import { embeddingSetting } from '~/features/site/settings/embeddings';
import { readSetting } from '~/features/site/settings/settings';
import type { Context } from '~/platform/context';
import type { Embedder } from '~/platform/embeddings/embedder';
import { localEmbedder } from '~/platform/embeddings/local-embedder';
import { LOCAL_MODELS, type LocalModel } from '~/platform/embeddings/local-models';
import { hasModelFiles, modelFolder } from '~/platform/embeddings/model-files';
import { AppError } from '~/shared/lib/errors';

/** `reason` is a sentence for the owner. `missing` is the local model that a download would supply. */
export type FoundEmbedder = { embedder: Embedder } | { embedder?: never; reason: string; missing?: LocalModel };

/** The model that the owner chose, or why there is none. It loads nothing, so any process may ask. */
export async function findEmbedder(ctx: Context): Promise<FoundEmbedder> {
  const { model: choice, provider_model } = await readSetting(ctx, embeddingSetting);
  if (choice === 'off') return { reason: 'Search by meaning is turned off in Settings.' };
  if (choice === 'provider') return findProviderEmbedder(ctx, provider_model);

  const model = LOCAL_MODELS[choice];
  if (hasModelFiles(ctx.config, model)) return { embedder: localEmbedder(ctx, model) };
  return { reason: `The model is not in ${modelFolder(ctx.config, model)}.`, missing: model };
}

/** For work that another process asked of one model, since which the owner may have chosen another. */
export async function embedderNamed(ctx: Context, model: string): Promise<Embedder> {
  const { embedder } = await findEmbedder(ctx);
  if (embedder?.model !== model) throw new AppError('unavailable', `${model} is no longer the model in use.`);
  return embedder;
}

async function findProviderEmbedder(ctx: Context, model: string): Promise<FoundEmbedder> {
  const provider = await findProvider(ctx);
  if (!provider) return { reason: 'Search by meaning is set to use the AI provider, which has no key.' };
  return {
    embedder: {
      // Two providers may mean different models by one name.
      model: `${model} at ${new URL(provider.baseUrl).host}`,
      isLocal: false,
      embed: (texts, signal) => embedWithProvider(ctx, { ...provider, model }, texts, signal),
    },
  };
}
