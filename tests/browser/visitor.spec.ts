import { expect, expectAccessible, test, toastWith } from '../support/browser';

const searchBox = (page) => page.getByPlaceholder('Search for AI tools...');
const cards = (page) => page.getByRole('article');
const names = (page) => cards(page).getByRole('heading');

test('a visitor searches, opens an agent, votes and comments @postgres', async ({ page }) => {
  await page.goto('/');
  await expect(page).toHaveTitle('Discover the Best AI Agents | Rollcall');
  await expect(cards(page)).toHaveCount(12);
  await expectAccessible(page);

  await page.keyboard.press('/');
  await page.keyboard.type('aider');
  // Half the word finds Aider too, while the search for the whole is still to come.
  await expect(page).toHaveURL('/?search=aider');
  await expect(names(page).first()).toHaveText('Aider');
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle('AI Agents Directory | Rollcall');
  await expect(searchBox(page)).toHaveValue('aider');
  await expectAccessible(page);

  await page.getByRole('button', { name: /^Upvote Aider/ }).click();
  await expect(toastWith(page, "You've upvoted Aider")).toBeVisible();
  await page.getByRole('link', { name: 'View Details: Aider' }).click();
  await expect(page).toHaveTitle('Aider | Rollcall');
  await page.getByRole('button', { name: 'Downvote 0' }).click();
  await expect(toastWith(page, 'Your downvote has been recorded')).toBeVisible();

  await page.getByRole('button', { name: 'Post Comment' }).click();
  await expect(page.getByRole('alert')).toHaveText('Comment cannot be empty');
  await page.getByLabel('Your comment').fill('<b>Bold</b> claims');
  await page.getByRole('button', { name: 'Post Comment' }).click();
  await expect(page.getByRole('alert')).toHaveText('Name cannot be empty');
  await page.getByLabel('Your name').fill('Ann');
  await page.getByRole('button', { name: 'Post Comment' }).click();
  await expect(toastWith(page, 'Comment added successfully')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Comments' }).getByRole('listitem')).toContainText(
    '<b>Bold</b> claims',
  );
  await expect(page.getByLabel('Your comment')).toHaveValue('');

  await page.reload();
  await expect(page.getByRole('button', { name: 'Downvote 1' })).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('button', { name: 'Upvote 0' })).toHaveAttribute('aria-pressed', 'false');
  await expectAccessible(page);
});

