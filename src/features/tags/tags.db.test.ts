import { expect, test } from 'vitest';
import { createAgents } from '~/features/catalog/create-agents';
import { lockAgent } from '~/features/catalog/get-agent';
import { addAgent, admin, testContext } from '~tests/support/context';
import { listAllTags } from './list-all-tags';
import { renameTag } from './rename-tag';

const list = (ctx, request = {}) => listAllTags(ctx, admin, { order: 'count', page: 1, ...request });

test('renaming to another spelling makes every agent use it', async () => {
  const ctx = await testContext();
  for (const tag of ['dev-tools', 'dev tools', 'dev tools']) await addAgent(ctx, { tags: [tag] });
  expect((await list(ctx)).items).toEqual([{ slug: 'dev-tools', spellings: ['dev tools', 'dev-tools'], count: 3 }]);
  await renameTag(ctx, admin, { slug: 'dev-tools', name: 'Dev Tools' });
  expect((await list(ctx)).items).toEqual([{ slug: 'dev-tools', spellings: ['Dev Tools'], count: 3 }]);
});

test('renaming to an existing tag merges the two, and an agent with both keeps one', async () => {
  const ctx = await testContext();
  const both = await addAgent(ctx, { tags: ['Programming', 'CLI', 'Coding'] });
  await createAgents(
    ctx,
    Array.from({ length: 120 }, (_, n) => ({ name: `A${n}`, source: 'manual', tags: ['Programming'] })),
  );
  expect(await renameTag(ctx, admin, { slug: 'programming', name: 'coding' })).toEqual({
    name: 'Coding',
    merged: true,
    count: 121,
  });
  expect((await lockAgent(ctx, both.id)).tags).toEqual(['Coding', 'CLI']);
  expect((await list(ctx)).items.map(({ slug, count }) => [slug, count])).toEqual([
    ['coding', 121],
    ['cli', 1],
  ]);
  expect(await ctx.db.selectFrom('audit_log').select('action').execute()).toEqual([{ action: 'tag.merge' }]);
});

test('tags are searched and paged', async () => {
  const ctx = await testContext();
  await createAgents(
    ctx,
    Array.from({ length: 60 }, (_, n) => ({ name: `A${n}`, source: 'manual', tags: [`Topic ${n}`, 'Café'] })),
  );
  const second = await list(ctx, { q: 'TOPIC', page: 2 });
  expect([second.total, second.items.length]).toEqual([60, 10]);
  expect((await list(ctx, { q: 'cafe' })).total).toBe(1);
  expect((await list(ctx, { q: '%' })).total).toBe(0);
});
