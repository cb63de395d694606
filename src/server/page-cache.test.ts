import { expect, onTestFinished, test, vi } from 'vitest';
import { contentsOf } from '~/http/page-contents';
import { recordChange } from '~/platform/changes';
import { MINUTE } from '~/shared/lib/time';
import { testContext } from '~tests/support/context';
import { createPageCache } from './page-cache';
import { storeReply } from './stored-reply';

const MEGABYTE = 2 ** 20;
const pageOf = (bytes, more = {}) => {
  const now = performance.now();
  return { reply: storeReply(Buffer.alloc(bytes), {}), renderedAt: now, readAt: now, ...more };
};

test('the cache holds at most 32 MB, and keeps the page that is in use', async () => {
  const cache = createPageCache(await testContext());
  const urls = Array.from({ length: 100 }, (_, n) => `/agents?page=${n}`);
  for (const url of urls) {
    cache.keep(url, pageOf(MEGABYTE));
    expect(cache.findCurrent(urls[0], true)).toBeDefined();
  }
  const kept = urls.filter(cache.knows);
  expect(kept.length).toBeLessThanOrEqual(32);
  expect(kept).toContain(urls.at(-1));
});

test('one very large page does not push the others out', async () => {
  const cache = createPageCache(await testContext());
  cache.keep('/', pageOf(MEGABYTE));
  cache.keep('/llms.txt', pageOf(21 * MEGABYTE));
  expect([cache.knows('/'), cache.knows('/llms.txt')]).toEqual([true, false]);
});

test('no page outlives a minute', async () => {
  const cache = createPageCache(await testContext());
  const page = pageOf(10);
  cache.keep('/', page);
  const clock = vi.spyOn(performance, 'now').mockReturnValue(page.renderedAt + MINUTE - 1);
  onTestFinished(() => clock.mockRestore());
  expect(cache.findCurrent('/', true)).toBe(page);
  clock.mockReturnValue(page.renderedAt + MINUTE + 1);
  expect(cache.findCurrent('/', true)).toBeUndefined();
  expect(cache.findReusable('/')).toBeUndefined();
});

test.each([
  ['checks', ['/agents/b', '/agents/b.data', '/about']],
  ['edits', ['/agents/b']],
  ['listings', []],
])('a change among the %s leaves these pages current: %j', async (topic, untouched) => {
  const ctx = await testContext();
  const cache = createPageCache(ctx);
  const pages = {
    '/agents/a': pageOf(1, { agentId: 'a', contents: contentsOf({ agent: { id: 'a' } }) }),
    '/agents/b': pageOf(1, { agentId: 'b', contents: contentsOf({ agent: { id: 'b' } }) }),
    '/agents/c': pageOf(1, { agentId: 'c', contents: contentsOf({ agent: { id: 'c' }, alternatives: [{ id: 'a' }] }) }),
    '/agents/b.data': pageOf(1, { agentId: 'b' }),
    '/compare': pageOf(1, { contents: contentsOf({ agents: [{ id: 'b' }, { id: 'a' }] }) }),
    '/about': pageOf(1, { contents: contentsOf({}) }),
    '/feed.xml': pageOf(1),
  };
  for (const [url, page] of Object.entries(pages)) cache.keep(url, page);
  await recordChange(ctx, topic, ['a']);
  const current = Object.keys(pages).filter((url) => cache.findCurrent(url, true));
  expect(current).toEqual(untouched);
});

test('what a page shows includes the members of its maps and sets', () => {
  const digests = [new Set('a'), new Set('b'), new Map([['a', 1]]), new Map([['a', 2]])].map(
    (value) => contentsOf({ value }).digest,
  );
  expect(new Set(digests).size).toBe(4);
});
