import { expect, test } from 'vitest';
import { successorOfTag } from '~/features/catalog/categories/former-tags';
import { findAgents } from '~/features/catalog/search/find-agents';
import { findCategory, publicCategoryTree } from '~/features/catalog/search/public-categories';
import { newlyListed } from '~/features/publishing/seo/newly-listed';
import { renameTag } from '~/features/review/clean-up/rename-tag';
import { addAgent, admin, testContext } from '~tests/support/context';
import { createCategory, deleteCategory, editCategory, getCategory } from './save-category';

async function media() {
  const ctx = await testContext();
  await addAgent(ctx, { name: 'Both', tags: ['Music', 'Audio'] });
  await addAgent(ctx, { name: 'Song', tags: ['music'] });
  await addAgent(ctx, { name: 'Voice', tags: ['Speech'] });
  await findAgents(ctx);
  await createCategory(ctx, admin, { name: 'Audio', icon: '🎧', description: 'Sound.', aliases: ['Sound'] });
  await editCategory(ctx, admin, { slug: 'music', name: 'Music', parent: 'audio' });
  return ctx;
}

const namesIn = async (ctx, tag) => (await findAgents(ctx, { tags: [tag] })).items.map(({ name }) => name).sort();

test("a parent lists, counts and feeds its children's listings, each once, for as long as they are its children", async () => {
  const ctx = await media();
  expect(await namesIn(ctx, 'audio')).toEqual(['Both', 'Song']);
  expect(await newlyListed(ctx, 10, 'audio')).toHaveLength(2);
  expect(await publicCategoryTree(ctx)).toMatchObject([
    { slug: 'audio', count: 2, icon: '🎧', description: 'Sound.', children: [{ name: 'Music', count: 2 }] },
    { slug: 'speech', count: 1, icon: '', children: [] },
  ]);

  await editCategory(ctx, admin, { slug: 'speech', parent: 'audio' });
  expect(await namesIn(ctx, 'audio')).toEqual(['Both', 'Song', 'Voice']);
  await deleteCategory(ctx, admin, { slug: 'audio' });
  expect(await namesIn(ctx, 'audio')).toEqual(['Both']);
  expect(await findCategory(ctx, 'music')).toMatchObject({ parent: null });
});

test('an alias leads to its category', async () => {
  const ctx = await media();
  expect(await successorOfTag(ctx, 'sound')).toBe('audio');
  expect(await namesIn(ctx, 'Sound')).toEqual(['Both', 'Song']);
});

test('details and children follow a new name, even where no agent has the tag', async () => {
  const ctx = await media();
  await editCategory(ctx, admin, { slug: 'audio', name: 'Sound' });
  expect(await getCategory(ctx, admin, 'sound')).toMatchObject({ icon: '🎧', aliases: [] });
  expect(await namesIn(ctx, 'audio')).toEqual(['Both', 'Song']);

  await createCategory(ctx, admin, { name: 'Empty', icon: '📦' });
  await editCategory(ctx, admin, { slug: 'empty', name: 'Vacant' });
  expect(await findCategory(ctx, 'vacant')).toMatchObject({ icon: '📦', count: 0 });
  expect(await findCategory(ctx, 'empty')).toBeUndefined();
});

test('a parent that is merged into its child leaves two levels', async () => {
  const ctx = await media();
  await editCategory(ctx, admin, { slug: 'speech', parent: 'audio' });
  await renameTag(ctx, admin, { slug: 'audio', name: 'Music' });
  expect(await publicCategoryTree(ctx)).toMatchObject([{ slug: 'music', icon: '🎧', children: [{ slug: 'speech' }] }]);
});

test.each([
  [{ slug: 'speech', parent: 'music' }, 'has a parent already'],
  [{ slug: 'audio', parent: 'speech' }, 'has children'],
  [{ slug: 'speech', parent: 'speech' }, 'its own parent'],
  [{ slug: 'speech', parent: 'nothing' }, 'no category “nothing”'],
  [{ slug: 'speech', aliases: ['sound'] }, 'already names the category “Audio”'],
  [{ slug: 'music', name: 'speech' }, 'Merge the two instead'],
  [{ slug: 'music', icon: '🎵', version: 'old' }, 'changed after you opened it'],
])('the edit %j is refused', async (edit, message) => {
  await expect(editCategory(await media(), admin, edit)).rejects.toThrow(message);
});
