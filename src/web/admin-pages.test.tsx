import { parseHTML } from 'linkedom';
import { act } from 'react';
import { createRoot } from 'react-dom/client';
import { createMemoryRouter, data, RouterProvider, useActionData, useLoaderData } from 'react-router';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ROLE_PERMISSIONS } from '~/shared/domain/site/permissions';
import { EntryPreview } from './components/admin/review/entry-preview';
import * as integrity from './routes/admin/integrity';
import WebhookPage from './routes/admin/settings.webhooks.$id';

/** Draws one route under the admin layout, with its effects running and the clock stopped. */
async function open(route, role = 'owner') {
  const loader = () => ({ permissions: ROLE_PERMISSIONS[role] });
  const children = [{ path: '/', ...route }];
  const router = createMemoryRouter([{ id: 'routes/admin-layout', loader, HydrateFallback: () => null, children }]);
  const { document, HTMLElement } = parseHTML('<html><body><main></main></body></html>');
  HTMLElement.prototype.scrollIntoView = () => {};
  vi.stubGlobal('window', { document, HTMLIFrameElement: class {} });
  vi.stubGlobal('document', document);
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  const main = document.querySelector('main');
  const root = createRoot(main);
  onTestFinished(async () => {
    await act(async () => root.unmount());
    delete HTMLElement.prototype.scrollIntoView;
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  await act(async () => root.render(<RouterProvider router={router} />));
  return {
    text: () => main.textContent,
    go: (to) => act(() => router.navigate(to)),
    post: () => act(() => router.navigate('/', { formMethod: 'post', formData: new FormData() })),
    wait: (ms) => act(() => vi.advanceTimersByTimeAsync(ms)),
  };
}

const created_at = '2027-03-01T12:00:00Z';

test('a new signing secret outlasts the refreshes of a webhook that is being retried, until a link is followed', async () => {
  const webhook = { id: 'w1', host: 'example.com', format: 'standard', events: ['*'], enabled: true, version: '1' };
  const retried = { id: 'd1', body: '{}', state: 'waiting', attempts: [], next_attempt_at: created_at, created_at };
  const loader = vi.fn(() => ({ webhook, log: { items: [retried], next_cursor: null } }));
  const page = await open({
    loader,
    action: () => ({ ok: true, secret: 'whsec_new' }),
    Component: () => <WebhookPage loaderData={useLoaderData()} actionData={useActionData()} />,
  });
  await page.post();
  expect(page.text()).toContain('Signing secret');

  loader.mockClear();
  await page.wait(3000);
  expect(loader).toHaveBeenCalled();
  expect(page.text()).toContain('Signing secret');

  await page.go('/?state=failed');
  expect(page.text()).not.toContain('Signing secret');
});

test.each([
  ['editor', true],
  ['moderator', false],
])('for the role %s, the review queue looks up listings on the same site: %s', async (role, asks) => {
  const agent = {
    id: 'a1',
    name: 'Scribe',
    slug: 'scribe',
    tags: [],
    facts: {},
    details: {},
    review_notes: {},
    created_at,
  };
  const fetch = vi.spyOn(globalThis, 'fetch').mockResolvedValue(new Response('', { status: 403 }));
  const page = await open({ element: <EntryPreview agent={agent} twins={[]} confirmed={[]} /> }, role);
  await page.wait(1000);
  expect(fetch).toHaveBeenCalledTimes(Number(asks));
  expect(page.text().includes('could not be looked up')).toBe(asks);
});

test('groups of votes are read again once a colleague turns out to have decided one', async () => {
  const loader = vi.fn(() => null);
  const { shouldRevalidate } = integrity;
  const page = await open({ loader, shouldRevalidate, action: () => data({ ok: false }, 409), element: null });
  loader.mockClear();
  await page.post();
  expect(loader).toHaveBeenCalled();
});
