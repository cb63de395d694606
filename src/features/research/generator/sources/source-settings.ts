import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { lockSetting, readSetting, saveSettingAsAdmin } from '~/features/site/settings/settings';
import {
  BASE_URLS,
  githubAccess,
  type SearchSource,
  type SourceSettings,
  sourcesSetting,
} from '~/features/site/settings/sources';
import type { Context } from '~/platform/context';
import type { SourcesForm } from '~/shared/domain/research/generator-schemas';
import { AppError } from '~/shared/lib/errors';
import { feed } from './feed';
import { githubSearch } from './github';
import { hackerNews } from './hacker-news';
import { huggingFace } from './hugging-face';
import { mcpRegistry } from './mcp-registry';
import type { DiscoverySource } from './source';

export async function enabledSources(ctx: Context): Promise<DiscoverySource[]> {
  const settings = await readSetting(ctx, sourcesSetting);
  const { token } = await githubAccess(ctx);
  return [
    githubSearch(settings.github, token),
    hackerNews(settings.hacker_news),
    mcpRegistry(settings.mcp_registry),
    huggingFace(settings.hugging_face),
    ...settings.feed.urls.map((url) => feed(url, settings.feed.query)),
  ].filter(({ kind }) => settings[kind].enabled);
}

export const takesPastedUrls = async (ctx: Context): Promise<boolean> =>
  (await readSetting(ctx, sourcesSetting)).pasted.enabled;

export type ShownSourceSettings = Omit<SourceSettings, 'github_token_sealed'> & { has_github_token: boolean };

export async function showSourceSettings(ctx: Context, admin: Admin): Promise<ShownSourceSettings> {
  requirePermission(admin, 'settings.read');
  const { github_token_sealed, ...shown } = await readSetting(ctx, sourcesSetting);
  return { ...shown, has_github_token: github_token_sealed !== null };
}

export async function saveSourceSettings(ctx: Context, admin: Admin, form: SourcesForm): Promise<void> {
  requirePermission(admin, 'settings.write');
  const searchOf = (source: SearchSource): SourceSettings['github'] => ({
    enabled: form[`${source}_enabled`],
    query: form[`${source}_query`],
    base_url: form[`${source}_base_url`] || BASE_URLS[source],
  });
  return ctx.transact(async () => {
    const current = await lockSetting(ctx, sourcesSetting);
    const keptToken = form.github_remove_token ? null : current.github_token_sealed;
    if (keptToken && !form.github_key && searchOf('github').base_url !== current.github.base_url) {
      throw new AppError('invalid', "Enter the token again when you change GitHub's address", {
        field: 'github_key',
      });
    }
    await saveSettingAsAdmin(ctx, admin, sourcesSetting, {
      github: searchOf('github'),
      github_token_sealed: form.github_key ? ctx.secrets.encrypt(form.github_key) : keptToken,
      hacker_news: { ...searchOf('hacker_news'), min_points: form.hacker_news_min_points },
      mcp_registry: searchOf('mcp_registry'),
      hugging_face: searchOf('hugging_face'),
      feed: { enabled: form.feed_enabled, query: form.feed_query, urls: form.feed_urls },
      pasted: { enabled: form.pasted_enabled },
    });
  });
}
