import { expect, test } from 'vitest';
import { digestNews } from '~/features/publishing/newsletter/digest-news';
import { DAY, HOUR } from '~/shared/lib/time';
import { admin, anotherInstance, testContext } from '~tests/support/context';
import { writePost } from '~tests/support/posts';
import { deletePost, getPost } from './admin-posts';
import { getPostDraft } from './post-draft';
import { publishedPosts } from './published-posts';
import { readPost } from './read-post';

/** Opens the post's form, changes some fields and saves it. */
async function revise(ctx, id, fields) {
  const { text, version } = await getPostDraft(ctx, admin, id);
  await writePost(ctx, { id, ...text, ...fields, version });
  return getPost(ctx, admin, id);
}

test('of two saves from one version on two instances one is refused, and so is a deletion', async () => {
  const ctx = await testContext();
  const instances = [ctx, await anotherInstance(ctx)];
  const id = await writePost(ctx);
  const { version } = await getPostDraft(ctx, admin, id);
  const outcomes = await Promise.allSettled(
    instances.map((one, n) => writePost(one, { id, version, body: `By ${n}` })),
  );
  expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(['stale']);
  await expect(deletePost(ctx, admin, id, version)).rejects.toMatchObject({ code: 'stale' });
  expect((await getPost(ctx, admin, id)).body).toBe(`By ${outcomes.findIndex(({ value }) => value)}`);
});

test('an automatic summary always follows the text, and the address follows the title until publication', async () => {
  const ctx = await testContext();
  const id = await writePost(ctx, { title: 'Untitled', body: 'A secret.', state: 'draft' });
  const published = await revise(ctx, id, { title: 'Prices', body: 'On prices.', state: 'published' });
  expect(published).toMatchObject({ slug: 'prices', excerpt: 'On prices.' });
  const edited = await revise(ctx, id, { title: 'Costs', body: 'On costs.' });
  expect(edited).toMatchObject({ slug: 'prices', excerpt: 'On costs.' });
  await revise(ctx, id, { state: 'draft' });
  expect((await revise(ctx, id, { title: 'Fees' })).slug).toBe('prices');
});

test('a typed summary and address stay, and a scheduled post keeps its address once it is out', async () => {
  const ctx = await testContext();
  const typed = await writePost(ctx, { slug: 'mine', excerpt: 'My words.', state: 'draft' });
  expect(await revise(ctx, typed, { title: 'New', body: 'New.' })).toMatchObject({
    slug: 'mine',
    excerpt: 'My words.',
  });

  const scheduled = await writePost(ctx, { title: 'Soon', state: 'scheduled', publish_at: '2027-03-02T00:00' });
  ctx.advance(DAY);
  expect((await revise(ctx, scheduled, { title: 'Now' })).slug).toBe('soon');
});

test('the address of a post that was once public redirects, though it changed in a draft', async () => {
  const ctx = await testContext();
  const id = await writePost(ctx, { title: 'Old' });
  await revise(ctx, id, { state: 'draft' });
  await revise(ctx, id, { slug: 'new', state: 'published' });
  expect((await readPost(ctx, 'old')).slug).toBe('new');
});

test('a backdated post is news once, when it appears', async () => {
  const ctx = await testContext();
  const id = await writePost(ctx, { title: 'Late', publish_at: '2026-01-01T00:00' });
  expect((await digestNews(ctx)).posts).toMatchObject([{ title: 'Late' }]);
  const since = ctx.now();
  ctx.advance(2 * HOUR);
  await revise(ctx, id, { publish_at: '2027-03-01T13:00' });
  expect(await publishedPosts(ctx, { since })).toEqual([]);
});
