import { expect, test } from 'vitest';
import { FACT_NAMES } from '~/shared/domain/catalog/facts';
import { aiError, completion, drafting, honestDraft, json, judging } from '~tests/support/ai-server';
import { generatorWorld } from '~tests/support/generator';

const SOON = { 'retry-after-ms': '1' };
const honest = drafting(honestDraft);

test.each([
  ['a bad key', aiError(401, { code: 'invalid_api_key' }), /key not configured or invalid/, 1],
  ['a spent quota', aiError(429, { code: 'project_spend_limit_exceeded' }), /quota/, 1],
  ['a spent quota, as formerly named', aiError(429, { type: 'insufficient_quota' }), /quota/, 1],
  ['a rate limit', aiError(429, { code: 'rate_limit_exceeded' }, SOON), /rate limit/, 3],
  ['a long rate limit', aiError(429, { code: 'slow_down' }, { 'retry-after': '3600' }), /rate limit/, 1],
  ['a retired model', aiError(404, { code: 'model_not_found' }), /“gpt-4o” is retired/, 1],
  ['an overloaded provider', aiError(503, { code: 'server_is_overloaded' }, SOON), /overloaded/, 3],
  ['a wrong base URL', { status: 404, body: 'Not found' }, /ends in \/v1/, 1],
  ['silence', undefined, /timed out/, 2],
])('%s ends the run with its own message', async (_fault, reply, message, calls) => {
  const { ai, generate } = await generatorWorld({ settings: { timeout_seconds: reply ? 30 : 1 } });
  ai.reply = () => reply;
  expect((await generate()).run).toMatchObject({ status: 'error', error: expect.stringMatching(message) });
  expect(ai.chats).toHaveLength(calls);
});

test.each([
  ['a refusal', completion(null, { refusal: 'I cannot help.' }), /refused/, 1],
  ['withheld content', completion(null, { finish_reason: 'content_filter' }), /refused/, 1],
  ['a cut-off answer', completion('{"is_agent": tr', { finish_reason: 'length' }), /cut off at 800/, 2],
  ['prose', completion('Here is your entry!'), /malformed/, 2],
  ['JSON of another shape', completion('[1]'), /malformed/, 2],
])('%s costs that candidate alone, and its tokens are counted', async (_fault, reply, message, calls) => {
  const { ai, generate } = await generatorWorld();
  ai.reply = (request) => (request.messages[1].content.includes('Quill') ? reply : honest(request));
  const { run, candidates } = await generate();
  expect(run).toMatchObject({ status: 'success', generated_count: 2 });
  expect(candidates[0]).toMatchObject({
    outcome: 'failed',
    detail: expect.stringMatching(message),
    tokens: 500 * calls,
  });
});

test.each([
  [
    'a content filter',
    400,
    { message: 'The prompt was filtered.', type: null, param: 'prompt', code: 'content_filter' },
  ],
  ['a filter of unknown wording', 400, { message: 'Content Exists Risk' }],
  ['moderation', 403, { message: 'Your input was flagged.' }],
])('a page that %s turns down is passed over for good, and the run goes on', async (_fault, status, error) => {
  const { ai, generate, asked } = await generatorWorld();
  ai.reply = (request) => {
    const text = request.messages[1].content;
    if (text.includes('Quill')) return aiError(status, error);
    return text === '{}' ? completion('{}') : honest(request);
  };
  expect((await generate()).run).toMatchObject({ status: 'success', generated_count: 2 });
  await generate();
  expect(asked('/quill/')).toHaveLength(1);
});

test.each([
  'Could not finish the message because max_tokens or model output limit was reached.',
  'max completion tokens reached before generating a valid document',
  "This model's maximum context length is 2048 tokens. Reduce the messages or max_tokens.",
])('a 400 that says “%s” is asked again in the shorter form', async (message) => {
  const { ai, generate } = await generatorWorld();
  ai.reply = (request) =>
    request.messages[0].content.includes('At most 300') ? aiError(400, { message }) : honest(request);
  expect((await generate({ count: 1 })).run.generated_count).toBe(1);
  expect(ai.chats).toHaveLength(2);
});