test('filters live in the address, and Back restores the list and its place', async ({ page }) => {
  await page.goto('/agents');
  await expect(cards(page)).toHaveCount(24);
  await page.getByRole('link', { name: 'Page 2' }).click();
  await expect(page).toHaveTitle(/page 2/);
  await cards(page)
    .last()
    .getByRole('link', { name: /^View Details/ })
    .click();
  await expect(page.getByRole('heading', { name: 'Fact sheet' })).toBeVisible();
  await page.goBack();
  await expect(cards(page).last()).toBeInViewport();

  await page.getByRole('navigation', { name: 'Show' }).getByRole('link', { name: 'Categories' }).click();
  await page
    .getByRole('group')
    .getByRole('link', { name: /^Coding/ })
    .click();
  await expect(page.getByText('Showing agents in Coding')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Categories' })).toBeDisabled();
  await page.getByLabel('Sort: Newest').click();
  await page.getByRole('link', { name: 'Editors Pick' }).click();
  await expect(page).toHaveURL('/agents?category=coding&sort=editors-pick');

  await searchBox(page).fill('zzzzqqqq');
  await expect(page.getByRole('heading', { name: 'No agents found in this category' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Clear search' }).click();
  await expect(searchBox(page)).toBeFocused();
  await expect(cards(page).first()).toBeVisible();
  await page.getByRole('navigation', { name: 'Show' }).getByRole('link', { name: 'Popular' }).click();
  await expect(page).toHaveURL('/agents?tab=popular');
});

test('after a link in the footer, the keyboard goes on from the top of the new page', async ({ page }) => {
  await page.goto('/agents');
  await page.getByRole('contentinfo').getByRole('link', { name: 'Coding' }).press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Coding AI Agents');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('main').getByRole('link').first()).toBeFocused();
  expect(await page.evaluate(() => window.scrollY)).toBe(0);
});

test('the refresh each minute brings new agents and keeps focus and scroll position', async ({ page, site }) => {
  await page.clock.install();
  await page.goto('/agents');
  await searchBox(page).focus();
  await page.evaluate(() => window.scrollTo(0, 120));
  await site.addAgents([{ name: 'Newcomer' }]);
  await expect(async () => {
    await page.clock.fastForward(60_000);
    await expect(names(page).first()).toHaveText('Newcomer', { timeout: 2000 });
  }).toPass();
  await expect(searchBox(page)).toBeFocused();
  expect(await page.evaluate(() => window.scrollY)).toBe(120);
});

test('slow replies show a loading state, and failures say so and lose nothing', async ({ page }) => {
  await page.goto('/agents');
  const hold = async (pattern) => {
    let release: () => void;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await page.route(pattern, (route) => released.then(() => route.continue()), { times: 1 });
    return release;
  };
  const releaseList = await hold(/agents\.data/);
  await searchBox(page).fill('aider');
  await expect(page.getByText('Loading AI Agents...')).toBeVisible();
  await expect(cards(page)).toHaveCount(24);
  releaseList();
  await expect(names(page).first()).toHaveText('Aider');
  await expect(page.getByText('Loading AI Agents...')).toBeHidden();

  const releaseAgent = await hold(/aider\.data/);
  await page.getByRole('link', { name: 'View Details: Aider' }).click();
  await expect(page.getByRole('status', { name: 'Loading agent' })).toBeVisible();
  releaseAgent();

  await page.route(/\/vote$/, (route) => route.fulfill({ status: 429, json: { detail: 'Too many votes' } }));
  await page.getByRole('button', { name: 'Upvote 0' }).click();
  await expect(toastWith(page, 'Failed to record your vote')).toContainText('Too many votes');
  await expect(page.getByRole('button', { name: 'Upvote 0' })).toHaveAttribute('aria-pressed', 'false');

  await page.route(/\.data/, (route) => route.fulfill({ status: 408, body: '' }));
  await page.getByLabel('Your comment').fill('Worth keeping');
  await page.getByRole('button', { name: 'Post Comment' }).click();
  await expect(page.getByRole('alert')).toContainText('Failed to add comment');
  await expect(page.getByLabel('Your comment')).toHaveValue('Worth keeping');
});

test('the theme follows the system until it is chosen, and the phone menu closes on a choice', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/');
  await expect(page.locator('html')).toHaveClass(/dark/);
  await expect(cards(page).first()).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Toggle theme' }).click();
  await page.reload();
  await expect(page.locator('html')).toHaveClass(/light/);
  expect(await page.evaluate(() => localStorage.darkMode)).toBe('false');

  await page.getByLabel('Menu').click();
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Categories' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Browse by Category');
  await expect(page.getByRole('navigation', { name: 'Main' })).toBeHidden();
  await expectAccessible(page);
  await page.getByText('Explore AI agents for Business').click();
  await page.getByRole('navigation', { name: 'Subcategories' }).getByText('Customer Support').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Customer Support AI Agents');
  await expectAccessible(page);
});

test.describe('on an empty site', () => {
  test.use({ siteEnv: { STARTER_CATALOGUE: 'off' } });

  test('every empty or missing page names its cause and a next step', async ({ page }) => {
    const pages = {
      '/': ["We're currently generating new AI agents.", 'Submit an Agent'],
      '/agents?search=anything': ['Try adjusting your filters or search term', 'View All Agents'],
      '/categories': ['No tags found.', 'Submit an Agent'],
      '/category/customer-support': ['No agents found in the Customer Support category.', 'View All Agents'],
      '/agents/nobody': ["The agent you're looking for doesn't seem to exist.", 'Back to All Agents'],
      '/shortlist': ['Nothing saved yet', 'Browse All Agents'],
      '/no/such/page': ['/no/such/page', 'Go to Admin Login'],
    };
    for (const [path, [cause, step]] of Object.entries(pages)) {
      await page.goto(path);
      await expect(page.getByRole('main').getByText(cause).first()).toBeVisible();
      await expect(page.getByRole('main').getByRole('link', { name: step }).last()).toBeVisible();
      await expectAccessible(page);
    }
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('searching, voting and commenting still work @postgres', async ({ page }) => {
    await page.goto('/');
    await searchBox(page).fill('aider');
    await page.getByRole('button', { name: 'Search', exact: true }).click();
    await page.getByRole('button', { name: /^Upvote Aider/ }).click();
    await expect(page.getByText('Your upvote has been recorded')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Upvote 1' })).toHaveAttribute('aria-pressed', 'true');
    await page.getByRole('button', { name: 'Upvote 1' }).click();
    await expect(page.getByText('Your vote has been taken back')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Upvote 0' })).toHaveAttribute('aria-pressed', 'false');

    await page.getByLabel('Your comment').fill('No scripts needed');
    await page.getByRole('button', { name: 'Post Comment' }).click();
    await expect(page.getByRole('alert')).toHaveText('Name cannot be empty');
    await page.getByLabel('Your name').fill('Ann');
    await page.getByRole('button', { name: 'Post Comment' }).click();
    await expect(page.getByText('Comment added successfully')).toBeVisible();
    await expect(page.getByRole('region', { name: 'Comments' }).getByRole('listitem')).toContainText(
      'No scripts needed',
    );
  });
});

test('a menu link opens its page at the top without a reload, and in a new tab with Ctrl', async ({ page }) => {
  await page.goto('/agents');
  const loadedAt = await page.evaluate(() => performance.timeOrigin);
  const about = page.getByRole('contentinfo').getByRole('link', { name: 'About' });
  const [tab] = await Promise.all([page.context().waitForEvent('page'), about.click({ modifiers: ['ControlOrMeta'] })]);
  await expect(tab).toHaveURL('/about');
  await expect(page).toHaveURL('/agents');

  await page.bringToFront();
  await about.click();
  await expect(page.getByRole('banner').getByRole('link', { name: 'About' })).toHaveAttribute('aria-current', 'page');
  await expect.poll(() => page.evaluate(() => [performance.timeOrigin, scrollY])).toEqual([loadedAt, 0]);
});
