import { afterEach, expect, test, vi } from 'vitest';
import { leaveAnalytics } from './leave-analytics';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['/admin/login', {}, true],
  ['/maker/secret', { token: 'secret' }, true],
  ['/agents/aider/claim?key=secret', { slug: 'aider' }, true],
  ['/agents/aider', { slug: 'aider' }, false],
  ['/agents/claim', { slug: 'claim' }, false],
])('beside an analytics script, %s with %o is opened as a new document: %s', (path, params, leaves) => {
  const assign = vi.fn();
  vi.stubGlobal('location', { assign });
  vi.stubGlobal('document', { querySelector: () => ({}) });
  const url = new URL(path, 'http://localhost');
  void leaveAnalytics({ request: new Request(url), url, params });
  expect(assign).toHaveBeenCalledTimes(Number(leaves));
});
