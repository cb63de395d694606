import sharp from 'sharp';
import { MINUTE } from '../../src/shared/lib/time';
import { expect, expectAccessible, submitForPrivateLink, test, toastWith } from '../support/browser';
import { signIn } from '../support/sign-in';

test.use({ siteEnv: { STARTER_CATALOGUE: 'off' } });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const section = (page, name) => page.getByRole('region', { name, exact: true });
const field = (page, label) => page.getByLabel(label, { exact: true });
const unfold = (page, title) => page.locator('summary', { hasText: title }).click();

async function fillEntry(page) {
  await page.goto('/submit-agent');
  await page.getByLabel('Agent Name').fill('Tides');
  await page.getByLabel('Description').fill('Tide tables for **any** assistant. <b>Raw</b>');
  await field(page, 'Run URL').fill('https://tides.example');
  await page.getByLabel('Subscription Plan').selectOption('Freemium');
  await page.getByLabel('Your Email').fill('ada@example.com');
  await unfold(page, 'MCP and A2A');
  await field(page, 'Keys').fill('TIDES_KEY');
}

async function publish(page) {
  const [{ id }] = (await (await page.request.get('/api/v1/admin/agents')).json()).items;
  await page.request.patch(`/api/v1/admin/agents/${id}`, { data: { status: 'approved' } });
  return id;
}

test('what a maker states goes through review to a page with a snippet to copy', async ({ page, site, context }) => {
  await fillEntry(page);
  await field(page, 'Packages').fill('npm | @tides/mcp | 1.4.0');
  await unfold(page, 'Pricing');
  await field(page, 'Pricing tiers').fill('Hobby | Free\nPro | $9/month | All ports');
  await expectAccessible(page);
  const link = await submitForPrivateLink(page);

  await signIn(page, site);
  await page.goto('/admin/review');
  await expect(page.getByText('npm | @tides/mcp | 1.4.0')).toBeVisible();
  const id = await publish(page);
  await page.goto(link);
  await unfold(page, 'Features and screenshots');
  await field(page, 'Key features').fill('Knows 4,000 ports');
  await button(page, 'Send correction').click();
  await expect(page.getByText('It changes: Key features.')).toBeVisible();
  expect(await (await page.request.get('/agents/tides')).text()).not.toContain('4,000 ports');

  await page.goto('/admin/review?view=changes');
  await expect(page.getByText('Knows 4,000 ports')).toBeVisible();
  await page.getByRole('button', { name: /^Accept/ }).click();
  await expect(toastWith(page, /accepted/i)).toBeVisible();
  await page.goto(`/admin/agents/${id}`);
  const buffer = await sharp({ create: { width: 160, height: 100, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await field(page, 'Upload screenshots').setInputFiles({ name: 'chart.png', mimeType: 'image/png', buffer });
  await button(page, 'Save changes').click();
  await expect(field(page, 'Screenshots')).toHaveValue(/^\/images\//);

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.install();
  await page.goto('/agents/tides');
  await expect(section(page, 'About').locator('strong')).toHaveText('any');
  await expect(section(page, 'About')).toContainText('<b>Raw</b>');
  await expect(section(page, 'Key features')).toContainText(/From the maker.*Knows 4,000 ports/);
  await expect(page.getByAltText('Screenshot 1 of Tides')).toHaveJSProperty('naturalWidth', 160);
  await expect(section(page, 'Fact sheet')).toContainText(/Starting price\$9\/month.*Free tierYes.*ProtocolsMCP/);
  // The button says “Copied” for only two seconds.
  await page.clock.pauseAt(Date.now() + MINUTE);
  await button(page, 'Copy').click();
  await expect(button(page, 'Copied')).toBeVisible();
  await page.clock.resume();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/TIDES_KEY=.*npx -y @tides\/mcp@1.4.0$/s);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await page.reload();
    await expectAccessible(page);
  }
  await page.goto('/agents?kind=mcp_server');
  await expect(page.getByRole('article')).toContainText('Tide tables for any assistant.');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a mistake in a list is shown at its field, and each client has its snippet', async ({ page, site }) => {
    await fillEntry(page);
    await field(page, 'Packages').fill('npm | @tides/mcp\npip | tides');
    await button(page, 'Submit Agent').click();
    await expect(page.getByRole('alert')).toContainText('Packages, item 2: A package’s registry must be one of');
    await expect(field(page, 'Keys')).toHaveValue('TIDES_KEY');
    await field(page, 'Packages').fill('pypi | tides');
    await button(page, 'Submit Agent').click();

    // More than a visitor may send.
    const tools = Array.from({ length: 100 }, (_, index) => `tool_${index} | ${'潮'.repeat(300)}`);
    await unfold(page, 'MCP and A2A');
    await field(page, 'Tools').fill(tools.join('\n'));
    await button(page, 'Save changes').click();
    await expect(page.getByText('3 of 5')).toBeVisible();

    await signIn(page, site);
    await publish(page);
    await page.goto('/agents/tides');
    await expect(page.locator('pre:visible')).toContainText('-- uvx tides');
    await page.getByText('Codex', { exact: true }).click();
    await expect(page.locator('pre:visible')).toContainText('[mcp_servers.tides]');
    await expect(section(page, 'Tools').getByText('92 more')).toBeVisible();
  });
});
