import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import sharp from 'sharp';
import { expect, expectAccessible, test, toastWith } from '../support/browser';
import { OWNER, signIn } from '../support/sign-in';
import { createSite } from '../support/site';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: button }).click()]);
  return file.path();
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with JavaScript' : 'without JavaScript', () => {
    test.use({ javaScriptEnabled });

    test("the site's details reach the public pages and the audit log, and a bad logo loses nothing", async ({
      page,
      site,
    }) => {
      await signIn(page, site);
      await page.goto('/admin/settings/site');
      await page.getByLabel('Site name').fill('Agents & <Co>');
      await page.getByLabel('GitHub', { exact: true }).fill('https://github.com/example');
      await page.getByLabel('Accent colour').fill('#1d4ed8');
      const logo = page.getByLabel('Logo', { exact: true });
      await logo.setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: Buffer.from('not a picture') });
      await press(page, 'Save site details');
      await expect(page.getByText('This is not a PNG')).toBeVisible();

      const buffer = await sharp({ create: { width: 600, height: 600, channels: 3, background: 'navy' } })
        .png()
        .toBuffer();
      await logo.setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
      await press(page, 'Save site details');
      await expect(page.getByLabel('Remove the logo')).toBeVisible();
      if (javaScriptEnabled) await expectAccessible(page);

      await page.goto('/admin/audit');
      await page.getByLabel('Area').selectOption('settings');
      await press(page, 'Filter');
      const lines = page.getByRole('main').getByRole('listitem');
      await expect(lines).toHaveCount(1);
      await expect(lines).toContainText(OWNER.email);
      if (javaScriptEnabled) await expectAccessible(page);

      await page.goto('/blog');
      await expect(page).toHaveTitle(/Agents & <Co>$/);
      await expect(page.getByRole('banner').locator('img')).toHaveJSProperty('naturalWidth', 256);
      await expect(page.locator('html')).toHaveAttribute('style', /--accent-hue:\s*264/);
      await expect(page.locator('footer a[href="https://github.com/example"]')).toBeVisible();
    });
  });
}

test('a token is shown once, opens the admin API, and stops when revoked', async ({ page, site }) => {
  await signIn(page, site);
  await page.goto('/admin/team');
  await page.getByLabel('Name a new token').fill('Nightly');
  await press(page, 'Create token');
  const token = await page.getByLabel('Token for Nightly').inputValue();
  const status = async () =>
    (await fetch(`${site.url}/api/v1/admin/agents`, { headers: { authorization: `Bearer ${token}` } })).status;
  expect(await status()).toBe(200);

  await page.reload();
  expect(await page.content()).not.toContain(token);
  await press(page, 'Revoke Nightly');
  await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
  await expect(toastWith(page, 'Token revoked')).toBeVisible();
  expect(await status()).toBe(401);
});

test('a failed job shows its cause, and runs when retried', async ({ page, site }) => {
  const database = new Sqlite(join(site.env.DATA_DIR, 'rollcall.db'));
  database
    .prepare(`insert into jobs (id, name, payload, state, attempts, last_error, run_at, created_at)
      values ('one', 'housekeeping', '{}', 'failed', 3, 'The disk was full', @now, @now)`)
    .run({ now: new Date().toISOString() });

  await signIn(page, site);
  await page.goto('/admin/jobs');
  await expect(page.getByText('The disk was full')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Retry housekeeping');
  await expect(page.getByText('No job has failed')).toBeVisible();
  await expect.poll(() => database.prepare("select 1 from jobs where id = 'one'").get()).toBeUndefined();
  database.close();
});

test('backups from admin restore into a new site and over the running one @both', async ({ page, site }) => {
  const total = async () => (await (await fetch(`${site.url}/api/v1/agents`)).json()).total;
  const before = await total();
  await signIn(page, site);
  await page.goto('/admin/backups');
  await page.getByLabel('Back up', { exact: true }).selectOption('daily');
  await press(page, 'Save schedule');
  const scheduled = await download(page, /^Download the backup of/);
  await expectAccessible(page);

  const elsewhere = await createSite({ SECRET_KEY: 'quite another secret key' });
  const { rows, notices } = await elsewhere
    .json(['restore', await download(page, 'Download a backup')])
    .finally(elsewhere.remove);
  expect(rows.agents).toBe(before);
  expect(notices[0]).toContain('another secret key');

  await site.addAgents([{ name: 'Added later', description: 'Not in the backup.' }]);
  await expect.poll(total).toBe(before + 1);
  expect(await site.run(['restore', scheduled])).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') });
  await site.json(['restore', scheduled, '--force']);
  await expect.poll(total).toBe(before);
  await page.goto('/admin/backups');
  await expect(page.getByRole('heading', { name: 'Admin Login' })).toBeVisible();
});
