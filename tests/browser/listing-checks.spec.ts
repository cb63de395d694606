import { parseFeed } from 'feedsmith';
import sharp from 'sharp';
import { AI_KEY, productPages, startAi } from '../support/ai-server';
import { test as base, expect, expectAccessible, toastWith } from '../support/browser';
import { startSite } from '../support/local-site';
import { signIn } from '../support/sign-in';

const serving =
  (start) =>
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async ({}, use) => {
    const server = await start();
    await use(server);
    await server.close();
  };

const test = base.extend({
  product: serving(() => startSite(productPages('Quill'))),
  ai: serving(startAi),
  siteEnv: ({ product, ai }, use) =>
    use({
      STARTER_CATALOGUE: 'off',
      OUTBOUND_ONLY: `${product.host},${ai.host}`,
      OPENAI_API_KEY: AI_KEY,
      OPENAI_BASE_URL: ai.baseUrl,
    }),
});

const addQuill = (site, product, fields = {}) =>
  site.addAgents([
    {
      name: 'Quill',
      slug: 'quill',
      description: 'Answers support tickets.',
      run_url: `${product.url}/quill/`,
      ...fields,
    },
  ]);

test('a listing goes from ok to taken over to ok @postgres', async ({ page, site, product }) => {
  await addQuill(site, product);
  const goesTo = async () => (await page.request.get('/go/quill', { maxRedirects: 0 })).headers().location;
  expect(await site.json(['check'])).toEqual([{ slug: 'quill', health: 'ok', reason: expect.any(String) }]);

  const working = product.pages['/quill/'];
  product.pages['/quill/'] = '<title>quill.example</title><h1>quill.example is for sale</h1>';
  expect(await site.json(['check', 'quill'])).toMatchObject([{ health: 'taken_over' }]);
  expect(await goesTo()).toBeUndefined();
  await page.goto('/go/quill');
  await expect(page.getByRole('heading', { name: 'This link is paused' })).toBeVisible();

  await signIn(page, site);
  await page.goto('/admin/health');
  await expect(page.getByText('The domain is parked or for sale.')).toBeVisible();
  await expectAccessible(page);
  product.pages['/quill/'] = working;
  await page.getByRole('button', { name: 'Check now' }).click();
  await expect(toastWith(page, 'Checked: OK')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Nothing needs attention' })).toBeVisible();

  expect(await goesTo()).toBe(`${product.url}/quill/`);
  await page.goto('/agents/quill');
  await expect(page.getByText(/^\s*Checked \w+ \d/)).toBeVisible();
});

test('a rebrand is shown beside the old page, and one click renames the listing', async ({ page, site, product }) => {
  const pageOf = (name) => `<title>${name}</title><main><h1>${name}</h1>
    <p>${name} is an agent that answers support tickets, refunds orders and escalates angry customers.</p></main>
    <footer>© 2026 Northlight Labs, Inc.</footer>`;
  await addQuill(site, product);
  for (const name of ['Quill', 'Inkwell']) {
    product.pages['/quill/'] = pageOf(name);
    expect(await site.json(['check'])).toMatchObject([{ health: 'ok' }]);
  }

  await signIn(page, site);
  await page.goto('/admin/health');
  await expect(page.getByRole('figure', { name: 'The last good page' })).toContainText('Quill is an agent');
  await expect(page.getByRole('figure', { name: 'The page now' })).toContainText('Inkwell is an agent');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Use the new name' }).click();
  await expect(page.getByRole('heading', { name: 'Nothing needs attention' })).toBeVisible();
  await page.goto('/agents/quill');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Inkwell');
});

test('a changed price goes through review into the history and the feeds @postgres', async ({
  page,
  site,
  product,
}) => {
  await site.json(['generate', '--url', `${product.url}/quill/`]);
  await signIn(page, site);
  await page.goto('/admin/review');
  await page.getByRole('button', { name: 'Approve', exact: true }).click();
  await expect(toastWith(page, 'approved')).toBeVisible();
  const titlesIn = async (path) =>
    (parseFeed(await (await page.request.get(path)).text()).feed.entries ?? []).map(
      ({ title }) => title.value ?? title,
    );
  expect(await titlesIn('/changes.xml')).toEqual([]);

  product.pages['/quill/pricing'] = '<p>Plans start at $35 a month.</p>';
  await site.json(['check']);
  const review = page.getByRole('link', { name: 'Review the new values' });
  await expect(async () => {
    await page.goto('/admin/health');
    await expect(review).toBeVisible({ timeout: 500 });
  }).toPass({ timeout: 30_000 });
  await review.click();
  await page.getByRole('button', { name: 'Accept', exact: true }).click();

  const change = 'Starting price changed from $20/month to $35/month';
  await expect.poll(() => titlesIn('/changes.xml')).toContain(`Quill: ${change}`);
  expect(await titlesIn('/agents/quill/changes.xml')).toContain(`Quill: ${change}`);
  await page.goto('/agents/quill');
  await expect(page.locator('#history')).toContainText(change);
  await expectAccessible(page);
});

test('an image is served from our own origin, for good', async ({ page, site, product }) => {
  const logo = sharp({ create: { width: 600, height: 600, channels: 3, background: 'teal' } });
  product.pages['/logo.png'] = { body: await logo.png().toBuffer() };
  await signIn(page, site);
  await page.goto('/admin/settings/site');
  await page.getByLabel(/fetch/i).check();
  await page
    .locator('form', { has: page.getByLabel(/fetch/i) })
    .getByRole('button', { name: /^Save/ })
    .click();
  await expect(toastWith(page, /saved/i)).toBeVisible();
  await addQuill(site, product, { image_url: `${product.url}/logo.png` });

  const imagePath = async () => (await (await page.request.get('/api/v1/agents/quill')).json()).image_path;
  await expect.poll(imagePath).toMatch(/^\/images\//);
  expect((await page.request.get(await imagePath())).headers()).toMatchObject({
    'content-type': 'image/webp',
    'cache-control': 'public, max-age=31536000, immutable',
  });
});

test('the report and claim pages are accessible', async ({ page, site, product }) => {
  await addQuill(site, product);
  await signIn(page, site);
  await page.goto('/admin/health');
  await page.getByRole('button', { name: 'Turn checks on' }).click();
  await expect(toastWith(page, 'Listing checks are on')).toBeVisible();

  await page.goto('/agents/quill/report');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Claim the listing' }).click();
  await page.getByRole('button', { name: 'Get a token' }).click();
  await page.getByRole('button', { name: 'Verify and claim' }).click();
  await expect(page.getByRole('alert')).toContainText('We could not find the token');
  await expectAccessible(page);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a visitor reports a problem, and the maker claims the listing', async ({ page, site, product }) => {
    await addQuill(site, product);
    await page.goto('/agents/quill/report');
    await page.getByLabel('Something else', { exact: true }).check();
    await page.getByRole('button', { name: 'Send report' }).click();
    await expect(page.getByRole('alert')).toContainText('Please say what is wrong');
    await page.getByLabel('Details').fill('<b>It is slow</b>');
    await page.getByRole('button', { name: 'Send report' }).click();
    await expect(page.getByRole('heading', { name: 'Thank you' })).toBeVisible();

    await signIn(page, site);
    await page.goto('/admin/health');
    await expect(page.getByText('<b>It is slow</b>')).toBeVisible();
    await page.getByRole('button', { name: 'Close report' }).click();
    await expect(page.getByRole('heading', { name: 'Nothing needs attention' })).toBeVisible();
    await page.getByRole('button', { name: 'Turn checks on' }).click();

    await page.goto('/agents/quill/claim');
    await page.getByRole('button', { name: 'Get a token' }).click();
    product.pages['/quill/'] = (await page.getByLabel('A meta tag').inputValue()) + product.pages['/quill/'];
    await page.getByRole('button', { name: 'Verify and claim' }).click();
    await expect(page).toHaveURL(/\/maker\//);
    await page.goto('/agents/quill');
    await expect(page.getByText('Verified maker').first()).toBeVisible();
  });
});
