import { execFileSync } from 'node:child_process';
import { expect, expectAccessible, test, toastWith } from '../support/browser';
import { signIn } from '../support/sign-in';

test.use({ expectsOutage: true });

test('a submission that cannot be stored says so, and goes through once there is room', async ({ page, site }) => {
  test.skip(process.platform !== 'linux', 'Needs prlimit');
  const limitFileSize = (bytes) => execFileSync('prlimit', [`--pid=${site.pid()}`, `--fsize=${bytes}:`]);
  await page.goto('/submit-agent');
  await page.getByLabel('Agent Name').fill('Quill');
  await page.getByLabel('Description').fill('Drafts letters.');
  await page.getByLabel('Subscription Plan').selectOption('Free');
  await page.getByLabel('Your Email').fill('maker@example.com');

  limitFileSize(0);
  await page.getByRole('button', { name: 'Submit Agent' }).click();
  await expect(toastWith(page, 'Database Error')).toContainText('Error saving agent: The disk refused');

  limitFileSize('unlimited');
  // The receipt stays for only three seconds, so it is watched from inside the page.
  const receipt = page.waitForFunction(() =>
    [...document.querySelectorAll('h2')].some(
      (heading) => heading.textContent === 'Quill is under review' && heading.checkVisibility(),
    ),
  );
  await page.getByRole('button', { name: 'Submit Agent' }).click();
  await receipt;
});

