import { z } from 'zod';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { type KeySources, keyInUse, type ShownKey, showKey } from '~/features/site/settings/service-keys';
import { lockSetting, readSetting, type Setting, saveSettingAsAdmin } from '~/features/site/settings/settings';
import { switchesSetting } from '~/features/site/settings/switches';
import { AiError } from '~/platform/ai/ai-error';
import type { Provider } from '~/platform/ai/call-provider';
import type { Context } from '~/platform/context';
import { MISSING_KEY_MESSAGE } from '~/shared/domain/research/generator';
import type { AiForm } from '~/shared/domain/research/generator-schemas';
import { AppError } from '~/shared/lib/errors';
import { SECOND } from '~/shared/lib/time';

const OPENAI_BASE_URL = 'https://api.openai.com/v1';

export const DEFAULT_MODEL = 'gpt-4o';

const schema = z.object({
  api_key_sealed: z.string().nullable().default(null),
  /** A refusal of the key before this time was a refusal of another key. */
  key_saved_at: z.string().nullable().default(null),
  base_url: z.string().default(''),
  model: z.string().default(DEFAULT_MODEL),
  /** The form always sends a model, so only changing it counts as a choice. */
  model_chosen: z.boolean().default(false),
  /** The retired default that `model` has stood in for since, until the owner saves the form. */
  replaced_model: z.string().nullable().default(null),
  temperature: z.number().default(0.7),
  max_tokens: z.number().default(800),
  daily_token_cap: z.number().default(200_000),
  timeout_seconds: z.number().default(90),
});

type AiSettings = z.output<typeof schema>;

export const aiSetting: Setting<AiSettings> = { name: 'ai', label: 'the AI provider', schema };

const keySources = (ctx: Context, { api_key_sealed, base_url }: AiSettings): KeySources => ({
  sealed: api_key_sealed,
  // Whoever can edit settings could otherwise have the operator's key sent to a server of their own.
  environment: base_url === '' ? ctx.config.openaiApiKey : undefined,
});

const defaultBaseUrl = (ctx: Context): string => ctx.config.openaiBaseUrl ?? OPENAI_BASE_URL;

export async function findProvider(ctx: Context): Promise<Provider | undefined> {
  const settings = await readSetting(ctx, aiSetting);
  const apiKey = keyInUse(ctx, keySources(ctx, settings));
  if (!apiKey) return undefined;
  return {
    apiKey,
    baseUrl: settings.base_url || defaultBaseUrl(ctx),
    model: settings.model,
    temperature: settings.temperature,
    maxTokens: settings.max_tokens,
    timeoutMs: settings.timeout_seconds * SECOND,
  };
}

export async function getProvider(ctx: Context): Promise<Provider> {
  const provider = await findProvider(ctx);
  if (!provider) throw new AiError('missing_key', MISSING_KEY_MESSAGE);
  return provider;
}

export interface ShownAiSettings
  extends Omit<AiSettings, 'api_key_sealed' | 'key_saved_at' | 'model_chosen' | 'replaced_model'> {
  key: ShownKey;
  default_base_url: string;
}

export async function showAiSettings(ctx: Context, admin: Admin): Promise<ShownAiSettings> {
  requirePermission(admin, 'settings.read');
  const settings = await readSetting(ctx, aiSetting);
  const {
    api_key_sealed: _sealed,
    key_saved_at: _savedAt,
    model_chosen: _chosen,
    replaced_model: _replaced,
    ...shown
  } = settings;
  const fallback = new URL(defaultBaseUrl(ctx));
  return {
    ...shown,
    key: showKey(ctx, keySources(ctx, settings)),
    default_base_url: fallback.origin + fallback.pathname,
  };
}

/** Saving a key turns the schedule on, and removing the last one turns it off. */
export async function saveAiSettings(
  ctx: Context,
  admin: Admin,
  { api_key, remove_key, ...fields }: AiForm,
): Promise<void> {
  requirePermission(admin, 'settings.write');
  return ctx.transact(async () => {
    const current = await lockSetting(ctx, aiSetting);
    const isMoved = fields.base_url !== current.base_url;
    if (isMoved && !api_key && !remove_key && (current.api_key_sealed || fields.base_url)) {
      throw new AppError('invalid', 'Enter the API key again when you change the base URL', { field: 'api_key' });
    }
    await saveSettingAsAdmin(ctx, admin, aiSetting, {
      ...fields,
      ...((fields.model !== current.model || current.replaced_model) && { model_chosen: true, replaced_model: null }),
      daily_token_cap: fields.daily_token_cap ?? current.daily_token_cap,
      timeout_seconds: fields.timeout_seconds ?? current.timeout_seconds,
      api_key_sealed: api_key ? ctx.secrets.encrypt(api_key) : remove_key ? null : current.api_key_sealed,
      ...(api_key && { key_saved_at: ctx.now().toISOString() }),
    });
    if (api_key) await setSchedule(ctx, admin, true);
    else if (remove_key && (fields.base_url || !ctx.config.openaiApiKey)) await setSchedule(ctx, admin, false);
  });
}

export async function setSchedule(ctx: Context, admin: Admin, on: boolean): Promise<void> {
  requirePermission(admin, 'settings.write');
  return saveSettingAsAdmin(ctx, admin, switchesSetting, { generator_schedule: on });
}
