import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from '../support/browser';
import { signIn } from '../support/sign-in';

test.use({ siteEnv: { STARTER_CATALOGUE: 'off' } });

const LIST = `Tool;Homepage;Pitch;Category;Stars
Quill;quill.example?utm_source=list;Writes;Writing;12
Quill again;https://www.quill.example/;Repeats;Writing;1
Owl <b>;owl.example;Reads;Finance;7
;nameless.example;;;0
`;

async function upload(page, name, content) {
  await page.goto('/admin/import');
  await page
    .getByLabel('File', { exact: true })
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  await page.getByRole('button', { name: 'Upload and preview' }).click();
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
  return readFileSync(await file.path(), 'utf8');
}

test('an owner uploads a list, corrects a column, imports it, reads the report and undoes it @postgres', async ({
  page,
  site,
}) => {
  test.slow();
  await signIn(page, site);
  await upload(page, 'werkzeuge für uns.csv', LIST);
  await expect(page.getByRole('heading', { name: 'werkzeuge für uns.csv' })).toBeVisible();
  await expect(page.getByText('Ignored columns: Pitch, Stars')).toBeVisible();
  await expect(page.getByText('Same URL as “Quill”')).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel('Field for Pitch').selectOption('Description');
  await expect(page.getByText('Ignored columns: Stars')).toBeVisible();
  await page.getByLabel('Publish right away').check();
  await page.getByRole('button', { name: 'Import 4 rows' }).click();
  await expect(page.getByText('The import is done, and added 2 agents.')).toBeVisible();
  await expect(page.getByText('The name is missing')).toBeVisible();
  await expectAccessible(page);
  expect(await download(page, 'Download report')).toContain('5,"rejected","",,"The name is missing"');

  await page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('link', { name: 'Import and export' }).click();
  expect(JSON.parse(await download(page, 'Download JSON'))).toMatchObject([
    { name: 'Quill', run_url: 'https://quill.example', description: 'Writes', status: 'approved' },
    { name: 'Owl <b>', tags: ['Finance'] },
  ]);
  expect(await download(page, 'Download CSV')).toContain('"Owl <b>"');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'werkzeuge für uns.csv' }).click();
  await page.getByRole('button', { name: 'Undo import' }).click();
  await page.getByRole('button', { name: 'Delete them' }).click();
  await expect(page.getByText('This import was undone')).toBeVisible();
  expect(await site.json(['export'])).toEqual([]);
});

test('an import shows its progress and finishes after the server restarts', async ({ page, site }) => {
  test.slow();
  await signIn(page, site);
  const rows = Array.from({ length: 8000 }, (_, at) => `Tool ${at},t${at}.example\n`);
  await upload(page, 'long.csv', `name,url\n${rows.join('')}`);
  await page.getByRole('button', { name: 'Import 8,000 rows' }).click();
  await expect(page.getByRole('progressbar')).toHaveAccessibleName(/ of 8,000 rows/);

  const address = page.url();
  await page.close();
  await site.stop();
  await site.start();
  const outcome = async () => (await page.context().request.get(address)).text();
  await expect.poll(outcome, { timeout: 90_000 }).toContain('The import is done, and added 8,000 agents.');
});

test('a file that cannot be read says why, and nothing is exported without signing in', async ({ page, site }) => {
  expect((await page.request.get('/admin/export', { maxRedirects: 0 })).headers().location).toContain('/admin/login');
  await signIn(page, site);
  await upload(page, 'list.json', '[{"name": "Quill"');
  await expect(page.getByText('Invalid JSON near line 1')).toBeVisible();
});
