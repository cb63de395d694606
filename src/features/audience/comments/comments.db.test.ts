import { expect, test } from 'vitest';
import { adminOfAccount } from '~/features/site/access/accounts';
import { readSetting, saveSettingAsAdmin, saveSettingAsSystem } from '~/features/site/settings/settings';
import { MINUTE } from '~/shared/lib/time';
import { callApi } from '~tests/support/api';
import { addAgent, testContext } from '~tests/support/context';
import { addCommentOnce } from './add-comment';
import { commentsSetting } from './comment-settings';

async function commenting() {
  const ctx = await testContext();
  const path = `/agents/${(await addAgent(ctx)).slug}/comments`;
  return {
    ctx,
    post: (content, user_name = 'Ann') => callApi(ctx, `POST ${path}`, { body: { user_name, content } }),
    list: async (query = '') => (await callApi(ctx, `GET ${path}${query}`)).body,
  };
}

test('the comment is checked before the name, and both have a limit', async () => {
  const { post } = await commenting();
  const refusals = [
    await post(' ', ''),
    await post('Hi', ' '),
    await post('x'.repeat(2001)),
    await post('Hi', 'x'.repeat(61)),
  ];
  expect(refusals.map(({ body }) => body.detail)).toEqual([
    'Comment cannot be empty',
    'Name cannot be empty',
    'A comment can be at most 2,000 characters',
    'A name can be at most 60 characters',
  ]);
  expect((await post('x'.repeat(2000), 'x'.repeat(60))).status).toBe(201);
});

test('an address posts ten comments in ten minutes, and pages neither skip nor repeat one', async () => {
  const { ctx, post, list } = await commenting();
  for (let number = 1; number <= 10; number++) await post(String(number));
  expect((await post('11')).status).toBe(429);
  const first = await list('?limit=6');
  ctx.advance(10 * MINUTE);
  expect((await post('11')).status).toBe(201);
  const second = await list(`?limit=6&cursor=${first.next_cursor}`);
  expect([...first.items, ...second.items].map(({ content }) => Number(content))).toEqual([
    10, 9, 8, 7, 6, 5, 4, 3, 2, 1,
  ]);
});

test('a comment with a link is held where the owner asks for that', async () => {
  const { ctx, post, list } = await commenting();
  await saveSettingAsSystem(ctx, commentsSetting, { hold_links: true });
  expect((await post('See https://spam.example')).body.held).toBe(true);
  await post('Good with Node.js');
  expect((await list()).items.map(({ content }) => content)).toEqual(['Good with Node.js']);
});

test('characters that show nothing are not text, but may be part of it', async () => {
  const { post } = await commenting();
  for (const blank of ['\u200b', '\u2060 \u200d\n\u00ad', '\u3164', '\u2800', '\ufe0f']) {
    expect((await post(blank)).body.detail).toBe('Comment cannot be empty');
    expect((await post('Hi', blank)).body.detail).toBe('Name cannot be empty');
  }
  const family = '👩\u200d👩\u200d👧';
  expect((await post(family)).body.content).toBe(family);
});

test('a form that is sent twice makes one comment', async () => {
  const ctx = await testContext();
  const posted = { slug: (await addAgent(ctx)).slug, address: 'a', user_name: 'Ann', content: 'Good' };
  const [first, second] = await Promise.all([addCommentOnce(ctx, posted), addCommentOnce(ctx, posted)]);
  expect(second.id).toBe(first.id);
  expect((await addCommentOnce(ctx, { ...posted, user_name: 'Bob' })).id).not.toBe(first.id);
  ctx.advance(10 * MINUTE);
  expect((await addCommentOnce(ctx, posted)).id).not.toBe(first.id);
});

test('a moderator may choose to hold comments with links, and an editor may not', async () => {
  const ctx = await testContext();
  const holdLinksAs = (role) =>
    saveSettingAsAdmin(ctx, adminOfAccount({ id: 'id', email: 'a@example.com', role }), commentsSetting, {
      hold_links: true,
    });
  await expect(holdLinksAs('editor')).rejects.toThrow('Your role may not change');
  await holdLinksAs('moderator');
  expect(await readSetting(ctx, commentsSetting)).toEqual({ hold_links: true });
});
