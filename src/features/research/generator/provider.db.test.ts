import { expect, test } from 'vitest';
import { aiSetting, findProvider, saveAiSettings, showAiSettings } from '~/features/site/ai/ai-settings';
import { saveSettingAsSystem } from '~/features/site/settings/settings';
import { siteSetting } from '~/features/site/settings/site';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { aiFormSchema } from '~/shared/domain/research/generator-schemas';
import { DAY } from '~/shared/lib/time';
import { AI_KEY, aiError, drafting, honestDraft } from '~tests/support/ai-server';
import { admin } from '~tests/support/context';
import { generatorWorld } from '~tests/support/generator';
import { checkProvider, testConnection } from './check-provider';
import { generatorStatus } from './generator-status';

const honest = drafting(honestDraft);
const save = (ctx, form) =>
  saveAiSettings(
    ctx,
    admin,
    parseInput(aiFormSchema, { model: 'gpt-4o', temperature: '0.7', max_tokens: '800', ...form }),
  );

test.each([
  ['llama3', [], { max_tokens: 800, temperature: 0.7 }],
  ['o3', ['max_tokens', 'temperature'], { max_completion_tokens: 800, reasoning_effort: 'low' }],
  ['gpt-6-luna', ['max_tokens'], { max_completion_tokens: 800, temperature: 0.7, reasoning_effort: 'none' }],
  ['gpt-6-astra', ['max_tokens', 'temperature', 'reasoning_effort'], { max_completion_tokens: 800 }],
  ['house-model', ['max_tokens', 'temperature', 'response_format'], { max_completion_tokens: 800 }],
])('%s is sent the parameters that it accepts, and they are remembered', async (model, refused, sent) => {
  const { ai, generate } = await generatorWorld({ settings: { model } });
  ai.reply = (request) => {
    const param = refused.toReversed().find((name) => name in request);
    return param ? aiError(400, { code: 'unsupported_parameter', param }) : honest(request);
  };
  expect((await generate()).run.generated_count).toBe(2);
  for (const { model: _model, messages: _messages, response_format: _format, ...rest } of ai.chats.slice(-2))
    expect(rest).toEqual(sent);
});

test('the daily token cap is never passed, and opens again the next day', async () => {
  const { ctx, ai, generate } = await generatorWorld({ settings: { daily_token_cap: 3000 } });
  const { run } = await generate({ count: 4 });
  expect(run).toMatchObject({ status: 'error', error: expect.stringContaining('daily token cap of 3,000') });
  expect(run.generated_count).toBeGreaterThan(0);
  expect((await generatorStatus(ctx)).tokens_today).toBe(ai.chats.length * 500 + ai.judgements.length * 10);
  ctx.advance(DAY);
  expect((await generate({ count: 1 })).run.status).toBe('success');
});

test('the key is in no record, even where the provider repeats it', async () => {
  const { ctx, ai, generate } = await generatorWorld();
  await save(ctx, { api_key: AI_KEY });
  ai.reply = drafting((pages) => ({ ...honestDraft(pages), description: `Your key is ${AI_KEY}` }));
  await generate({ count: 1 });
  ai.reply = () => aiError(400, { message: `Bad request from ${AI_KEY}` });
  expect((await generate()).run.error).toContain('Bad request from [key]');

  const tables = ['settings', 'audit_log', 'agents', 'generator_runs', 'generator_outcomes', 'jobs'];
  const rows = await Promise.all(tables.map((table) => ctx.db.selectFrom(table).selectAll().execute()));
  const shown = await showAiSettings(ctx, admin);
  expect(JSON.stringify([rows, shown])).not.toContain(AI_KEY.slice(3, -4));
  expect(shown.key).toEqual({ origin: 'settings', ending: 'WXYZ' });
});

test('saving a key turns the schedule on and clears the alert of a refused one', async () => {
  const { ctx, generate } = await generatorWorld({ environment: { OPENAI_API_KEY: 'sk-wrong' } });
  await generate();
  expect(await generatorStatus(ctx)).toMatchObject({ key_missing: true, schedule_on: false });
  ctx.advance(1);
  await save(ctx, { api_key: ` ${AI_KEY}\n` });
  expect(await generatorStatus(ctx)).toMatchObject({ key_missing: false, schedule_on: true });
  await save(ctx, { model: 'gpt-4o-mini' });
  expect(await findProvider(ctx)).toMatchObject({ apiKey: AI_KEY, model: 'gpt-4o-mini' });
});

