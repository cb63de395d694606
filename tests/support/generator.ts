import { onTestFinished } from 'vitest';
import { generateAndWait } from '~/features/research/generator/run-here';
import { aiSetting } from '~/features/site/ai/ai-settings';
import { saveSettingAsSystem } from '~/features/site/settings/settings';
import { sourcesSetting } from '~/features/site/settings/sources';
import { AI_KEY, json, productPages, startAi } from './ai-server';
import { admin, testContext } from './context';
import { startSite } from './local-site';

const PRODUCTS = ['Quill', 'Heron', 'Sable', 'Tern'];

/** A context with a key, a provider, and one local web that holds four products and a GitHub search that lists them. */
export async function generatorWorld({ environment = {}, settings = {} } = {}) {
  const ai = await startAi();
  const web = await startSite(Object.assign({}, ...PRODUCTS.map((name) => productPages(name))));
  onTestFinished(() => Promise.all([ai.close(), web.close()]).then(() => {}));
  const urlOf = (name) => `${web.url}/${name.toLowerCase()}/`;
  const items = PRODUCTS.map((name) => ({ html_url: `${web.url}/repo/${name}`, homepage: urlOf(name) }));
  web.pages['/search/repositories'] = json({ total_count: items.length, incomplete_results: false, items });

  const ctx = await testContext({
    OUTBOUND_ONLY: `${ai.host},${web.host}`,
    OPENAI_API_KEY: AI_KEY,
    OPENAI_BASE_URL: ai.baseUrl,
    ...environment,
  });
  const source = (enabled) => ({ enabled, query: 'agent', base_url: web.url, min_points: 5 });
  const useSources = (names, more = {}) =>
    saveSettingAsSystem(ctx, sourcesSetting, {
      ...Object.fromEntries(
        ['github', 'hacker_news', 'mcp_registry', 'hugging_face'].map((name) => [name, source(names.includes(name))]),
      ),
      ...more,
    });
  await useSources(['github']);
  await saveSettingAsSystem(ctx, aiSetting, settings);

  return {
    ctx,
    ai,
    web,
    urlOf,
    useSources,
    generate: (options = {}) => generateAndWait(ctx, admin, options),
    agents: () => ctx.db.selectFrom('agents').selectAll().orderBy('id').execute(),
    /** The queries that a path of the local web was asked with. */
    asked: (path) =>
      web.requests
        .map((request) => new URL(request.path, web.url))
        .filter((url) => url.pathname === path)
        .map((url) => Object.fromEntries(url.searchParams)),
  };
}
