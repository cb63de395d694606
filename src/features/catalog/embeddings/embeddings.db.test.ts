import { json as readJson } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { updateAgent } from '~/features/catalog/agents/update-agent';
import { findAgents } from '~/features/catalog/search/find-agents';
import { synonymsSetting } from '~/features/catalog/search/synonyms';
import { aiSetting } from '~/features/site/ai/ai-settings';
import { tokensUsedToday } from '~/features/site/ai/token-budget';
import { embeddingSetting } from '~/features/site/settings/embeddings';
import { saveSettingAsSystem } from '~/features/site/settings/settings';
import { switchesSetting } from '~/features/site/settings/switches';
import { DAY } from '~/shared/lib/time';
import { AI_KEY, aiError, completion, json, startAi } from '~tests/support/ai-server';
import { addAgent, anotherInstance, testContext } from '~tests/support/context';
import { runJobs } from '~tests/support/jobs';
import { localSite } from '~tests/support/local-web';
import { writeExampleRequests } from './example-requests';
import { readListingVectors } from './listing-vectors';
import { meaningStatus } from './meaning-status';
import { keepModelReady, modelState, prepareModel } from './serving-model';

/** The provider's model knows two subjects. Any other text gets a direction by its length. */
function vectorOf(text) {
  const subject = [/travel|vacation/i, /mail|inbox/i].findIndex((words) => words.test(text));
  return Array.from({ length: 64 }, (_, at) => Number(at === (subject < 0 ? 2 + (text.length % 62) : subject)));
}

async function siteWithProvider() {
  const ai = await startAi();
  onTestFinished(ai.close);
  const embedded = [];
  ai.pages['/v1/embeddings'] = async (request) => {
    const { input } = await readJson(request);
    embedded.push(...input);
    const data = input.map((text, index) => ({ index, embedding: vectorOf(text) })).reverse();
    return json({ data, usage: { total_tokens: 10 } });
  };
  const ctx = await testContext({ OPENAI_API_KEY: AI_KEY, OPENAI_BASE_URL: ai.baseUrl, OUTBOUND_ONLY: ai.host });
  await saveSettingAsSystem(ctx, embeddingSetting, { model: 'provider' });
  const trips = await addAgent(ctx, { name: 'Tripwise', description: 'Plans travel.' });
  await addAgent(ctx, { name: 'Hound', description: 'Sorts mail.' });
  await keepModelReady(ctx);
  const names = async (q) => (await findAgents(ctx, { q })).items.map(({ name }) => name);
  return { ai, ctx, trips, names, listingsEmbedded: () => embedded.filter((text) => text.includes(': ')).sort() };
}

test('each text is embedded once: again after an edit, and not after a restart', async () => {
  const { ctx, trips, names, listingsEmbedded } = await siteWithProvider();
  expect(await findAgents(ctx, { q: 'my next vacation' })).toMatchObject({ total: 0, provisional: true });
  expect((await meaningStatus(ctx)).message).toContain('0 of 2 listings');
  await runJobs(ctx);
  expect(await names('my next vacation')).toEqual(['Tripwise']);
  expect((await meaningStatus(ctx)).status).toBe('ready');

  const restarted = await anotherInstance(ctx);
  await keepModelReady(restarted);
  await runJobs(restarted);
  expect((await findAgents(restarted, { q: 'my next vacation' })).total).toBe(1);
  expect(listingsEmbedded()).toEqual(['Hound: Sorts mail.', 'Tripwise: Plans travel.']);

  await updateAgent(ctx, trips.id, { description: 'Empties an inbox.' });
  await vi.waitFor(async () => expect(await runJobs(ctx).then(listingsEmbedded)).toHaveLength(3));
  expect(await names('my next vacation')).toEqual([]);
});

