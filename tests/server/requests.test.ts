import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { request } from 'undici';
import { expect, test } from 'vitest';
import { runningSite } from '../support/running-site';
import { clockClearOfMidnight } from '../support/site';

const NAVIGATION = { accept: 'text/html,application/xhtml+xml,*/*;q=0.8' };
const FORM = { ...NAVIGATION, 'content-type': 'application/x-www-form-urlencoded' };

const post = (site, path, body, headers) => fetch(site.url + path, { method: 'POST', body, headers });
const summaryOf = async (reply) => [reply.status, reply.headers.get('content-type').split(';')[0], await reply.text()];

test('a browser that is refused gets a page, and a program a problem document', async () => {
  const site = await runningSite();
  const large = `message=${'a'.repeat(300_000)}`;
  const page = (status, words) => [status, 'text/html', expect.stringMatching(words)];
  const problem = (status) => [status, 'application/problem+json', expect.stringContaining('"detail"')];

  expect(await summaryOf(await post(site, '/contact', large, FORM))).toEqual(page(413, /larger than.*Back button/));
  const foreign = { ...FORM, origin: 'https://elsewhere.example' };
  expect(await summaryOf(await post(site, '/contact', 'a=1', foreign))).toEqual(page(403, /another site/));
  expect(await summaryOf(await site.get(`/agents?search=${'a'.repeat(20_000)}`))).toEqual(page(431, /too long/));

  expect(await summaryOf(await post(site, '/contact.data', large))).toEqual(problem(413));
  expect(await summaryOf(await post(site, '/api/v1/contact', large, NAVIGATION))).toEqual(problem(413));
});

test('a failure that a loader throws keeps its status and its message, inside the page that it belongs to', async () => {
  const site = await runningSite();
  const admin = await site.adminHeaders();
  const answers = [
    ['/blog/none', 404, /Post Not Found.*<footer/s],
    ['/blog/none.data', 404, /"detail":"Post Not Found"/],
    ['/agents/none/report', 404, /Page Not Found.*<footer/s],
    ['/maker/none', 404, /This private link does not work/],
    ['/admin/agents/none', 404, /Sign out.*Not Found/s],
    ['/admin/audit?cursor=%21', 400, /Sign out.*cursor/s],
    ['/admin/export?format=none', 400, /format|json/i],
  ];
  for (const [path, status, words] of answers) {
    const reply = await site.get(path, admin);
    expect.soft([path, reply.status, await reply.text()]).toEqual([path, status, expect.stringMatching(words)]);
  }
  expect(site.printed().stderr).not.toContain('A page failed');
});

test('two renderings of a page are the same bytes, and the policy lists the hash of each script that runs', async () => {
  const site = await runningSite({ ...clockClearOfMidnight(), STARTER_CATALOGUE: 'on' });
  const render = async () => {
    const reply = await site.get('/agents');
    return { html: await reply.text(), policy: reply.headers.get('content-security-policy') };
  };
  const first = await render();
  await site.stop();
  await site.start();
  expect(await render()).toEqual(first);

  const scripts = [...first.html.matchAll(/<script(?![^>]*ld\+json)[^>]*>(.*?)<\/script>/gs)];
  expect(scripts.length).toBeGreaterThan(3);
  for (const [, source] of scripts)
    expect(first.policy).toContain(createHash('sha256').update(source).digest('base64'));
  expect(first.html).not.toContain('nonce=');
});

test('MCP answers with a final slash too', async () => {
  const site = await runningSite();
  const call = { jsonrpc: '2.0', id: 1, method: 'tools/list' };
  const reply = await site.send('POST /mcp/', call, { accept: 'application/json, text/event-stream' });
  expect([reply.status, await reply.text()]).toEqual([200, expect.stringContaining('"tools"')]);
});

test('with the variables of compose.yaml, a form is taken from either name of the machine', async () => {
  const compose = readFileSync(new URL('../../compose.yaml', import.meta.url), 'utf8');
  const defaults = [...compose.matchAll(/^ +(\w+): \$\{\1:-(.+)\}$/gm)].map(([, name, value]) => [name, value]);
  expect(defaults).not.toEqual([]);
  const site = await runningSite(Object.fromEntries(defaults));
  const send = async (host, origin) => {
    const body = 'name=Ann&email=ann@example.com&message=Hello+there';
    const reply = await request(`${site.url}/contact`, { method: 'POST', body, headers: { ...FORM, host, origin } });
    await reply.body.dump();
    return reply.statusCode < 400;
  };
  expect(await send('localhost:3000', 'http://localhost:3000')).toBe(true);
  expect(await send('127.0.0.1:3000', 'http://127.0.0.1:3000')).toBe(true);
  expect(await send('localhost:3000', 'https://elsewhere.example')).toBe(false);
});

test('a forwarded address is not believed unless a proxy is trusted', async () => {
  const site = await runningSite({ VOTERS_PER_ADDRESS: '2' });
  await site.addAgents([{ name: 'Popular' }]);
  const statuses = [];
  for (const voter of [1, 2, 3]) {
    statuses.push(
      (
        await site.send(
          'PUT /api/v1/agents/popular/vote',
          { vote: 'upvote' },
          { 'x-forwarded-for': `198.51.100.${voter}` },
        )
      ).status,
    );
  }
  expect(statuses).toEqual([200, 200, 429]);
});

test('only scripts that the site wrote may run, and other sites cannot post', async () => {
  const site = await runningSite();
  const script = '</script><script>alert(1)</script>';
  await site.addAgents([{ name: `Evil ${script}`, slug: 'evil', description: script, tags: [script] }]);
  await site.send('POST /api/v1/agents/evil/comments', { user_name: script, content: script });
  const page = await site.get('/agents/evil');
  expect(page.headers.get('content-security-policy')).toMatch(/script-src 'self'( 'sha256-[^']+')+;/);
  expect(await page.text()).not.toContain('<script>alert');

  const vote = (origin) => site.send('PUT /api/v1/agents/evil/vote', { vote: 'upvote' }, { origin });
  expect((await vote('https://elsewhere.example')).status).toBe(403);
  expect((await vote(site.url)).status).toBe(200);
  expect((await site.send('PATCH /api/v1/admin/agents/x', {}, { origin: 'https://elsewhere.example' })).status).toBe(
    401,
  );
});

test('with no token set, metrics are for administrators alone', async () => {
  const site = await runningSite();
  for (const authorization of ['', 'Bearer', 'Bearer undefined'])
    expect((await site.get('/metrics', { authorization })).status).toBe(401);
  expect(await site.text('/metrics', await site.adminHeaders())).toContain('rollcall_jobs');
});
