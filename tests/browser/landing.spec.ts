import { expect, expectAccessible, test, toastWith } from '../support/browser';
import { signIn } from '../support/sign-in';

const heading = (page) => page.getByRole('heading', { level: 1 });
const entries = (page) => page.getByRole('main').getByRole('listitem').getByRole('heading');

const scribe = (name, starting_price, open_source) => ({
  name,
  role: 'Minute taker',
  description: 'Listens to a parish council, writes its minutes and lists who promised to do what before next time.',
  tags: ['Minutes'],
  facts: Object.fromEntries(
    Object.entries({ starting_price, open_source, self_hosted: false }).map(([fact, value]) => [fact, { value }]),
  ),
});
const SCRIBES = [
  scribe('Quill', '$20/month', false),
  scribe('Nib', '$5/month', true),
  scribe('Blot', '$8/month', true),
  scribe('Vellum', '$9/month', true),
];

test.describe('on a site of four well-known agents', () => {
  test.use({ siteEnv: { STARTER_CATALOGUE: 'off' } });

  test('a visitor narrows a category, reads how alternatives differ and compares two @postgres', async ({
    page,
    site,
  }) => {
    await site.addAgents(SCRIBES);
    await page.goto('/category/minutes');
    await page.getByRole('link', { name: 'Alternatives to Quill' }).click();
    await expect(page).toHaveTitle('Alternatives to Quill | Rollcall');
    await expect(page.getByRole('listitem').filter({ hasText: 'Nib' })).toContainText('$5/monthQuill: $20/month');
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Compare Quill with Nib' }).click();
    await expect(page).toHaveURL('/compare/nib-vs-quill');
    await expect(page.getByText('They differ on starting price and open source.')).toBeVisible();
    await expectAccessible(page);
    await page.goto('/compare/quill-vs-nib');
    await expect(page).toHaveURL('/compare/nib-vs-quill');

    await page.goto('/category/minutes');
    await page.getByRole('navigation', { name: 'Narrow' }).getByRole('link', { name: 'Open source' }).click();
    await expect(page).toHaveURL('/category/minutes/open-source');
    await expect(page.getByRole('article')).toHaveCount(3);
    await expectAccessible(page);
  });

  test('a landing page is in the sitemap exactly where it is indexed, and has its image either way', async ({
    site,
    request,
  }) => {
    await site.addAgents([...SCRIBES, { name: 'Bare', tags: ['Minutes', 'Lonely'] }]);
    const read = async (url) => (await request.get(url, { failOnStatusCode: true })).text();
    const addressesIn = async (url) => [...(await read(url)).matchAll(/<loc>(.+?)<\/loc>/g)].map(([, each]) => each);
    const mapped = (await Promise.all((await addressesIn('/sitemap.xml')).map(addressesIn))).flat();

    const pages = {
      '/alternatives/quill': true,
      '/alternatives/bare': false,
      '/compare/nib-vs-quill': true,
      '/compare/bare-vs-quill': false,
      '/category/minutes': true,
      '/category/lonely': false,
      '/category/minutes/open-source': true,
      '/category/minutes/self-hosted': false,
      '/trending': false,
    };
    for (const [path, isIndexed] of Object.entries(pages)) {
      const html = await read(path);
      expect([!html.includes('noindex'), mapped.includes(site.url + path)], path).toEqual([isIndexed, isIndexed]);
    }
    for (const path of ['/alternatives/quill', '/compare/bare-vs-quill', '/category/minutes/open-source']) {
      const html = await read(path);
      expect(html, path).toContain('"@type":"ItemList"');
      const image = await request.get(/property="og:image" content="(.+?)"/.exec(html)[1]);
      expect(image.headers()['content-type'], path).toBe('image/png');
    }
    for (const path of ['/alternatives/none', '/compare/nib-vs-nib', '/category/minutes/blue', '/collections/none']) {
      expect([(await request.get(path)).status(), (await request.get(`/og${path}.png`)).status()], path).toEqual([
        404, 404,
      ]);
    }
  });
});

test('an editor curates a collection, which reaches the home page once it is published', async ({ page, site }) => {
  await signIn(page, site);
  await page.goto('/admin/collections');
  await page.getByLabel('Title').fill('Pairs <we> like');
  await page.getByRole('button', { name: 'Create collection' }).click();
  for (const name of ['Aider', 'Cursor']) {
    await page.getByLabel('Find an agent to add').fill(name);
    await page.getByRole('button', { name: 'Find', exact: true }).click();
    await expect(page).toHaveURL(new RegExp(`find=${name}`));
    await page.getByRole('button', { name: `Add ${name}`, exact: true }).click();
    await page.getByLabel(`Note on ${name}`).fill(`Why ${name}`);
  }
  await page.getByRole('button', { name: 'Move Cursor up' }).click();
  await expect(page.getByRole('button', { name: 'Move Cursor up' })).toBeDisabled();
  expect((await page.request.get('/collections/pairs-we-like')).status()).toBe(404);
  await page.getByLabel('Status').selectOption('Published');
  await page.getByRole('button', { name: 'Save Collection' }).click();
  await expect(toastWith(page, 'Collection saved')).toBeVisible();
  await expectAccessible(page);

  await page.goto('/');
  await page.getByRole('link', { name: 'Pairs <we> like' }).click();
  await expect(entries(page)).toHaveText(['1.Cursor', '2.Aider']);
  await expect(page.getByText('Why Aider')).toBeVisible();
  await expectAccessible(page);
});

test('the owner adds a page, links it from the header and rewrites the headline', async ({ page, site }) => {
  await signIn(page, site);
  await page.goto('/admin/pages');
  await page.getByLabel('Title').fill('House rules');
  await page.getByRole('button', { name: 'Create page' }).click();
  await page.getByLabel('Text', { exact: true }).fill('Be kind.');
  expect((await page.request.get('/pages/house-rules')).status()).toBe(404);
  await page.getByLabel('Status').selectOption('Published');
  await page.getByRole('button', { name: 'Save Page' }).click();
  await expect(toastWith(page, 'Page saved')).toBeVisible();

  await page.goto('/admin/home');
  await page.getByLabel('Headline').fill('Agents for lawyers');
  await page.getByLabel('Example searches').fill('meeting notes\nzzzzqqqq');
  await page.getByRole('button', { name: 'Save home page' }).click();
  await expect(toastWith(page, 'Home page saved')).toBeVisible();
  await page.getByLabel('Header').fill('Rules | /pages/house-rules');
  await page.getByRole('button', { name: 'Save menus' }).click();
  await expect(toastWith(page, 'Menus saved')).toBeVisible();
  await expectAccessible(page);

  await page.goto('/');
  await expect(heading(page)).toHaveText('Agents for lawyers');
  await expect(page.getByRole('navigation', { name: 'Example searches' }).getByRole('link')).toHaveText([
    'meeting notes',
  ]);
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Rules' }).click();
  await expect(heading(page)).toHaveText('House rules');
  await expect(page.getByText('Be kind.')).toBeVisible();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the newsletter is offered where people are, and a search can be followed', async ({ page }) => {
    for (const path of ['/', '/category/coding', '/agents/aider', '/alternatives/aider', '/agents?search=code']) {
      await page.goto(path);
      await expect(page.getByRole('button', { name: 'Subscribe' }), path).toBeVisible();
    }
    await page.getByLabel('Where to send its news').fill('reader@example.com');
    await page.getByRole('button', { name: 'Follow', exact: true }).click();
    await expect(heading(page)).toHaveText('Request saved');
  });
});
