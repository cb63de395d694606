import { expect, expectAccessible, test, toastWith } from '../support/browser';

const searchBox = (page) => page.getByPlaceholder('Search for AI tools...');
const names = (page) => page.getByRole('article').getByRole('heading');
const PHONE = { width: 390, height: 700 };

/** Keeps matching requests waiting until the returned function is called. */
async function holdRequests(page, matches) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(matches, async (route) => {
    await released;
    await route.fallback();
  });
  return release;
}

test.describe('with a failing proxy', () => {
  test.use({ expectsOutage: true });

  test('a vote shows only while it is recorded or on its way, and can be taken back', async ({ page }) => {
    await page.goto('/agents/aider');
    const [up, down] = [/^Upvote \d/, /^Downvote \d/].map((name) => page.getByRole('button', { name }));
    await page.route(/\/vote$/, (route) => route.fulfill({ status: 502, body: '<html>Bad Gateway</html>' }));
    const release = await holdRequests(page, /\/vote$/);
    await up.click();
    await down.click();
    await expect(down).toHaveText('Downvote 1');
    release();
    await expect(down).toHaveText('Downvote 0');
    await expect(toastWith(page, 'Failed to record your vote')).toContainText('The site answered with error 502');
    await expect(up).toHaveText('Upvote 0');
    await expect(up).toHaveAttribute('aria-pressed', 'false');

    await page.unroute(/\/vote$/);
    await up.dblclick();
    await expect(toastWith(page, 'Your upvote has been recorded')).toBeVisible();
    await expect(page.getByRole('definition').first()).toHaveText('1');
    await up.click();
    await expect(toastWith(page, 'Your vote has been taken back')).toBeVisible();
    await expect(page.getByRole('region', { name: 'Notifications' }).getByRole('listitem')).toHaveCount(1);
    await page.reload();
    await expect(up).toHaveText('Upvote 0');
  });
});

test('a second tap on Post Comment does nothing, and line breaks cannot stretch a comment', async ({ page }) => {
  await page.goto('/agents/aider');
  const post = page.getByRole('button', { name: 'Post Comment' });
  await page.getByLabel('Your comment').fill(`Top${'\n'.repeat(1500)}bottom`);
  await page.getByLabel('Your name').fill('Ann');
  const release = await holdRequests(page, /aider\.data\?_routes/);
  await post.click();
  await expect(page.getByLabel('Your comment')).toHaveValue('');
  await post.click({ force: true });
  release();
  const comment = page.getByRole('region', { name: 'Comments' }).getByRole('listitem');
  await expect(comment).toContainText('bottom');
  await post.click();
  await expect(post).toBeEnabled();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect((await comment.boundingBox()).height).toBeLessThan(200);
});

test('the shortlist and its link follow a removal, and a recipient is not told that it is theirs', async ({ page }) => {
  await page.goto('/agents/aider');
  await page.evaluate(() => {
    const slugs = ['aider', 'no-longer-listed', 'cline', 'cursor'];
    localStorage.shortlist = JSON.stringify(slugs.map((slug) => ({ slug, name: slug })));
  });
  await page.goto('/shortlist');
  await expect(page).toHaveURL('/shortlist?agents=aider,cline,cursor');
  await expect(toastWith(page, '1 saved agent is no longer listed')).toBeVisible();
  await page.getByRole('button', { name: 'Save Cline' }).click();
  await expect(names(page)).toHaveText(['Aider', 'Cursor']);
  await expect(page).toHaveURL('/shortlist?agents=aider,cursor');
  await page.reload();
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await expect(names(page)).toHaveText(['Aider', 'Cursor']);

  await page.goto('/shortlist?agents=cline');
  await expect(page.getByText('This list came with the link')).toBeVisible();
  await expect(names(page)).toHaveText(['Cline']);
  await page.getByRole('link', { name: 'Your own shortlist' }).click();
  await expect(names(page)).toHaveText(['Aider', 'Cursor']);
});

