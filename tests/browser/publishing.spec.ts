import sharp from 'sharp';
import { expect, expectAccessible, test, toastWith } from '../support/browser';
import { signIn } from '../support/sign-in';

const heading = (page) => page.getByRole('heading', { level: 1 });

test('a visitor reads the starter posts, About and the legal pages', async ({ page }) => {
  await page.goto('/blog');
  await expect(page.getByRole('article')).toHaveCount(3);
  await expect(page.getByRole('button', { name: 'Subscribe' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: /^Read.*How to test/ }).click();
  await expect(page).toHaveTitle('How to test an AI agent in an afternoon | Rollcall');
  await expect(page.locator('time').first()).toHaveText(/^[A-Z][a-z]+ \d{1,2}, \d{4}$/);
  await expect(page.getByRole('link', { name: 'Share on LinkedIn' })).toHaveAttribute('href', /how-to-test/);
  await expect(page.locator('a[href="/go/chatgpt"]')).toBeVisible();
  await expectAccessible(page);

  expect((await page.goto('/blog/nothing-here')).status()).toBe(404);
  await expect(heading(page)).toHaveText('Post Not Found');
  await expect(page.getByRole('link', { name: 'Back to Blog' })).toHaveAttribute('href', '/blog');

  await page.goto('/about');
  await expect(page.getByRole('link', { name: 'Explore AI Agents' })).toHaveAttribute('href', '/agents');
  for (const name of ['Privacy Policy', 'Terms of Service', 'Cookie Policy', 'Affiliate Disclosure']) {
    await page.getByRole('contentinfo').getByRole('link', { name }).click();
    await expect(heading(page)).toHaveText(name);
    await expect(page.getByText('The owner should review it')).toBeVisible();
    await expectAccessible(page);
  }
});

test('the owner drafts, previews, publishes, moves and deletes a post @postgres', async ({ page, site, request }) => {
  await signIn(page, site);
  await page.goto('/admin/posts');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'New Post' }).click();
  await page.getByLabel('Title').fill('Tools <we> like');
  await page
    .getByLabel('Text', { exact: true })
    .fill(
      '**Two** picks. <script>alert(1)</script>\n\n::agent[aider]\n::agent[nobody]\n\n![Chart](https://pictures.example/a.png)',
    );
  const picture = await sharp({ create: { width: 90, height: 60, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await page
    .getByLabel('Cover', { exact: true })
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: picture });

  await page.getByRole('button', { name: 'Preview' }).click();
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText('Two picks. <script>alert(1)</script>');
  await expect(preview).toContainText('No public agent has the slug nobody.');
  await expect(preview.getByRole('heading', { name: 'Aider' })).toBeVisible();
  await expect(preview.getByRole('link', { name: 'Chart' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'All Posts' }).click();
  await page.getByRole('button', { name: 'Keep editing' }).click();
  await page.getByRole('button', { name: 'Save Draft' }).click();
  await expect(toastWith(page, 'Draft saved')).toBeVisible();
  await expect(page.getByAltText('The current cover')).toBeVisible();
  expect((await request.get('/blog/tools-we-like')).status()).toBe(404);

  await page.getByLabel('Status').selectOption('Published');
  await page.getByRole('button', { name: 'Publish' }).click();
  await expect(toastWith(page, 'Post published')).toBeVisible();
  expect(await (await request.get('/blog')).text()).toContain('Tools &lt;we&gt; like');

  // The toast comes before the published post's address does, and typing over the draft's blank one would clash.
  await expect(page.getByLabel('Address')).toHaveValue('tools-we-like');
  await page.getByLabel('Address').fill('not valid!');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByRole('alert')).toContainText('The address can have only letters');
  await page.getByLabel('Address').fill('picks');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByRole('link', { name: 'View', exact: true })).toHaveAttribute('href', '/blog/picks');
  expect((await request.get('/blog/tools-we-like')).url()).toBe(`${site.url}/blog/picks`);

  await page.getByLabel('Tags', { exact: true }).fill('Never saved');
  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('button', { name: 'Delete Post' }).click();
  await expect(toastWith(page, 'Post deleted')).toBeVisible();
  expect((await request.get('/blog/picks')).status()).toBe(404);
});

test('the owner reviews a legal page, and can go back to its starting text', async ({ page, site, request }) => {
  const published = async () => (await request.get('/privacy')).text();
  expect(await published()).toContain('The owner should review it');
  await signIn(page, site);
  await page.goto('/admin/pages');
  await expect(page.getByText('Needs review')).toHaveCount(5);
  await page.getByRole('link', { name: 'Privacy Policy', exact: true }).click();
  await expect(page.getByLabel('Title')).toHaveValue('Privacy Policy');
  await page.getByLabel('Title').fill('Privacy at {{site}}');
  await page.getByLabel('Text', { exact: true }).fill('{{site}} is run from a shed.');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save Page' }).click();
  await expect(toastWith(page, 'Page saved')).toBeVisible();
  expect(await published()).toMatch(/<title>Privacy at Rollcall.*Rollcall is run from a shed\./s);
  expect(await published()).not.toContain('{{site}}');
  expect(await published()).not.toContain('The owner should review it');

  await page.getByRole('button', { name: 'Restore Starting Text' }).click();
  await page.getByRole('button', { name: 'Restore', exact: true }).click();
  await expect(toastWith(page, 'Starting text restored')).toBeVisible();
  expect(await published()).not.toContain('from a shed');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a refused post keeps its text, and can then be scheduled', async ({ page, site, request }) => {
    await signIn(page, site);
    await page.goto('/admin/posts/new');
    await page.getByLabel('Title').fill('Later');
    await page.getByLabel('Text', { exact: true }).fill('Worth waiting for.');
    await page.getByLabel('Status').selectOption('Scheduled');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('alert')).toContainText('Please choose a time in the future');
    await expect(page.getByLabel('Text', { exact: true })).toHaveValue('Worth waiting for.');

    await page.getByLabel('Date and time (UTC)').fill('2099-01-01T09:00');
    await page.getByRole('button', { name: 'Save' }).click();
    await page.getByRole('link', { name: 'All Posts' }).click();
    await expect(page.getByRole('row', { name: /Later/ })).toContainText('Jan 1, 2099, 09:00 UTC');
    expect((await request.get('/blog/later')).status()).toBe(404);
  });
});
