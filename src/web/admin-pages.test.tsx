import { parseHTML } from 'linkedom';
import { act } from 'react';
import { createRoot } from 'react-dom/client';
import { createMemoryRouter, data, RouterProvider, useActionData, useLoaderData } from 'react-router';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ROLE_PERMISSIONS } from '~/shared/domain/site/permissions';
import { QueueEntryPreview } from './components/admin/review/entry-preview';
import { permissionForPage } from './lib/admin-sections';
import * as integrity from './routes/admin/integrity';
import NewsletterPage from './routes/admin/newsletter';
import WebhookPage, { shouldRevalidate as reloadWebhook } from './routes/admin/settings.webhooks.$id';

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
    find: (selector) => main.querySelector(selector),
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

test.each(['editor', 'moderator'])(
  'for the role %s, the review queue looks up listings on the same site',
  async (role) => {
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
    const page = await open({ element: <QueueEntryPreview agent={agent} twins={[]} confirmed={[]} /> }, role);
    await page.wait(1000);
    expect(fetch).toHaveBeenCalledTimes(1);
    expect(ROLE_PERMISSIONS[role]).toContain(permissionForPage(fetch.mock.calls[0][0]));
    expect(page.text()).toContain('could not be looked up');
  },
);

test('groups of votes are read again once a colleague turns out to have decided one', async () => {
  const loader = vi.fn(() => null);
  const { shouldRevalidate } = integrity;
  const page = await open({ loader, shouldRevalidate, action: () => data({ ok: false }, 409), element: null });
  loader.mockClear();
  await page.post();
  expect(loader).toHaveBeenCalled();
});

test("a webhook's form takes the new version after a clash, and keeps what was typed", async () => {
  const webhook = { id: 'w1', host: 'example.com', format: 'standard', events: ['*'], enabled: true };
  let version = '1';
  const page = await open({
    loader: () => ({ webhook: { ...webhook, version }, log: { items: [], next_cursor: null } }),
    shouldRevalidate: reloadWebhook,
    action: () => data({ ok: false, stale: true, values: { description: 'Mine' } }, 412),
    Component: () => <WebhookPage loaderData={useLoaderData()} actionData={useActionData()} />,
  });
  vi.stubGlobal('requestAnimationFrame', () => 0);
  vi.stubGlobal('cancelAnimationFrame', () => {});
  version = '2';
  await page.post();
  expect(page.find('[name=version]').value).toBe('2');
  expect(page.find('[name=description]').value).toBe('Mine');
});

test("each of the digest's buttons posts the fields that are typed in, which outlast a test", async () => {
  const loaderData = { news: { since: created_at, agents: [], posts: [] }, digests: [], readers: 1, trouble: null };
  const actionData = { ok: true, values: { subject: 'This week', intro: 'Hello' } };
  const page = await open({ element: <NewsletterPage loaderData={loaderData} actionData={actionData} /> });
  for (const intent of ['send', 'test', 'schedule']) {
    const form = page.find(`[name=intent][value=${intent}]`).closest('form');
    expect(form.querySelector('[name=subject]:not([type=hidden])').value).toBe('This week');
    expect(form.querySelector('textarea[name=intro]')).not.toBeNull();
    expect(form.querySelector('[type=submit]').getAttribute('value')).toBe('schedule');
  }
});