test.each([
  ['Ollama', { content: '', reasoning: 'Let me think' }, (request) => request.reasoning_effort === 'none'],
  [
    'llama.cpp',
    { content: '', reasoning_content: 'Hm' },
    (request) => request.chat_template_kwargs?.enable_thinking === false,
  ],
])(
  'a model that thinks until the limit on %s is told once not to, and then drafts in full',
  async (_server, message, isQuiet) => {
    const { ai, generate } = await generatorWorld({ settings: { model: 'qwen3' } });
    const thinking = json({ choices: [{ message, finish_reason: 'length' }], usage: { total_tokens: 1500 } });
    ai.reply = (request) => (isQuiet(request) ? honest(request) : thinking);
    expect((await generate()).run).toMatchObject({ generated_count: 2, tokens: 1500 + 2 * 530 });
    expect(ai.chats[1].messages).toEqual(ai.chats[0].messages);
  },
);

test('a model that never sees the schema is told what each fact means', async () => {
  const { ai, generate } = await generatorWorld();
  await generate({ count: 1 });
  const [{ messages, response_format }] = ai.chats;
  for (const name of FACT_NAMES) {
    const { description } =
      response_format.json_schema.schema.properties.facts.properties[name].anyOf[0].properties.value;
    expect(messages[0].content).toMatch(new RegExp(`${name} .*: ${description.slice(0, 20)}`));
  }
});

test.each([
  ['is down', () => aiError(429, { code: 'credit_balance_exhausted' }), /quota/, 1],
  ['picks the first answer', judging(({ answers }) => Object.keys(answers)[0]), /second reading/, 3],
  ['gives no possible answer', () => completion('{"answer": "yes"}'), /none of the possible/, 3],
])('where the judge %s, the draft is saved and its facts are doubted', async (_fault, judge, reason, calls) => {
  const { ai, generate } = await generatorWorld();
  ai.judge = judge;
  const [agent] = (await generate({ count: 1 })).agents;
  expect([agent.facts, agent.subscription_plan]).toEqual([{}, null]);
  expect(agent.review_notes.doubted.starting_price.reason).toMatch(reason);
  expect(ai.judgements).toHaveLength(calls);
});

test('a cut-off draft is asked for again in a shorter form, after a passing rate limit too', async () => {
  const { ai, generate } = await generatorWorld();
  const replies = [aiError(429, { code: 'rate_limit_exceeded' }, SOON), completion('{', { finish_reason: 'length' })];
  ai.reply = (request) => replies.shift() ?? honest(request);
  expect((await generate({ count: 1 })).run.generated_count).toBe(1);
  expect(ai.chats.map(({ messages }) => /At most (\d+) characters/.exec(messages[0].content)[1])).toEqual([
    '300',
    '300',
    '140',
  ]);
});

test('a model that rambles is stopped by the schema, and its unfinished sentence is left out', async () => {
  const { ai, generate } = await generatorWorld();
  ai.reply = (request) => {
    const { maxLength } = request.response_format.json_schema.schema.properties.description;
    const description = `It answers tickets.${' And so on'.repeat(200)}`.slice(0, maxLength);
    return drafting((pages) => ({ ...honestDraft(pages), description }))(request);
  };
  expect((await generate({ count: 1 })).agents[0].description).toBe('It answers tickets.');
});

test('a provider that refuses lengths in a schema is still held to the rest of it', async () => {
  const { ai, generate } = await generatorWorld();
  ai.reply = (request) =>
    JSON.stringify(request).includes('maxLength')
      ? aiError(400, { message: "Invalid schema: 'maxLength' is not permitted." })
      : honest(request);
  expect((await generate()).run.generated_count).toBe(2);
  expect(ai.chats.map(({ response_format }) => response_format.type)).toEqual(Array(3).fill('json_schema'));
});

test('the schema is one that strict structured output accepts', async () => {
  const { ai, generate } = await generatorWorld();
  await generate({ count: 1 });
  const { strict, schema } = ai.chats[0].response_format.json_schema;
  const objects = [];
  JSON.stringify(schema, (key, node) => {
    expect(['oneOf', 'allOf', 'not', '$ref']).not.toContain(key);
    if (node?.type === 'object') objects.push(node);
    return node;
  });
  expect([strict, objects.length]).toEqual([true, 12]);
  for (const node of objects)
    expect(node).toMatchObject({ additionalProperties: false, required: Object.keys(node.properties) });
});
