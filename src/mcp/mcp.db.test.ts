import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { addAgent, testContext } from '~tests/support/context';
import { mcp } from './mcp';

const visitOf = (ctx) => ({ ctx, address: '127.0.0.1', log: ctx.log });

const OPEN_SOURCE = {
  value: true,
  origin: 'page',
  source_url: 'https://nitpick.example/about',
  quote: 'Nitpick is open source.',
  checked_at: '2027-02-01T00:00:00.000Z',
};

async function connect(mode) {
  const ctx = await testContext();
  await addAgent(ctx, {
    name: 'Nitpick',
    description: 'Reviews pull requests.',
    tags: ['Coding'],
    facts: { open_source: OPEN_SOURCE },
    health: 'ok',
    submitter_email: 'maker@example.com',
  });
  await addAgent(ctx, { name: 'Linty', description: 'Reviews style.', tags: ['Coding'], health: 'ok' });
  await addAgent(ctx, { name: 'Waiting', description: 'Reviews pull requests.', tags: ['Secret'], status: 'pending' });

  const server = serve({ fetch: (request) => mcp.fetch(request, visitOf(ctx)), hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode } });
  onTestFinished(async () => {
    await client.close();
    server.close().closeAllConnections();
  });
  await client.connect(new StreamableHTTPClientTransport(new URL(`http://127.0.0.1:${server.address().port}/`)));
  return { client, call: (name, input = {}) => client.callTool({ name, arguments: input }) };
}

describe.each([
  ['2026-07-28', { pin: '2026-07-28' }],
  ['2025', 'legacy'],
])('the official client, on the %s protocol', (_name, mode) => {
  test('finds and compares agents, with their receipts and health', async () => {
    const { client, call } = await connect(mode);
    const { tools } = await client.listTools();
    expect(tools.filter((tool) => tool.annotations.readOnlyHint).map(({ name }) => name)).toEqual([
      'search_agents',
      'get_agent',
      'compare_agents',
      'list_categories',
    ]);
    expect(tools[0].inputSchema.properties.tag).toMatchObject({ type: 'array' });
    expect(tools[0].inputSchema.required ?? []).toEqual([]);

    const found = await call('search_agents', { query: 'something to review my pull requests', tag: ['coding'] });
    expect(found.structuredContent.items[0]).toMatchObject({
      slug: 'nitpick',
      health: 'ok',
      facts: { open_source: OPEN_SOURCE },
    });
    expect(found.content[0].text).not.toMatch(/maker@|Waiting/);

    expect((await call('get_agent', { slug: 'nitpick' })).structuredContent).toMatchObject({
      page_url: 'http://127.0.0.1:3000/agents/nitpick',
      alternatives: [{ slug: 'linty' }],
    });
    expect((await call('compare_agents', { slugs: ['nitpick', 'linty'] })).structuredContent.differences).toEqual([
      { field: 'open_source', values: ['Yes', 'Not stated'] },
    ]);
    expect((await call('list_categories')).structuredContent.items).toEqual([
      { name: 'Coding', slug: 'coding', count: 2 },
    ]);
  });

  test('is told what was wrong with a call', async () => {
    const { call } = await connect(mode);
    const refusal = (text) => ({ isError: true, content: [{ text: expect.stringContaining(text) }] });
    expect(await call('get_agent', { slug: 'waiting' })).toMatchObject(refusal('not found'));
    expect(await call('compare_agents', { slugs: ['nitpick', 'waiting'] })).toMatchObject(refusal('slug waiting'));
    expect(await call('search_agents', { limit: 0 })).toMatchObject(refusal('limit'));
  });
});

test.each([
  [undefined, { host: '127.0.0.1:3000' }, 200],
  [undefined, { host: 'localhost:3000', origin: 'http://localhost:3000' }, 200],
  [undefined, { host: 'other.example', origin: 'http://other.example' }, 403],
  [undefined, { host: 'localhost:3000', origin: 'null' }, 403],
  ['https://site.example', { host: 'site.example', origin: 'https://site.example' }, 200],
  ['https://site.example', { host: 'site.example', origin: 'https://other.example' }, 403],
  ['https://site.example', { host: 'other.example' }, 403],
])('with SITE_URL %s, %o is answered %i', async (SITE_URL, headers, status) => {
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' }),
  };
  expect((await mcp.request('/', request, visitOf(await testContext({ SITE_URL })))).status).toBe(status);
});
