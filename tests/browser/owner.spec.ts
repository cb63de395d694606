import { expect, expectAccessible, test, toastWith } from '../support/browser';
import { signIn } from '../support/sign-in';

test('the dashboard counts, approves, rejects and explains a refusal @postgres', async ({ page, site }) => {
  await site.addAgents([
    {
      name: 'Ready',
      status: 'pending',
      description: 'A description that runs on well past the sixty characters that the table shows.',
    },
    { name: 'Linkless', status: 'pending', run_url: null },
  ]);
  await signIn(page, site);
  await page.goto('/admin');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Admin Dashboard');
  await expect(page.getByRole('heading', { name: 'Set up your directory' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Newest agents' }).locator('tbody tr')).toHaveCount(10);
  await expect(
    page.getByRole('cell', { name: 'A description that runs on well past the sixty characters t…' }),
  ).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Approve Linkless' }).click();
  await expect(toastWith(page, 'Validation Error')).toContainText('Cannot approve agent: Missing run URL');
  await page.getByRole('button', { name: 'Reject Linkless' }).click();
  await expect(toastWith(page, 'Agent has been rejected')).toBeVisible();
  await page.getByRole('button', { name: 'Approve Ready' }).click();
  await expect(toastWith(page, 'Agent has been approved')).toBeVisible();
  await expect(page.locator('dl').first()).toHaveText(/Total\d+Approved\d+Pending0Rejected1/);
  await page.getByRole('button', { name: 'Hide' }).click();
  await expect(page.getByRole('heading', { name: 'Set up your directory' })).toBeHidden();

  await page.route(/reports\.data/, () => {});
  await page.getByRole('link', { name: 'Reports' }).click();
  await page.getByRole('button', { name: 'Sign out and clear stored data' }).click();
  await expect(page).toHaveURL(/\/admin\/login/);
});

test('affiliate links and sponsors are labelled, take effect and show in the reports @postgres', async ({
  page,
  site,
}) => {
  await signIn(page, site);
  await page.goto('/admin/settings/affiliate-links');
  const save = async (text) => {
    await page.getByLabel('Affiliate links (JSON)').fill(text);
    await page.getByRole('button', { name: 'Save Affiliate Links' }).click();
  };
  await save('[{"toolName": "Aider",]');
  await expect(page.getByRole('alert')).toContainText(/Invalid JSON format for affiliate links.*line 1, column 23/);
  await save(
    JSON.stringify(
      ['aider', 'Nobody'].map((toolName) => ({ toolName, affiliateUrl: 'https://partner.example/?id=7' })),
    ),
  );
  await expect(toastWith(page, 'Affiliate links saved successfully!')).toBeVisible();
  await expect(page.getByRole('row', { name: /Nobody/ })).toContainText('Matches no published agent');
  await expectAccessible(page);

  await page.goto('/admin/sponsors');
  await page.getByLabel('Agent', { exact: true }).fill('Cursor');
  await page.getByLabel('Category').fill('Coding');
  await page.getByRole('button', { name: 'Book Slot' }).click();
  await expect(page.getByRole('row', { name: /Cursor/ })).toContainText('Running');
  await expectAccessible(page);

  await page.goto('/category/coding');
  const sponsored = page.getByRole('complementary', { name: 'Sponsored' }).getByRole('link', { name: 'Visit: Cursor' });
  const affiliate = page.getByRole('link', { name: 'Try Agent: Aider' });
  await expect(page.getByRole('article').filter({ has: affiliate })).toContainText('Affiliate link');
  await expectAccessible(page);
  const locations = [];
  for (const link of [sponsored, affiliate]) {
    await expect(link).toHaveAttribute('rel', /sponsored/);
    locations.push((await page.request.get(await link.getAttribute('href'), { maxRedirects: 0 })).headers().location);
  }
  expect(locations[1]).toBe('https://partner.example/?id=7');

  await page.goto('/agents/aider');
  await page.goto('/agents');
  const reported = page.waitForResponse(/\/searches$/);
  await page.getByPlaceholder('Search for AI tools...').fill('=zzzzqqqq');
  await reported;
  const panel = (name) => page.locator('section', { has: page.getByRole('heading', { name }) });
  await expect(async () => {
    await page.goto('/admin/reports');
    await expect(panel('Searches that found nothing')).toContainText('=zzzzqqqq', { timeout: 500 });
  }).toPass();
  await expect(page.getByRole('figure').filter({ hasText: 'Outbound clicks' })).toContainText('Peak 2 on');
  await expect(panel('Top agents')).toContainText('Aider');
  await expect(panel('Affiliate clicks')).toContainText('Aider');
  await expect(panel('Sponsor clicks')).toContainText('Cursor');
  await expectAccessible(page);
  const csv = await page.request.get(
    await page.getByRole('link', { name: 'Download CSV: Top searches' }).getAttribute('href'),
  );
  expect(await csv.text()).toContain(`"'=zzzzqqqq",1`);
});
