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
  await page.getByRole('button', { name: 'Submit Agent' }).click();
  await expect(page.getByRole('heading', { name: 'Quill is under review' })).toBeVisible();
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
