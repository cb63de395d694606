import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test as base, expect, expectAccessible } from '../support/browser';
import { startSite } from '../support/local-site';
import { lacksModel, MODEL_DIR } from '../support/model';
import { OWNER, printedSetupLink } from '../support/sign-in';

/** A model hub on loopback, which gives out the real files. */
const test = base.extend({
  siteEnv: async ({ database: _database }, use) => {
    const hub = await startSite({
      '*': ({ url }) => ({ body: readFileSync(join(MODEL_DIR, 'all-MiniLM-L6-v2', basename(url))) }),
    });
    await use({ STARTER_CATALOGUE: 'off', HF_ENDPOINT: hub.url, OUTBOUND_ONLY: hub.host });
    await hub.close();
  },
});

test.skip(lacksModel, 'The search model could not be fetched');

test('after its set-up page and nothing else, a new site searches by meaning', async ({ page, site }) => {
  await site.addAgents([
    { name: 'Tripwise', description: 'Builds travel itineraries and books hotels.' },
    { name: 'Flowline', description: 'Connects apps and automates workflows without code.' },
    { name: 'Pipewright', description: 'Self-hosted workflow automation across apps.' },
    { name: 'Relay', description: 'Automates workflows between your apps, with no code.' },
  ]);
  const names = page.getByRole('main').getByRole('article').getByRole('heading');

  await page.goto(printedSetupLink(site));
  await page.getByLabel('Email').fill(OWNER.email);
  await page.getByLabel('Password', { exact: true }).fill(OWNER.password);
  await page.getByRole('button', { name: 'Create account' }).click();
  await expect(page).toHaveURL('/admin/dashboard');
  // Whatever this answers while the model loads must not be what the cache gives later.
  await page.request.get('/agents?search=my+summer+vacation');

  await page.goto('/admin/settings/search');
  await expect(page.getByText('Search goes by words and meaning')).toBeVisible({ timeout: 45_000 });
  await expectAccessible(page);

  // A search waits two seconds for the model and then goes by words. The model's answer is kept for the next one.
  for (const q of ['my summer vacation', 'like Flowline but self-hosted']) {
    const search = async () => (await page.request.get('/api/v1/agents', { params: { q } })).json();
    await expect.poll(search).not.toHaveProperty('provisional');
  }

  await page.goto('/agents?search=my+summer+vacation');
  await expect(names).toHaveText(['Tripwise']);

  await page.getByRole('searchbox').fill('like Flowline but self-hosted');
  await expect(names).toHaveText(['Pipewright', 'Relay']);
  await expect(page.locator('#results')).toHaveText('2 agents like Flowline');
  await expect(page.getByRole('article').filter({ hasText: 'Not stated: self-hosting' })).toHaveText(/Relay/);
  await expectAccessible(page);

  await page.goto('/admin/settings/search');
  await page.getByLabel('Model', { exact: true }).selectOption('off');
  await page.getByRole('button', { name: 'Save Model' }).click();
  await expect(page.getByText('Search model saved').first()).toBeVisible();
  await page.goto('/admin/dashboard');
  await expect(page.getByText('Search goes by words alone. Search by meaning is turned off')).toBeVisible();
});
