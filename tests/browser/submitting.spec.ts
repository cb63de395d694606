import { MINUTE } from '../../src/shared/lib/time';
import { expect, expectAccessible, test, toastWith } from '../support/browser';
import { startSite } from '../support/local-site';
import { OWNER, printedSetupLink, signIn } from '../support/sign-in';

test.use({ siteEnv: { STARTER_CATALOGUE: 'off' } });

const MAKER = 'ada@example.com';
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function fillEntry(page) {
  await page.getByLabel('Agent Name').fill('Quill');
  await page.getByLabel('Description').fill('Drafts letters.');
  await page.getByLabel('Subscription Plan').selectOption('Freemium');
  await page.getByLabel('Your Email').fill(MAKER);
}

/** The receipt moves on after three seconds, which a busy machine can spend between two steps. */
const stopClock = (page) => page.clock.pauseAt(Date.now() + MINUTE);

test('a maker is guided through the form, and keeps the private link with no mail', async ({ page, site }) => {
  await site.addAgents([{ name: 'Scribe', tags: ['Writing'], run_url: 'https://scribe.example' }]);
  await page.clock.install();
  await page.goto('/submit-agent');
  await expectAccessible(page);
  await expect(button(page, 'Preview Agent')).toBeDisabled();
  await button(page, 'Submit Agent').click();
  await expect(page.getByRole('alert')).toHaveText(/Error.*Please enter an agent name/);

  await fillEntry(page);
  await expect(page.getByText('Submissions remaining today: 3')).toBeVisible();
  await page.getByLabel('Tags').fill('Mail');
  await button(page, 'Writing').click();
  await page.getByLabel('Run URL', { exact: true }).fill('https://www.scribe.example/');
  await button(page, 'Preview Agent').click();
  await expect(page.getByRole('region', { name: 'Preview' })).toHaveText(
    /QuillMailWritingDrafts letters.Subscription: Freemium/,
  );
  await button(page, 'Submit Agent').click();
  await expect(page.getByRole('alert').getByRole('link')).toHaveAttribute('href', '/agents/scribe');
  await expect(page.getByLabel('Tags')).toHaveValue('Mail, Writing');

  await page.getByLabel('Run URL', { exact: true }).fill('https://quill.example');
  await stopClock(page);
  await page.getByLabel('Your Email').press('Enter');
  const link = await page.getByLabel('Your private link').inputValue();
  await expect(page.getByText('Taking you to the directory')).toBeVisible();
  await expect(toastWith(page, "we couldn't send a confirmation email")).toBeVisible();
  await expect(toastWith(page, 'has been received and is under review')).toBeVisible();
  await page.clock.resume();
  await expect(page).toHaveURL('/agents');

  await page.goto('/submit-agent');
  await page.getByRole('link', { name: 'Quill' }).click();
  await expect(page).toHaveURL(link);
  await expect(page.getByText('Waiting for review')).toBeVisible();
  await page.getByLabel('Agent Name').fill('Quill Pro');
  await button(page, 'Save changes').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Quill Pro');
  expect((await page.goto(link)).headers()).toMatchObject({
    'cache-control': 'private, no-store',
    'referrer-policy': 'same-origin',
    'x-robots-tag': 'noindex, nofollow',
  });
  await expectAccessible(page);
  expect((await page.goto(`${link}x`)).status()).toBe(404);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This private link does not work');

  await signIn(page, site);
  const outbox = await page.goto('/admin/outbox');
  await expect(page.getByText('SMTP_URL is not set.')).toBeVisible();
  await page.getByText('We received Quill').click();
  await expect(page.getByText('Private link hidden')).toBeVisible();
  await expectAccessible(page);
  expect((await outbox.text()) + site.printed().stderr).not.toContain(link.split('/').at(-1));
});

