import { expect, test } from 'vitest';
import { siteUnderTest, statusOf } from './support/site-under-test';

const COUNTER = new URL('support/count-queries.js', import.meta.url);

const ADMIN_PAGES = [
  'dashboard',
  'agents',
  'review',
  'comments',
  'tags',
  'posts',
  'sponsors',
  'health',
  'audit',
  'reports',
];

const pagesFor = (slugs) => [
  '/',
  '/agents',
  '/agents?search=reviews+code',
  '/agents?sort=popular&tag=coding',
  '/agents/agent-0',
  '/categories',
  '/category/coding',
  '/category/coding/free',
  '/alternatives/agent-0',
  '/compare/agent-0-vs-agent-1',
  '/collections',
  '/trending',
  `/compare?agents=${slugs.slice(0, 4)}`,
  `/shortlist?agents=${slugs}`,
  '/blog',
  `/blog/best-${slugs.length}`,
  '/feed.xml',
  '/changes.xml',
  '/category/coding/feed.xml',
  '/sitemap.xml',
  '/llms.txt',
  '/palette.json?q=agent',
  '/api/v1/agents?limit=100',
  '/api/v1/agents/agent-0/comments',
  ...ADMIN_PAGES.map((name) => `/admin/${name}`),
];

test('a page makes as many queries for forty agents as for three', async () => {
  const site = await siteUnderTest({ NODE_OPTIONS: `--import=${COUNTER}` }, { jobs: false });
  const admin = await site.signUp();
  const slugs = [];
  let visits = 0;

  const year = new Date().getUTCFullYear();
  const submit = async (path, fields) =>
    expect(await statusOf(await site.post(path, fields, admin)), path).toBeLessThan(400);

  async function growTo(size) {
    for (let n = slugs.length; n < size; n++) {
      const fields = { name: `Agent ${n}`, tags: ['Coding', `Topic ${n}`], editors_pick: true };
      const { id, slug } = await site.publish(admin, { ...fields, facts: { starting_price: '$5/month' } });
      await statusOf(
        await site.send(`PATCH /api/v1/admin/agents/${id}`, { facts: { starting_price: '$9/month' } }, admin),
      );
      await statusOf(await site.comment('agent-0', `Comment ${n}`));
      await statusOf(await site.submit(`Entry ${n}`, `maker-${n}@example.com`));
      slugs.push(slug);
      const body = slugs.map((each) => `::agent[${each}]`).join('\n\n');
      await submit('/admin/posts/new', { intent: 'save', title: `Best ${slugs.length}`, body, state: 'published' });
    }
    // One slot of the home page is booked for the first count, and both for the second.
    await submit('/admin/sponsors', { agent: slugs.at(-1), first_day: '2020-01-01', last_day: `${year + 1}-01-01` });
  }

  // The extra parameter gets past the page cache.
  async function queriesOf(path) {
    const reply = await site.get(
      `${path}${path.includes('?') ? '&' : '?'}visit=${visits++}`,
      path.startsWith('/admin/') ? admin : {},
    );
    expect([path, await statusOf(reply)]).toEqual([path, 200]);
    return Number(reply.headers.get('x-queries') ?? Number.NaN);
  }

  // The first visit may also fill a cache of settings.
  async function measure() {
    const counts = {};
    for (const path of pagesFor(slugs))
      counts[path.replace(/(agents=|best-).*/, '')] = Math.min(await queriesOf(path), await queriesOf(path));
    return counts;
  }

  await growTo(3);
  const few = await measure();
  await growTo(40);
  for (const [path, count] of Object.entries(await measure())) {
    // An admin list that runs past its first page is also counted, and the dashboard has two lists.
    const counts = path.startsWith('/admin/') ? [0, 1, 2] : [0];
    expect(counts, path).toContain(count - few[path]);
  }
  expect(few['/agents/agent-0']).toBeGreaterThan(0);
  for (const [path, count] of Object.entries(few))
    expect(count, path).toBeLessThanOrEqual(path.startsWith('/admin/') ? 30 : 12);
  expect((await site.text('/blog/best-40')).match(/Upvote Agent \d+/g).length).toBeGreaterThan(3);
  expect((await site.text('/')).match(/\?sponsor=/g)).toHaveLength(2);
  expect((await site.text('/agents')).match(/Upvote Agent \d+/g).length).toBeGreaterThanOrEqual(24);
});
