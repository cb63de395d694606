import { expect, expectAccessible, test } from '../support/browser';

const receipt = (value, quote) => ({
  value,
  quote,
  origin: 'page',
  source_url: 'https://lintel.example/pricing',
  checked_at: '2026-11-02T10:00:00.000Z',
});
const typed = (value) => ({ value, origin: 'editor', quote: null, source_url: null, checked_at: null });

const AGENTS = [
  {
    name: 'Lintel',
    description: 'Reviews pull requests line by line.',
    tags: ['Coding'],
    subscription_plan: 'Freemium',
    facts: {
      open_source: receipt(true, 'Lintel is open source under the MIT licence'),
      starting_price: receipt('$12/month', 'Teams start at $12 a month'),
    },
  },
  {
    name: 'Patchwork',
    description: 'Reviews each pull request and suggests fixes.',
    tags: ['Coding'],
    subscription_plan: 'Free',
    facts: { open_source: typed(true) },
  },
  {
    name: 'Gatekeep',
    description: 'Reviews pull requests for security flaws.',
    tags: ['Security'],
    facts: { open_source: typed(true) },
  },
  { name: 'Closedbook', description: 'Reviews pull requests.', tags: ['Coding'], facts: { open_source: typed(false) } },
  { name: 'Quill', description: 'Writes newsletters.', tags: ['Writing'] },
];

test.use({ siteEnv: { STARTER_CATALOGUE: 'off' } });
test.beforeEach(({ site }) => site.addAgents(AGENTS));

test('on a phone, a task sentence leads through filters to a comparison and the product @postgres', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/agents');
  await page.getByPlaceholder('Search for AI tools...').fill('I need something open source to review my pull requests');
  await expect(page.getByRole('link', { name: 'Remove filter: Open source' })).toBeVisible();
  await expect(page.getByRole('article')).toHaveCount(3);
  await expect(page.locator('mark').first()).toHaveText(/review/i);
  await page.getByRole('navigation', { name: 'Tags' }).getByRole('link', { name: 'Coding 2' }).click();
  await expect(page.getByRole('article')).toHaveCount(2);

  await page.getByRole('button', { name: 'Compare Lintel' }).click();
  await page.getByRole('button', { name: 'Compare Patchwork' }).click();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Compare 2 agents' }).click();
  await expect(page).toHaveURL('/compare?agents=lintel,patchwork');
  await expect(page.getByRole('row', { name: /^Starting price \(differs\)/ })).toContainText(/\$12\/month.*Free/);
  await expect(page.getByRole('rowheader', { name: 'Open source' })).toBeVisible();
  await page.getByRole('switch', { name: 'Differences only' }).click();
  await expect(page.getByRole('rowheader', { name: 'Open source' })).toBeHidden();
  await expect(page.getByRole('link', { name: 'Try Agent: Patchwork' })).toHaveAttribute('href', '/go/patchwork');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);
});

test('two wordings of one price are no difference', async ({ page, site }) => {
  await site.addAgents([
    { name: 'Same', facts: { starting_price: typed('12 USD a month') } },
    { name: 'Yearly', facts: { starting_price: typed('$12/year') } },
  ]);
  const heading = page.getByRole('rowheader', { name: /^Starting price/ });
  await page.goto('/compare?agents=lintel,same');
  await expect(heading).not.toContainText('differs');
  await page.goto('/compare?agents=lintel,yearly');
  await expect(heading).toContainText('differs');
});

async function tabTo(page, target, mostPresses) {
  await expect(target).toBeVisible();
  const isFocused = () => target.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < mostPresses && !(await isFocused()); presses++) await page.keyboard.press('Tab');
  await expect(target).toBeFocused();
}

async function pressOn(page, target, mostPresses = 80) {
  await tabTo(page, target, mostPresses);
  await page.keyboard.press('Enter');
}

test('by keyboard alone, a few presses lead from a search through a comparison to the product', async ({ page }) => {
  await page.goto('/agents');
  await page.keyboard.press('/');
  // In one piece: a pause between two keys would search for the first words, which find four agents too.
  await page.keyboard.insertText('review pull requests');
  await expect(page.getByRole('article')).toHaveCount(4);
  const [first, second] = await page.getByRole('article').getByRole('heading').allTextContents();
  await pressOn(page, page.getByRole('link', { name: 'Skip to results' }), 2);
  await pressOn(page, page.getByRole('button', { name: `Compare ${first}` }), 2);
  await pressOn(page, page.getByRole('button', { name: `Compare ${second}` }), 6);
  await page.keyboard.press('c');

  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${first} vs ${second}`);
  await expect(page.getByRole('row', { name: /^Not stated/ })).toContainText('Licence');
  await tabTo(page, page.getByRole('link', { name: `Try Agent: ${first}` }), 10);
});

test('by keyboard alone, a task leads to a fact sheet and a comparison', async ({ page }) => {
  await page.goto('/categories');
  await page.keyboard.press('ControlOrMeta+k');
  await expect(page.getByRole('combobox')).toBeFocused();
  // Enter opens a row only once the suggestions are for the whole text. Those for less of it can lead with Lintel too.
  await page.keyboard.insertText('review line by line');
  await expect(page.getByRole('option', { name: /^See .*result/ })).toBeVisible();
  await expect(page.getByRole('option', { selected: true })).toContainText('Lintel');
  await page.keyboard.press('Enter');

  const facts = page.getByRole('region', { name: 'Fact sheet' });
  await expect(facts).toContainText(
    /\$12\/month“Teams start at \$12 a month”lintel\.example\/pricing · read Nov 2, 2026/,
  );
  await expect(facts).toContainText(/Not stated: .*self-hosted.* Do you make Lintel/);
  await expectAccessible(page);
  await pressOn(page, page.getByRole('link', { name: 'Compare Lintel with Patchwork' }));
  await expect(page.getByRole('row', { name: /^Open source/ })).toContainText('Entered by an editor, with no source');
  await pressOn(page, page.getByRole('link', { name: 'Add Closedbook' }));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Lintel vs Patchwork vs Closedbook');
});

test('a shortlist is kept in the browser, with no cookie', async ({ page }) => {
  await page.goto('/agents');
  await page.getByRole('button', { name: 'Save Quill' }).click();
  await page.getByRole('button', { name: 'Save Lintel' }).click();
  await page.goto('/shortlist');
  await expect(page.getByRole('article').getByRole('heading')).toHaveText(['Quill', 'Lintel']);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save Quill' }).click();
  await page.goto('/shortlist');
  await expect(page.getByRole('article').getByRole('heading')).toHaveText(['Lintel']);
  expect(await page.context().cookies()).toEqual([]);
});