test('a page whose data does not arrive says which, and loads on a second try', async ({ page, site }) => {
  await signIn(page, site);
  await page.route(/\.data/, (route) => route.fulfill({ status: 503, body: '' }));
  for (const [from, link, title, heading] of [
    ['/about', 'Explore AI Agents', 'Error loading agents', 'AI Agents Directory'],
    ['/category/coding', 'View Details: Aider', 'Error loading agent', 'Aider'],
    ['/admin/tags', 'Review', 'Failed to fetch pending agents', 'Review'],
    ['/admin/tags', 'Dashboard', 'Error fetching agents', 'Admin Dashboard'],
  ]) {
    await page.goto(from);
    await page.getByRole('link', { name: link, exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(toastWith(page, title)).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Try Again' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
  }
});

test('an agent whose comments cannot be read is still shown', async ({ page }) => {
  await page.goto('/agents/aider?comments=no-such-page');
  await expect(toastWith(page, 'Error loading agent data')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Comments' })).toContainText('Failed to load comments');
  await expect(page.getByRole('link', { name: 'Try This Agent: Aider' })).toBeVisible();
});

test('a post that cannot be sent stays in the editor', async ({ page, site }) => {
  await signIn(page, site);
  await page.goto('/admin/posts/new');
  await page.getByLabel('Title').fill('Worth keeping');
  await page.route(/\.data/, (route) => route.fulfill({ status: 503, body: '' }));
  await page.getByRole('button', { name: 'Save Draft' }).click();
  await expect(page.getByRole('alert')).toContainText('The site answered with error 503');
  await expect(page.getByRole('button', { name: 'Save Draft' })).toBeEnabled();
  await expect(page.getByLabel('Title')).toHaveValue('Worth keeping');
});

const BAD_GATEWAY = { status: 502, contentType: 'text/html', body: '<html><h1>502 Bad Gateway</h1></html>' };

test('a visitor who goes offline keeps the page and what they typed, and is told in plain words', async ({
  page,
  context,
}) => {
  await page.goto('/agents/aider');
  await page.getByRole('textbox', { name: 'Comment' }).fill('Worth keeping');
  await page.getByLabel('Your name').fill('Ann');
  await context.setOffline(true);
  await page.getByRole('button', { name: 'Post Comment' }).click();
  await expect(toastWith(page, 'The site could not be reached')).toBeInViewport();
  await page.keyboard.press('Control+k');
  await expect(toastWith(page, 'Search could not be loaded')).toBeVisible();
  await page
    .getByRole('contentinfo')
    .getByRole('link', { name: /^About/ })
    .click();
  await expect(toastWith(page, 'You are offline')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Comment' })).toHaveValue('Worth keeping');

  // The comment is saved, and the connection drops before the page has been read again.
  await context.setOffline(false);
  await page.route(/\.data/, (route) => (route.request().method() === 'GET' ? route.abort() : route.fallback()));
  await page.getByRole('button', { name: 'Post Comment' }).click();
  await expect(toastWith(page, 'This page may be out of date')).toBeVisible();
  await expect(toastWith(page, 'Comment added')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Aider');
  await page.unroute(/\.data/);

  await page.goto('/blog');
  await context.setOffline(true);
  await page.getByLabel('Email address').fill('ann@example.com');
  await page.getByRole('button', { name: 'Subscribe' }).click();
  await expect(page.getByRole('alert')).toContainText('The site could not be reached');
  await expect(page.getByLabel('Email address')).toHaveValue('ann@example.com');
});

test("a proxy's error page is never shown, and a form without code for failures survives one", async ({ page }) => {
  await page.goto('/agents/aider/report');
  await page.route(/\.data/, (route) => route.fulfill(BAD_GATEWAY));
  await page.getByRole('radio').first().check();
  await page.getByRole('textbox').first().fill('The link is dead');
  await page.getByRole('main').getByRole('button', { name: /Send/ }).click();
  await expect(page.getByRole('alert')).toContainText('The site answered with error 502');
  await expect(page.getByRole('textbox').first()).toHaveValue('The link is dead');

  await page
    .getByRole('contentinfo')
    .getByRole('link', { name: /^About/ })
    .click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This page could not be loaded');
  await expect(page.getByRole('main')).not.toContainText('<html>');
});

test('the queue keeps its place, a typed reason and its undo while offline', async ({ page, context, site }) => {
  for (const name of ['Alpha', 'Beta', 'Gamma']) {
    const data = {
      name,
      description: 'Drafts letters.',
      subscription_plan: 'Free',
      submitter_email: `${name}@example.com`,
    };
    expect((await page.request.post('/api/v1/submissions', { data })).ok()).toBe(true);
  }
  await signIn(page, site);
  await page.goto('/admin/review');
  const preview = page.getByRole('region', { name: 'Preview' });

  await context.setOffline(true);
  await page.keyboard.press('j');
  await expect(preview).toContainText('could not be looked up');
  await page.keyboard.press('r');
  await page.getByLabel('Reason').fill('No product at that address');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('The site could not be reached');
  await expect(page.getByLabel('Reason')).toHaveValue('No product at that address');

  await context.setOffline(false);
  await page.getByLabel('Reason').press('Enter');
  await expect(toastWith(page, 'Agent has been rejected')).toBeVisible();
  await context.setOffline(true);
  await page.keyboard.press('u');
  await expect(toastWith(page, 'Failed to update agent status')).toContainText('The site could not be reached');
  await context.setOffline(false);
  await page.keyboard.press('u');
  await expect(toastWith(page, 'is back in the queue')).toBeVisible();

  await page.keyboard.press('e');
  await preview.getByLabel('Role').fill('Scribe');
  await context.setOffline(true);
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(preview.getByRole('alert')).toContainText('The site could not be reached');
  await context.setOffline(false);
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(preview.getByText('Scribe')).toBeVisible();
});

test('Hide says so when it does not get through, and works on a second try', async ({ page, context, site }) => {
  await page.request.post('/api/v1/agents/aider/comments', { data: { user_name: 'Ann', content: 'Buy pills' } });
  await signIn(page, site);
  for (const [path, hidden] of [
    ['/admin/comments?state=visible', page.getByText('Buy pills')],
    ['/admin/dashboard', page.getByRole('heading', { name: 'Set up your directory' })],
  ]) {
    await page.goto(path);
    await context.setOffline(true);
    await page.getByRole('button', { name: 'Hide' }).click();
    await expect(toastWith(page, 'The site could not be reached')).toBeVisible();
    await expect(hidden).toBeVisible();
    await context.setOffline(false);
    await page.getByRole('button', { name: 'Hide' }).click();
    await expect(hidden).toBeHidden();
  }
});

test('an editor whose session has ended keeps the text, and saves it after logging in', async ({
  page,
  context,
  site,
}) => {
  await page.setViewportSize({ width: 390, height: 700 });
  for (const [path, button, saved] of [
    ['/admin/posts/new', 'Save Draft', 'Draft saved'],
    ['/admin/pages/about', 'Save Page', 'Page saved'],
  ]) {
    await signIn(page, site);
    await page.goto(path);
    await page.getByLabel('Title').fill('Worth keeping');
    await page.getByRole('textbox', { name: 'Text' }).fill('An hour of work');
    await context.clearCookies();
    await page.getByRole('button', { name: 'Preview' }).click();
    await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Your session has ended');
    await page.getByRole('button', { name: 'Write' }).click();
    await page.getByRole('button', { name: button }).click();
    await expect(page.getByRole('alert')).toContainText('Your session has ended');
    await expect(page.getByRole('alert').getByRole('link', { name: 'Log in' })).toBeInViewport();

    await signIn(page, site);
    await page.getByRole('button', { name: button }).click();
    await expect(toastWith(page, saved)).toBeVisible();
    await expect(page.getByRole('textbox', { name: 'Text' })).toHaveValue('An hour of work');
  }
});
