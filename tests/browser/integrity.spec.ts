import { expect, expectAccessible, test } from '../support/browser';
import { signIn } from '../support/sign-in';

test('a browser proves its vote unseen, and the owner restores a held flood and undoes that', async ({
  page,
  site,
}) => {
  const agent = async (slug) => (await page.request.get(`/api/v1/agents/${slug}`)).json();
  await page.goto('/agents/aider');
  // A vote waits only a second for its proof. Solving takes a random time, and its end shows nowhere on the page.
  await page.evaluate(() => {
    const { stringify } = JSON;
    JSON.stringify = (value, ...rest) => {
      if (value?.solution) window.hasProof = true;
      return stringify(value, ...rest);
    };
  });
  const solver = page.waitForResponse(/solve-challenge/);
  await page.getByRole('button', { name: /^Upvote \d/ }).hover();
  await solver;
  await page.waitForFunction(() => window.hasProof);

  await page.getByLabel('Your comment').fill('Works well');
  await page.getByLabel('Your name').fill('Ann');
  await expect(page.getByRole('region', { name: 'Comments' }).locator('[name=proof]')).toHaveValue(/derivedKey/);
  await page.getByRole('button', { name: 'Post Comment' }).click();
  await expect(page.getByText('Comment added successfully')).toBeVisible();
  await page.getByRole('button', { name: /^Upvote \d/ }).click();
  await expect.poll(() => agent('aider')).toMatchObject({ upvotes: 1, score: 1.2 });

  const flood = { method: 'PUT', body: '{"vote":"upvote"}', headers: { 'content-type': 'application/json' } };
  for (let turn = 0; turn < 12; turn++) await fetch(`${site.url}/api/v1/agents/aider/vote`, flood);
  await signIn(page, site);
  await page.goto('/admin/integrity');
  await expect(page.getByText('12 upvotes · 1 network · 0 with a proof of work')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Restore' }).click();
  await expect.poll(() => agent('aider')).toMatchObject({ upvotes: 13 });
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => agent('aider')).toMatchObject({ upvotes: 1 });

  await page.goto('/ranking');
  await expect(page.getByRole('heading', { name: 'What a vote weighs' })).toBeVisible();
  await expectAccessible(page);
});