test('the site’s synonyms reach the model too', async () => {
  const { ctx, names } = await siteWithProvider();
  await runJobs(ctx);
  expect(await names('book my next PTO')).toEqual([]);
  await saveSettingAsSystem(ctx, synonymsSetting, { groups: [['PTO', 'vacation']] });
  expect(await names('book my next PTO')).toEqual(['Tripwise']);
});

test('vectors of one model are never used with another, and neither is its cursor', async () => {
  const { ctx, trips, names } = await siteWithProvider();
  await addAgent(ctx, { description: 'Books travel.' });
  await runJobs(ctx);
  const { next_cursor } = await findAgents(ctx, { q: 'my next vacation', limit: 1 });

  await saveSettingAsSystem(ctx, embeddingSetting, { provider_model: 'another' });
  await prepareModel(ctx);
  expect(await readListingVectors(ctx, modelState(ctx).model.name, [trips.id])).toEqual(new Map());
  expect(await names('my next vacation')).toEqual([]);
  await runJobs(ctx);
  expect(await names('my next vacation')).toHaveLength(2);
  await expect(findAgents(ctx, { q: 'my next vacation', cursor: next_cursor })).rejects.toThrow('without the cursor');
});

test('a failing provider or a spent token cap leaves search to the words, and embedding resumes the next day', async () => {
  const { ai, ctx, names } = await siteWithProvider();
  await saveSettingAsSystem(ctx, aiSetting, { daily_token_cap: await tokensUsedToday(ctx) });
  await runJobs(ctx);
  expect(await names('a travel vacation plan')).toEqual(['Tripwise']);
  await saveSettingAsSystem(ctx, aiSetting, { daily_token_cap: 1000 });
  ctx.advance(DAY);
  await runJobs(ctx);
  expect(await names('my next vacation')).toEqual(['Tripwise']);

  ai.pages['/v1/embeddings'] = aiError(401, {});
  expect(await findAgents(ctx, { q: 'who sorts my mail' })).toMatchObject({ total: 1, provisional: true });
});

test('the hub is asked only once the owner allows it, and its refusal is the reason shown', async () => {
  const hub = await localSite({ '*': { status: 403 } });
  const ctx = await testContext({ HF_ENDPOINT: hub.url, OUTBOUND_ONLY: hub.host });
  await keepModelReady(ctx);
  expect(hub.requests).toEqual([]);
  await saveSettingAsSystem(ctx, switchesSetting, { fetch_model: true });
  await vi.waitFor(() => expect(modelState(ctx).status).toBe('failed'), 10_000);
  expect((await meaningStatus(ctx)).message).toContain(`could not be downloaded from ${hub.host}: it answered 403`);
});

test('example requests are paid for once, searched, and never shown or taken as claims', async () => {
  const { ai, ctx, names } = await siteWithProvider();
  ai.reply = ({ messages }) => {
    const listings = JSON.parse(messages[1].content).listings.map(({ number, text }) => ({
      number,
      requests: text.startsWith('Hound') ? ['a free way to tame newsletters'] : [],
    }));
    return completion(JSON.stringify({ listings }));
  };
  await writeExampleRequests(ctx, ctx.closing);
  expect(ai.chats).toEqual([]);

  await saveSettingAsSystem(ctx, switchesSetting, { generator_schedule: true });
  await writeExampleRequests(ctx, ctx.closing);
  await writeExampleRequests(ctx, ctx.closing);
  expect(ai.chats).toHaveLength(1);
  expect(await names('newsletters')).toEqual(['Hound']);
  const found = await findAgents(ctx, { q: 'free newsletters', highlights: true });
  expect(found.not_stated).toEqual({ hound: ['free'] });
  expect(JSON.stringify(found)).not.toContain('tame');

  await addAgent(ctx);
  await saveSettingAsSystem(ctx, aiSetting, { daily_token_cap: 2 * (await tokensUsedToday(ctx)), max_tokens: 1 });
  await writeExampleRequests(ctx, ctx.closing);
  expect(ai.chats).toHaveLength(1);
});
