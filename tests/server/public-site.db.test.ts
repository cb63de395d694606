import { describe, expect, test } from 'vitest';
import { runningSite } from '../support/running-site';
import { clockClearOfMidnight } from '../support/site';

const BROWSER = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0';
const agentJson = async (site, slug) => (await site.get(`/api/v1/agents/${slug}`)).json();
const eventually = (read) => expect.poll(read, { timeout: 20_000 });

describe.each(['pending', 'rejected'])('a %s agent', (status) => {
  test('appears nowhere', async () => {
    const site = await runningSite();
    await site.addAgents([
      { name: 'Shown', tags: ['Coding'], description: 'Reviews code.' },
      {
        id: 'hidden-id',
        name: 'Zebrafish',
        slug: 'hidden',
        tags: ['Coding', 'Zebratag'],
        description: 'Reviews code.',
        status,
        upvotes: 99,
      },
    ]);
    const lists = [
      '/',
      '/agents',
      '/agents?search=reviews+code',
      '/categories',
      '/category/coding',
      '/agents/shown',
      '/compare?agents=shown,hidden',
      '/shortlist?agents=shown,hidden',
      '/feed.xml',
      '/category/coding/feed.xml',
      '/llms.txt',
      '/api/v1/agents',
      '/api/v1/tags',
    ];
    for (const path of lists) {
      const reply = await site.get(path);
      expect([path, reply.status]).toEqual([path, 200]);
      expect(await reply.text(), path).not.toMatch(/zebra/i);
    }
    for (const path of [
      '/agents/hidden',
      '/agents/hidden-id',
      '/api/v1/agents/hidden',
      '/api/v1/agents/hidden/comments',
      '/badge/hidden.svg',
      '/og/agents/hidden.png',
    ]) {
      expect([path, (await site.get(path)).status]).toEqual([path, 404]);
    }
    for (const path of ['/go/hidden', '/go/hidden-id', '/tools/hidden'])
      expect((await site.get(path)).headers.get('location')).toBe('/agents');
    expect((await site.send('PUT /api/v1/agents/hidden/vote', { vote: 'upvote' })).status).toBe(404);
    expect((await site.send('POST /api/v1/agents/hidden/comments', { user_name: 'A', content: 'B' })).status).toBe(404);
    expect((await (await site.get('/api/v1/tags')).json()).items).toEqual([
      { name: 'Coding', slug: 'coding', count: 1 },
    ]);
  });
});

test('200 simultaneous voters give exactly 200 votes where the owner expects such crowds', async () => {
  const site = await runningSite({ TRUST_PROXY: '1', VOTERS_PER_ADDRESS: '400' });
  await site.addAgents([{ name: 'Popular' }]);
  const vote = (voter) =>
    site.send('PUT /api/v1/agents/popular/vote', { vote: 'upvote' }, { 'x-forwarded-for': `198.51.100.${voter}` });
  const replies = await Promise.all(Array.from({ length: 200 }, (_, voter) => vote(voter)));
  expect(replies.filter(({ status }) => status === 200)).toHaveLength(200);
  expect(await agentJson(site, 'popular')).toMatchObject({ upvotes: 200, downvotes: 0 });
});

test('other addresses of a page redirect to the canonical one', async () => {
  const site = await runningSite();
  await site.addAgents([
    { id: 'the-id', name: 'Aider', run_url: 'https://aider.example/', tags: ['Customer Support'] },
  ]);
  const redirects = {
    '/agent/aider': [301, '/agents/aider'],
    '/agent-details/aider': [301, '/agents/aider'],
    '/agents/the-id': [301, '/agents/aider'],
    '/tools/aider': [301, '/agents/aider'],
    '/tools': [301, '/agents'],
    '/all-agents': [301, '/agents'],
    '/submit-tool': [301, '/submit-agent'],
    '/go': [302, '/'],
    '/go/aider': [302, 'https://aider.example/'],
    '/go/the-id': [302, 'https://aider.example/'],
    '/agents?page=9': [302, '/agents?page=1'],
  };
  for (const [path, expected] of Object.entries(redirects)) {
    const reply = await site.get(path);
    expect([path, reply.status, reply.headers.get('location')]).toEqual([path, ...expected]);
  }
  for (const spelling of ['Customer%20Support', 'customer%20support', 'customer-support']) {
    expect(await site.text(`/category/${spelling}`)).toContain(
      `<link rel="canonical" href="${site.url}/category/customer-support"/>`,
    );
  }
  expect((await site.get('/no/such/page')).status).toBe(404);
  expect(await site.logged(/.*\/no\/such\/page.*\n/)).toMatch(
    /"request_id":"[\w-]+".*"path":"\/no\/such\/page","status":404/,
  );
});

