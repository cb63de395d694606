import { expect, expectAccessible, submitForPrivateLink, test, toastWith } from '../support/browser';
import { signIn } from '../support/sign-in';

test.use({ siteEnv: { STARTER_CATALOGUE: 'off' } });

/** Pending entries, which the queue shows in the order given. */
const pending = (entries) =>
  entries.map((entry, index) => ({
    status: 'pending',
    description: 'Does a job well.',
    created_at: new Date(Date.UTC(2026, 0, 1) - index * 1000).toISOString(),
    ...(typeof entry === 'string' ? { name: entry } : entry),
  }));

const preview = (page) => page.getByRole('region', { name: 'Preview' });
const rows = (page) => page.getByRole('list', { name: 'Waiting for review' }).getByRole('listitem');
const agentsWith = async (page, status) =>
  (await (await page.request.get(`/api/v1/admin/agents?status=${status}`)).json()).items;

async function expectShown(page, name) {
  await expect(preview(page).getByRole('heading', { level: 2 })).toHaveText(name);
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await expect(preview(page).locator('[aria-disabled=true]')).toHaveCount(0);
}

/** Returns the maker's private link. */
async function submitQuill(page, site) {
  await signIn(page, site);
  await page.goto('/submit-agent');
  await page.getByLabel('Agent Name').fill('Quill');
  await page.getByLabel('Description').fill('Drafts short letters.');
  await page.getByLabel('Run URL').fill('https://quill.example');
  await page.getByLabel('Subscription Plan').selectOption('Free');
  await page.getByLabel('Your Email').fill('maker@example.com');
  return submitForPrivateLink(page);
}