test('on a phone a comparison names its columns, and spares the picks, which no toast covers', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/agents/aider');
  await page.getByRole('button', { name: 'Compare Aider', exact: true }).click();
  await page.getByRole('button', { name: /^Upvote \d/ }).click();
  const toast = await page.getByRole('region', { name: 'Notifications' }).boundingBox();
  const tray = page.getByRole('complementary', { name: 'Agents to compare' });
  expect(toast.y + toast.height).toBeLessThanOrEqual((await tray.boundingBox()).y);

  await page.goto('/compare?agents=cline,cursor');
  const upvotes = page.getByRole('row', { name: /^Upvotes/ });
  await upvotes.scrollIntoViewIfNeeded();
  for (const name of ['Cline', 'Cursor']) await expect(upvotes.getByText(name)).toBeInViewport();
  await page.getByRole('link', { name: 'Search Agents' }).click();
  await expect(tray).toContainText('Aider');
});

test.describe('in a small directory', () => {
  test.use({ siteEnv: { STARTER_CATALOGUE: 'off' } });

  test('on a slow line a filter keeps the search, counts follow it, and nothing is invented', async ({
    page,
    site,
  }) => {
    await site.addAgents([
      { name: 'Lintel', description: 'Reviews code.', tags: ['Coding'] },
      { name: 'Stitch', description: 'Writes tests.', tags: ['Coding'] },
      { name: 'Proof', description: 'Reviews essays.', tags: ['Writing'] },
      { name: 'Tally', description: 'Keeps books.', tags: ['Finance'] },
    ]);
    await page.goto('/agents');
    const chips = page.getByRole('navigation', { name: 'Tags' });
    await expect(chips).toHaveText('Writing 1Coding 2Finance 1');

    const release = await holdRequests(page, /agents\.data/);
    const searched = page.waitForRequest(/search=reviews/);
    await searchBox(page).fill('reviews');
    await searched;
    await chips.getByRole('link', { name: 'Coding' }).click();
    release();
    await expect(page).toHaveURL('/agents?search=reviews&tag=coding');
    await expect(names(page)).toHaveText(['Lintel']);
    await expect(searchBox(page)).toHaveValue('reviews');

    for (const path of ['/?search=reviews', '/agents?search=reviews&category=writing']) {
      await page.goto(path);
      await page.getByLabel(/^Category:/).click();
      await expect(page.getByRole('group').getByRole('link')).toHaveText(['Coding1', 'Writing1']);
    }
    for (const path of ['/agents/lintel', '/compare?agents=lintel,proof']) {
      await page.goto(path);
      await expect(page.getByRole('main')).not.toContainText('AI Assistant');
    }
    await expectAccessible(page);
  });
});

test('the keyboard goes on from the new results after Next, and from its link after Back', async ({ page }) => {
  await page.goto('/agents');
  await page.getByRole('link', { name: 'Next' }).press('Enter');
  await expect(page).toHaveTitle(/page 2/);
  await expect(page.locator('#results')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(names(page).first().getByRole('link')).toBeFocused();

  const fifth = names(page).nth(4).getByRole('link');
  await fifth.press('Enter');
  await expect(page.getByRole('heading', { name: 'Fact sheet' })).toBeVisible();
  await page.goBack();
  await expect(fifth).toBeFocused();
});

test('with text at twice the size, no public page scrolls sideways on a phone', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  const paths = '/ /agents /agents/aider /categories /category/coding /compare?agents=aider,cline /submit-agent /blog';
  for (const path of [...paths.split(' '), '/contact', '/shortlist']) {
    await page.goto(path);
    const { rem, width } = await page.evaluate(() => ({
      rem: getComputedStyle(document.documentElement).fontSize,
      width: document.documentElement.scrollWidth,
    }));
    expect.soft({ rem, width }, path).toEqual({ rem: '32px', width: PHONE.width });
  }
});
