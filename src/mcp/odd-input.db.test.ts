import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oddJson, withOddFields } from '~tests/faults/support/odd-input';
import { addAgent, testContext } from '~tests/support/context';
import { mcp } from './mcp';
import { TOOLS } from './tools';

/** Arguments that work, as JSON text. */
const USUAL = {
  search_agents: { query: '"reviews"', limit: '1' },
  get_agent: { slug: '"nitpick"' },
  compare_agents: { slugs: '["nitpick","linty"]' },
  list_categories: {},
};

const asObject = (fields) => `{${Object.entries(fields).map(([name, json]) => `"${name}":${json}`)}}`;
const oddValue = fc.oneof(
  { weight: 3, arbitrary: oddJson },
  oddJson.map((json) => `["nitpick",${json}]`),
);

async function siteWithTools() {
  const ctx = await testContext();
  for (const name of ['Nitpick', 'Linty'])
    await addAgent(ctx, { name, description: 'Reviews code.', tags: ['Coding'] });

  return async (name, fields) => {
    const body = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"${name}","arguments":${asObject(fields)}}}`;
    const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
    const reply = await mcp.request(
      '/',
      { method: 'POST', headers, body },
      { ctx, address: '127.0.0.1', log: ctx.log },
    );
    const text = await reply.text();
    return { status: reply.status, ...JSON.parse(/^data: (.*)/m.exec(text)?.[1] ?? text) };
  };
}

function expectNoFault({ status, error, result }) {
  expect(status).toBeLessThan(500);
  // JSON-RPC's code for an internal error.
  expect(error?.code).not.toBe(-32_603);
  if (result?.isError) expect(result.content[0].text).not.toMatch(/went wrong|call stack|Output validation/);
}

test.each(Object.keys(TOOLS))('%s answers or refuses any arguments, and never fails', async (name) => {
  const call = await siteWithTools();
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(
      withOddFields(USUAL[name], Object.keys(TOOLS[name].inputSchema.shape), oddValue),
      async (fields) => {
        const reply = await call(name, fields);
        expectNoFault(reply);
        outcomes.add(reply.result?.structuredContent ? 'answered' : 'refused');
      },
    ),
    { numRuns: 200 },
  );
  expect([...outcomes].sort()).toEqual(['answered', 'refused']);
});

test('a cursor that has been tampered with is followed or refused, and never fails', async () => {
  const call = await siteWithTools();
  const { next_cursor } = (await call('search_agents', USUAL.search_agents)).result.structuredContent;
  const given = Object.entries(JSON.parse(Buffer.from(next_cursor, 'base64url')));
  const usual = Object.fromEntries(given.map(([name, value]) => [name, JSON.stringify(value)]));
  await fc.assert(
    fc.asyncProperty(withOddFields(usual, Object.keys(usual), oddValue), async (fields) => {
      const cursor = `"${Buffer.from(asObject(fields)).toString('base64url')}"`;
      expectNoFault(await call('search_agents', { ...USUAL.search_agents, cursor }));
    }),
  );
});