test('a view counts once per reader, cached or not, and never for a crawler or a prefetch', async () => {
  const site = await runningSite(clockClearOfMidnight());
  await site.addAgents([{ name: 'Aider' }]);
  await site.text('/agents/aider', { 'user-agent': 'Mozilla/5.0 (compatible; Googlebot/2.1)' });
  await site.text('/agents/aider', { 'user-agent': `${BROWSER} early`, 'sec-purpose': 'prefetch' });
  for (const reader of ['one', 'one', 'two', 'one'])
    await site.text('/agents/aider', { 'user-agent': `${BROWSER} ${reader}` });
  await site.get('/go/aider', { 'user-agent': BROWSER });
  await site.stop();
  await site.start();
  await site.text('/agents/aider', { 'user-agent': `${BROWSER} two` });
  await site.stop();
  expect(await site.json(['export', '--format', 'json'])).toMatchObject([{ views: 2, clicks: 1 }]);
});

test('a cached page is the same for everybody, and follows votes, comments and unpublishing', async () => {
  const site = await runningSite();
  await site.addAgents([{ id: 'a', name: 'Aider' }]);
  const first = await site.get('/agents');
  expect(Object.fromEntries(first.headers)).toMatchObject({
    'cache-control': 'public, no-cache',
    'content-encoding': 'gzip',
  });
  expect(first.headers.has('set-cookie')).toBe(false);
  expect((await site.get('/agents', { 'if-none-match': first.headers.get('etag') })).status).toBe(304);

  await site.text('/agents/aider');
  const voted = await site.send('PUT /api/v1/agents/aider/vote', { vote: 'upvote' });
  expect(voted.headers.get('set-cookie')).toMatch(/HttpOnly/);
  const cookie = voted.headers.get('set-cookie').split(';')[0];
  expect(await site.text('/agents', { cookie })).toContain('Upvote Aider, 1 so far');
  await site.send('POST /api/v1/agents/aider/comments', { user_name: 'Ann', content: 'Works well' });
  expect(await site.text('/agents/aider')).toContain('Works well');

  const own = await site.get('/agents/aider?done=upvote', { cookie });
  expect(own.headers.get('cache-control')).toBe('private, no-store');
  expect(await own.text()).toContain('aria-pressed="true"');
  expect(await site.text('/agents/aider?done=upvote')).not.toContain('aria-pressed="true"');

  await site.send('PATCH /api/v1/admin/agents/a', { status: 'rejected' }, await site.adminHeaders());
  expect((await site.get('/agents/aider')).status).toBe(404);
  await eventually(() => site.text('/agents')).not.toContain('Aider');
});

test('a long list of categories is paged, and shows each once', async () => {
  const site = await runningSite();
  const tags = Array.from({ length: 70 }, (_, n) => `topic-${n}`);
  await site.addAgents(tags.map((tag, n) => ({ name: `Agent ${n}`, tags: [tag] })));
  const tagsOn = async (page) =>
    (await site.text(`/categories?page=${page}`)).match(/(?<=href="\/category\/)topic-\d+/g);
  const [first, second] = [await tagsOn(1), await tagsOn(2)];
  expect(first).toHaveLength(60);
  expect([...first, ...second].sort()).toEqual(tags.sort());
  expect(await site.text('/categories')).toContain('href="/categories?page=2"');
  expect((await site.get('/categories?page=3')).headers.get('location')).toBe('/categories?page=2');
});

test('metrics need their token', async () => {
  const site = await runningSite({ METRICS_TOKEN: 'let me see' });
  await site.addAgents([{ name: 'Aider' }]);
  expect((await site.get('/metrics', { authorization: 'Bearer wrong' })).status).toBe(401);
  expect(await site.text('/metrics', { authorization: 'Bearer let me see' })).toContain(
    'rollcall_agents{status="approved"} 1',
  );
});
