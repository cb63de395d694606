import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { expect, expectAccessible, test, toastWith } from '../support/browser';
import { signIn } from '../support/sign-in';

test.use({ siteEnv: { STARTER_CATALOGUE: 'off' } });

const AGENTS = [
  { name: 'Nitpick', description: 'Reviews pull requests.', tags: ['Coding'], subscription_plan: 'Free' },
  { name: 'Redpen', description: 'Reviews contracts.', tags: ['Legal'], subscription_plan: 'Monthly' },
];

test('the palette goes from a task, through a filter and a typo, to an agent', async ({ page, site }) => {
  await site.addAgents(AGENTS);
  await page.goto('/connect');
  await page.keyboard.press('ControlOrMeta+k');
  const palette = page.getByRole('dialog', { name: 'Search' });
  const box = palette.getByRole('combobox');
  await expect(box).toBeFocused();

  await box.fill('zzzzzz');
  await expect(palette.getByRole('option', { name: 'Submit an Agent' })).toBeVisible();

  await box.fill('free reviewing');
  await expect(palette.getByRole('status')).toHaveText('1 agent found');
  await expect(palette.locator('mark')).toHaveText('Reviews');
  await expectAccessible(page);
  await palette.getByRole('option', { name: 'Remove filter Free to use' }).click();
  await expect(box).toHaveValue('reviewing');
  await expect(palette.getByRole('status')).toHaveText('2 agents found');

  // All at once: the suggestions for a half-typed word could look the same, and Enter does not open stale ones.
  await page.keyboard.insertText(' contrcts');
  await expect(palette.getByRole('option', { name: /Did you mean “reviewing contracts”/ })).toBeVisible();
  await expect(palette.getByRole('option', { selected: true })).toContainText('Redpen');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/agents/redpen');
  await expect(palette).toBeHidden();
});

test('the owner adds a synonym, and searches use it', async ({ page, site }) => {
  await site.addAgents(AGENTS);
  await signIn(page, site);
  await page.goto('/admin/settings/search');
  await expectAccessible(page);
  const save = async (text) => {
    await page.getByLabel('Groups').fill(text);
    await page.getByRole('button', { name: 'Save Synonyms' }).click();
  };

  await save('agreement');
  await expect(page.getByText('Line 1 needs a comma')).toBeVisible();
  await save('agreement, contract');
  await expect(toastWith(page, 'Synonyms saved')).toBeVisible();
  const found = await page.request.get('/api/v1/agents?q=agreements');
  expect((await found.json()).items).toMatchObject([{ name: 'Redpen' }]);
});

test('the address on the connect page serves an MCP client, and leads to the API reference', async ({ page, site }) => {
  await site.addAgents(AGENTS);
  await page.goto('/connect');
  await expectAccessible(page);
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StreamableHTTPClientTransport(new URL(await page.getByLabel('MCP address').inputValue())));
  const found = await client.callTool({ name: 'search_agents', arguments: { query: 'pull requests' } });
  await client.close();
  expect(found.structuredContent.items).toMatchObject([{ slug: 'nitpick' }]);

  await page.getByRole('link', { name: 'JSON API' }).click();
  await expect(page.locator('#listAgents')).toContainText('updated_since');
  await expectAccessible(page);
});