test('keys move through the queue, decide, and undo @postgres', async ({ page, site }) => {
  const facts = {
    starting_price: {
      value: '$20/month',
      origin: 'page',
      quote: 'Pro is $20/month',
      source_url: 'https://alpha.example/pricing',
      checked_at: '2026-01-01T00:00:00.000Z',
    },
  };
  const review_notes = {
    warnings: ['The page lacks the number 14.'],
    dropped: [{ name: 'licence', claimed: 'MIT', quote: 'MIT licensed', reason: 'The quote is not on the page.' }],
  };
  await site.addAgents(
    pending([{ id: 'alpha', slug: 'alpha', name: 'Alpha', facts, review_notes }, 'Beta', 'Gamma', 'Delta']),
  );
  await signIn(page, site);
  await page.goto('/admin/review');
  const fact = preview(page).getByRole('listitem').filter({ hasText: 'Starting price' });
  await expect(fact).toContainText('Pro is $20/month');
  await expect(fact.getByRole('link')).toHaveAttribute('href', 'https://alpha.example/pricing');
  await expect(preview(page)).toContainText(/The page lacks the number 14.*LicenceMITThe quote is not on the page/);
  await expectAccessible(page);

  for (const key of 'jjk') await page.keyboard.press(key);
  await expectShown(page, 'Beta');
  await page.keyboard.down('a');
  await expect(toastWith(page, 'Agent has been approved')).toContainText('Beta');
  await expectShown(page, 'Gamma');
  // The key is still held, and must not approve the next entry too.
  await page.keyboard.down('a');
  await page.keyboard.up('a');

  await page.keyboard.press('r');
  await expect(page.getByRole('dialog', { name: 'Reject “Gamma”' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('2');
  await page.keyboard.press('Enter');
  // Under the pointer, the toast stays until its Undo is wanted.
  await toastWith(page, 'Agent has been rejected').hover();
  await expectShown(page, 'Delta');
  expect(await agentsWith(page, 'approved')).toMatchObject([{ name: 'Beta' }]);
  expect(await agentsWith(page, 'rejected')).toMatchObject([
    { name: 'Gamma', rejection_reason: 'This agent is already listed.' },
  ]);

  await toastWith(page, 'Agent has been rejected').getByRole('button', { name: 'Undo' }).click();
  await expectShown(page, 'Gamma');
  await page.keyboard.press('u');
  await expectShown(page, 'Beta');
  expect(await agentsWith(page, 'pending')).toHaveLength(4);
});

test('a bulk approval names what it skipped, which is then edited in place and approved', async ({ page, site }) => {
  await site.addAgents(pending(['Alpha', { name: 'Nowhere', run_url: null }, 'Gamma']));
  await signIn(page, site);
  await page.goto('/admin/review');
  await page.getByLabel('Select all').check();
  await page.getByRole('button', { name: 'Approve selected' }).click();
  await expect(toastWith(page, '2 agents approved')).toContainText('Nowhere (Cannot approve agent: Missing run URL)');
  await expectShown(page, 'Nowhere');
  await page.keyboard.press('a');
  await expect(toastWith(page, 'Validation Error')).toContainText('Cannot approve agent: Missing run URL');

  await page.keyboard.press('e');
  await expect(page.getByLabel('Run URL')).toBeFocused();
  await page.keyboard.type('nowhere dot example\n');
  await expect(preview(page).getByRole('alert')).toContainText('The run URL must be a full address');
  await expect(page.getByLabel('Run URL')).toHaveValue('nowhere dot example');
  await expectAccessible(page);
  await page.getByLabel('Run URL').fill('https://nowhere.example');
  await page.keyboard.press('Enter');
  await expect(preview(page).getByRole('link', { name: 'nowhere.example' })).toBeVisible();
  await expectShown(page, 'Nowhere');
  await page.keyboard.press('a');
  await expect(page.getByRole('heading', { name: 'No entries are waiting' })).toBeVisible();
  expect(await agentsWith(page, 'approved')).toHaveLength(3);
});

test('a queue of a hundred is cleared by keyboard alone, singly and in bulk', async ({ page, site }) => {
  await site.addAgents(pending(Array.from({ length: 100 }, (_, n) => `Entry ${n}`)));
  await signIn(page, site);
  await page.goto('/admin/review');
  const count = async (status) =>
    (await (await page.request.get(`/api/v1/admin/agents?status=${status}&limit=100`)).json()).items.length;

  for (let next = 1; next <= 5; next++) {
    await page.keyboard.press('a');
    await expectShown(page, `Entry ${next}`);
  }
  for (const key of 'xjxjx') await page.keyboard.press(key);
  await page.keyboard.press('Shift+R');
  await expect(page.getByRole('dialog', { name: 'Reject 3 entries' })).toBeVisible();
  await expect(page.getByLabel('Reason')).toBeFocused();
  await page.keyboard.type('5\n');
  await expectShown(page, 'Entry 8');

  await page.keyboard.press('Shift+X');
  await expect(page.getByText('92 selected')).toBeVisible();
  await page.keyboard.press('Shift+A');
  await expect(toastWith(page, '92 agents approved')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'No entries are waiting' })).toBeVisible();
  expect([await count('approved'), await count('rejected')]).toEqual([97, 3]);

  await page.getByRole('main').getByRole('button', { name: 'Undo' }).press('Enter');
  await expect(rows(page)).toHaveCount(92);
});

test('a rejected maker reads why, corrects the entry and is published', async ({ page, site }) => {
  const privateLink = await submitQuill(page, site);
  await page.goto('/admin/review');
  await page.keyboard.press('r');
  await expect(page.getByLabel('Reason')).toBeFocused();
  await page.keyboard.type('4\n');
  await expect(toastWith(page, 'Agent has been rejected')).toBeVisible();

  await page.goto(privateLink);
  await expect(page.getByText('The description does not say plainly what it does.')).toBeVisible();
  await page.getByLabel('Description').fill('Drafts letters from your notes.');
  await page.getByRole('button', { name: 'Resubmit for review' }).click();
  await expect(page.getByText('Waiting for review')).toBeVisible();

  await page.goto('/admin/review');
  await page.keyboard.press('a');
  await expect(toastWith(page, 'Agent has been approved')).toBeVisible();
  await page.goto(privateLink);
  await page.getByRole('link', { name: 'View the listing' }).click();
  await expect(page.getByRole('region', { name: 'About' })).toContainText('Drafts letters from your notes.');
});

test('an entry that somebody else decided or changed meanwhile is not decided again', async ({ page, site }) => {
  await site.addAgents(pending(['Alpha', 'Beta']));
  await signIn(page, site);
  await page.goto('/admin/review');
  const [alpha, beta] = await agentsWith(page, 'pending');
  await page.request.patch(`/api/v1/admin/agents/${alpha.id}`, { data: { status: 'rejected' } });
  await page.keyboard.press('a');
  await expect(toastWith(page, 'This entry has already been rejected.')).toBeVisible();
  await expectShown(page, 'Beta');

  await page.request.patch(`/api/v1/admin/agents/${beta.id}`, { data: { name: 'Casino' } });
  await page.keyboard.press('a');
  await expect(toastWith(page, 'This entry changed after you opened it')).toBeVisible();
  await expectShown(page, 'Casino');
});

test('on a phone, a long queue opens one entry at a time, beside its duplicates', async ({ page, site }) => {
  await site.addAgents([
    { name: 'Scout Docs', run_url: 'https://docs.scout.dev' },
    { name: 'SCOUT', status: 'rejected' },
    ...pending([
      { name: 'Scout', run_url: 'https://scout.dev' },
      ...Array.from({ length: 120 }, (_, n) => `Entry ${n}`),
    ]),
  ]);
  await signIn(page, site);
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('/admin/review');
  await expect(page.getByText('100 of 121')).toBeVisible();
  await expect(rows(page).first()).toContainText('Rejected twin');
  await rows(page).first().getByRole('link').click();
  await expect(preview(page).getByRole('listitem')).toHaveText([/SCOUT.*Same name/, /Scout Docs.*Same site/]);

  await page.getByRole('button', { name: 'Back to the list' }).click();
  await rows(page).last().getByRole('link').click();
  await expect(preview(page).getByRole('heading', { name: 'Entry 98' })).toBeInViewport();
  await page.getByRole('button', { name: 'Approve', exact: true }).click();
  await expectShown(page, 'Entry 97');

  const oldest = (await (await page.request.get('/api/v1/admin/agents?q=entry-119')).json()).items[0];
  await page.goto(`/admin/review?id=${oldest.id}`);
  await expectShown(page, 'Entry 119');
});

test('a maker’s correction shows as a diff, and only its ticked part goes live', async ({ page, site }) => {
  const privateLink = await submitQuill(page, site);
  const [{ id }] = await agentsWith(page, 'pending');
  await page.request.patch(`/api/v1/admin/agents/${id}`, { data: { status: 'approved' } });

  await page.goto(privateLink);
  await page.getByLabel('Agent Name').fill('BEST Quill');
  await page.getByLabel('Description').fill('Drafts long letters.');
  await page.getByRole('button', { name: 'Send correction' }).click();
  await expect(toastWith(page, 'Correction received')).toBeVisible();

  await page.goto('/admin/review?view=changes');
  await expect(preview(page).locator('del')).toHaveText(['Quill', 'short']);
  await expect(preview(page).locator('ins')).toHaveText(['BEST Quill', 'long']);
  await expectAccessible(page);
  await preview(page).getByLabel('Name').uncheck();
  await page.keyboard.press('a');
  await expect(toastWith(page, 'Change has been accepted')).toBeVisible();
  expect(await agentsWith(page, 'approved')).toMatchObject([{ name: 'Quill', description: 'Drafts long letters.' }]);

  await page.keyboard.press('u');
  await expectShown(page, 'Quill');
  expect(await agentsWith(page, 'approved')).toMatchObject([{ description: 'Drafts short letters.' }]);
});
