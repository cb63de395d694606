import { expect, test } from 'vitest';
import { renameTag } from '~/features/review/clean-up/rename-tag';
import { admin, testContext } from '../support/context';
import { runningSiteOn } from '../support/running-site';

test("a renamed tag's page and feed redirect, until an agent has that tag again", async () => {
  const ctx = await testContext();
  const site = await runningSiteOn(ctx);
  const answerTo = async (path) => {
    const { status, headers } = await site.get(path);
    return [status, headers.get('location')];
  };
  const eventually = (path) => expect.poll(() => answerTo(path), { timeout: 20_000 });
  await site.addAgents([{ name: 'Quill', tags: ['Text Work'] }]);
  expect(await answerTo('/category/text-work')).toEqual([200, null]);

  await renameTag(ctx, admin, { slug: 'text-work', name: '写作' });
  const moved = `/category/${encodeURIComponent('写作')}`;
  await eventually('/category/text-work').toEqual([301, moved]);
  expect(await answerTo('/category/Text%20Work?page=2')).toEqual([301, `${moved}?page=2`]);
  expect(await answerTo('/category/text-work/feed.xml')).toEqual([301, `${moved}/feed.xml`]);
  expect(await site.text(moved)).toContain('Quill');
  expect(await site.text('/agents?tag=text-work')).toContain('Quill');

  await site.addAgents([{ name: 'Sable', tags: ['Text Work'] }]);
  await eventually('/category/text-work').toEqual([200, null]);
});