test('a broken reply loses no text, the redirect waits for the maker, and the limit stops the form', async ({
  page,
}) => {
  const entry = { name: 'Earlier', description: 'Text.', subscription_plan: 'Free', submitter_email: MAKER };
  for (const data of [entry, entry]) await page.request.post('/api/v1/submissions', { data });
  await page.clock.install();
  await page.goto('/submit-agent');
  await fillEntry(page);
  await expect(page.getByText('Submissions remaining today: 1')).toBeVisible();

  await page.route('**/submit-agent.data', (route) => route.fulfill({ status: 408, body: 'Timeout' }), { times: 1 });
  await button(page, 'Submit Agent').click();
  await expect(toastWith(page, 'There was a problem submitting your agent')).toBeVisible();
  await expect(page.getByLabel('Agent Name')).toHaveValue('Quill');

  await stopClock(page);
  await button(page, 'Submit Agent').click();
  await expect(page.getByText('Taking you to the directory')).toBeVisible();
  await page.getByLabel('Your private link').focus();
  await expect(page.getByText('Taking you to the directory')).toBeHidden();
  await page.clock.runFor(10_000);
  await page.clock.resume();
  await expect(page.getByRole('link', { name: 'Browse All Agents' })).toBeVisible();
  await expect(page).toHaveURL('/submit-agent');

  await page.goto('/submit-agent');
  await page.getByLabel('Your Email').fill('ADA@example.com');
  await expect(page.getByText('Submission limit reached.')).toBeVisible();
  await expect(button(page, 'Submit Agent')).toBeDisabled();
});

test('Fill from URL appears once the owner allows it, and leaves typed text alone', async ({ page, site }) => {
  const product = await startSite({
    '/': '<title>Quill</title><meta name="description" content="Drafts letters from notes."><h1>Quill</h1>',
  });
  try {
    await site.restart({ OUTBOUND_ONLY: product.host });
    await page.goto('/submit-agent');
    await expect(button(page, 'Fill from URL')).toHaveCount(0);
    await page.request.post(printedSetupLink(site), { form: { ...OWNER, fetch_for_entries: 'on' } });

    await page.reload();
    await page.getByLabel('Agent Name').fill('My Quill');
    await page.getByLabel('Run URL').fill(product.url);
    await button(page, 'Fill from URL').click();
    await expect(page.getByLabel('Description')).toHaveValue('Drafts letters from notes.');
    await expect(page.getByLabel('Agent Name')).toHaveValue('My Quill');
  } finally {
    await product.close();
  }
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('an agent is previewed, submitted and corrected', async ({ page }) => {
    await page.goto('/submit-agent');
    await fillEntry(page);
    await page.getByLabel('Image URL').fill('ftp://quill.example/logo.png');
    await button(page, 'Preview Agent').click();
    await expect(page.getByText('Subscription: Freemium')).toBeVisible();
    await button(page, 'Submit Agent').click();
    await expect(page.getByRole('alert')).toContainText('Image URL must be a full address');
    await page.getByLabel('Image URL').clear();
    await button(page, 'Submit Agent').click();

    await expect(page).toHaveURL(/\/maker\/[\w-]{43}\?submitted$/);
    await expect(page.getByText("we couldn't send a confirmation email")).toBeVisible();
    await page.getByLabel('Agent Name').fill('Quill Pro');
    await button(page, 'Save changes').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Quill Pro');
  });

  test('a message and a subscription each end on a page that shows the result', async ({ page }) => {
    await page.goto('/contact');
    await page.getByLabel('Name').fill('Ada');
    await page.getByLabel('Email').fill(MAKER);
    await page.getByLabel('Message').fill('Hello');
    await button(page, 'Send Message').click();
    await expect(page).toHaveURL('/contact?sent');
    await expect(page.getByText("We've received your message")).toBeVisible();

    await page.goto('/newsletter');
    await page.getByLabel('Email address').fill(MAKER);
    await button(page, 'Subscribe').click();
    await expect(page.getByText('This site cannot send mail at the moment.')).toBeVisible();
  });
});
