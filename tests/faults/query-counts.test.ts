import { expect, test } from 'vitest';
import { siteUnderTest, statusOf } from './support/site-under-test';

const COUNTER = new URL('support/count-queries.js', import.meta.url);

const pagesFor = (slugs) => [
  '/',
  '/agents',
  '/agents?search=reviews+code',
  '/agents?sort=popular&tag=coding',
  '/agents/agent-0',
  '/categories',
  '/category/coding',
  `/compare?agents=${slugs.slice(0, 4)}`,
  `/shortlist?agents=${slugs}`,
  '/blog',
  '/feed.xml',
  '/changes.xml',
  '/category/coding/feed.xml',
  '/sitemap.xml',
  '/llms.txt',
  '/palette.json?q=agent',
  '/api/v1/agents?limit=100',
  '/api/v1/agents/agent-0/comments',
];

test('a public page makes as many queries for forty agents as for three', async () => {
  const site = await siteUnderTest({ NODE_OPTIONS: `--import=${COUNTER}` });
  const admin = await site.signUp();
  const slugs = [];
  let visits = 0;

  async function growTo(size) {
    for (let n = slugs.length; n < size; n++) {
      const fields = { name: `Agent ${n}`, tags: ['Coding', `Topic ${n}`], editors_pick: true };
      const { id, slug } = await site.publish(admin, { ...fields, facts: { starting_price: '$5/month' } });
      await statusOf(
        await site.send(`PATCH /api/v1/admin/agents/${id}`, { facts: { starting_price: '$9/month' } }, admin),
      );
      await statusOf(await site.comment('agent-0', `Comment ${n}`));
      slugs.push(slug);
    }
  }

  // The extra parameter gets past the page cache.
  async function queriesOf(path) {
    const reply = await site.get(`${path}${path.includes('?') ? '&' : '?'}visit=${visits++}`);
    expect([path, await statusOf(reply)]).toEqual([path, 200]);
    return Number(reply.headers.get('x-queries') ?? Number.NaN);
  }

  // The first visit may also fill a cache of settings.
  async function measure() {
    const counts = {};
    for (const path of pagesFor(slugs))
      counts[path.replace(/agents=.*/, '')] = Math.min(await queriesOf(path), await queriesOf(path));
    return counts;
  }

  await growTo(3);
  const few = await measure();
  await growTo(40);
  expect(await measure()).toEqual(few);
  expect(few['/agents/agent-0']).toBeGreaterThan(0);
  expect(Math.max(...Object.values(few))).toBeLessThanOrEqual(12);
  expect((await site.text('/agents')).match(/Upvote Agent \d+/g).length).toBeGreaterThanOrEqual(24);
});