test("neither the stored key nor the environment's follows a change of base URL", async () => {
  const { ctx, web } = await generatorWorld();
  await expect(save(ctx, { base_url: web.url })).rejects.toThrow('Enter the API key again');
  await save(ctx, { base_url: web.url, remove_key: 'on' });
  expect(await findProvider(ctx)).toBeUndefined();
  await save(ctx, { base_url: web.url, api_key: 'another-key' });
  await expect(save(ctx, { base_url: '' })).rejects.toThrow('Enter the API key again');
});

test.each([
  [{ temperature: '2.1' }, 'Temperature must be a number from 0 to 2'],
  [{ temperature: '' }, 'Temperature must be a number from 0 to 2'],
  [{ max_tokens: '49' }, 'Max tokens must be a whole number from 50 to 4,000'],
  [{ max_tokens: '4001' }, 'Max tokens must be a whole number from 50 to 4,000'],
  [{ base_url: 'https://me:secret@example.com/v1' }, 'no password'],
])('the server refuses %j', (form, message) => {
  expect(() => save(undefined, form)).toThrow(message);
});

test("testing the connection loads the provider's models and warns of a shutdown", async () => {
  const { ctx, ai } = await generatorWorld();
  expect((await checkProvider(ctx)).status).toBe('ok');
  ai.models[0].shutdown_date = '2027-04-01';
  expect(await testConnection(ctx, admin)).toContain('answered');
  expect((await generatorStatus(ctx)).model_warning).toContain('will shut down “gpt-4o” on 2027-04-01');
  await saveSettingAsSystem(ctx, aiSetting, { model: 'gpt-4o-mini' });
  expect((await generatorStatus(ctx)).model_warning).toBeNull();
});

async function afterRetirement(settings) {
  const world = await generatorWorld({ settings });
  await saveSettingAsSystem(world.ctx, siteSetting, { contact_email: 'owner@example.com' });
  const names = ['gpt-4.1', 'gpt-5-mini', 'gpt-6-astra', 'gpt-6-luna', 'gpt-7-codex', 'text-embedding-3-small'];
  world.ai.models = [...names.map((id) => ({ id })), { id: 'gpt-7', shutdown_date: '2027-02-01' }];
  world.ai.reply = (request) =>
    names.includes(request.model) ? honest(request) : aiError(404, { code: 'model_not_found' });
  return world;
}

test('a retired default gives way to a successor within the run, and the owner is told until they save the form', async () => {
  const { ctx, ai, generate } = await afterRetirement();
  await save(ctx, { temperature: '0.2' });
  expect((await generate()).run).toMatchObject({ status: 'success', generated_count: 2 });
  expect(ai.chats.map(({ model }) => model)).toEqual(['gpt-4o', 'gpt-6-luna', 'gpt-6-luna']);
  expect((await generatorStatus(ctx)).model_warning).toContain('“gpt-6-luna” is used instead');
  expect(await ctx.db.selectFrom('outbox').select('subject').execute()).toEqual([
    { subject: 'The AI model is now gpt-6-luna' },
  ]);
  await save(ctx, { model: 'gpt-6-luna' });
  expect((await generatorStatus(ctx)).model_warning).toBeNull();
});

test('the default is kept until the day of its shutdown', async () => {
  const { ctx, ai } = await afterRetirement();
  ai.models.push({ id: 'gpt-4o', shutdown_date: '2027-03-02' });
  expect((await checkProvider(ctx)).message).toContain('will shut down');
  ctx.advance(DAY);
  expect((await checkProvider(ctx)).message).toContain('“gpt-6-luna” is used instead');
});

test.each([[['gpt-4o-mini']], [['gpt-4o-mini', 'gpt-4o']]])(
  'a model that the owner chose is never replaced: %j',
  async (choices) => {
    const { ctx, generate } = await afterRetirement();
    for (const model of choices) await save(ctx, { model });
    expect((await generate()).run.error).toContain('Choose another model');
  },
);

test('OUTBOUND_ONLY holds for the provider too', async () => {
  const { ctx, ai } = await generatorWorld({ environment: { OUTBOUND_ONLY: 'none' } });
  expect(await checkProvider(ctx)).toEqual({ status: 'failed', message: expect.stringContaining('OUTBOUND_ONLY') });
  expect(ai.requests).toEqual([]);
});
