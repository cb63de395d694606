import { expect, expectAccessible, submitForPrivateLink, test, toastWith } from '../support/browser';
import { signIn } from '../support/sign-in';

test.use({ siteEnv: { STARTER_CATALOGUE: 'off' } });

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const clash = (page) => page.getByRole('alert').filter({ hasText: /changed (while you were|after you opened)/ });
const agentNamed = async (page, name) =>
  (await (await page.request.get(`/api/v1/admin/agents?q=${name}`)).json()).items[0];

/** What a colleague or a maker does meanwhile. */
async function change(page, name, data) {
  const { id } = await agentNamed(page, name);
  expect((await page.request.patch(`/api/v1/admin/agents/${id}`, { data })).status()).toBe(200);
}

test('the queue decides only what was read', async ({ page, site }) => {
  const names = ['Alpha', 'Beta', 'Gamma', 'Delta', 'Epsilon', 'Zeta'];
  await site.addAgents(
    names.map((name, n) => ({
      name,
      status: 'pending',
      description: 'As read.',
      created_at: new Date(Date.UTC(2026, 0, 9 - n)).toISOString(),
    })),
  );
  await signIn(page, site);
  await page.goto('/admin/review');
  const preview = page.getByRole('region', { name: 'Preview' });
  const heading = preview.getByRole('heading', { level: 2 });
  const statusOf = async (name) => (await agentNamed(page, name)).status;

  await test.step('a second click or key press does not reach the next entry', async () => {
    for (const name of ['Delta', 'Epsilon']) await page.getByLabel(`Select ${name}`).check();
    await change(page, 'Delta', { description: 'Unread.' });
    // The clock stands still, so the two clicks are close together however slow the machine is.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await button(preview, 'Approve').click();
    await expect(heading).toHaveText('Beta');
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    await page.clock.runFor(250);
    await button(preview, 'Approve').click({ force: true });
    await page.keyboard.press('a');
    await page.clock.resume();
  });

  await test.step('a ticked entry that changed is skipped, and shows how', async () => {
    await button(page, 'Approve selected').click();
    await expect(toastWith(page, '1 agent approved')).toContainText('Delta (This entry changed after you opened it');
    expect(await Promise.all(['Beta', 'Delta', 'Epsilon'].map(statusOf))).toEqual(['pending', 'pending', 'approved']);
    await page.getByRole('link', { name: /^Delta.*Changed/ }).click();
    await expect(preview.locator('ins')).toHaveText('Unread.');
    await expectAccessible(page);
  });

  await test.step('a rejection of changed text keeps its reason, which may begin with a digit', async () => {
    await button(preview, 'Reject').click();
    await change(page, 'Delta', { description: 'Mended.' });
    await page.keyboard.type('2 links are broken\n');
    await expect(page.getByRole('dialog').locator('ins')).toHaveText('Mended.');
    await expect(page.getByLabel('Reason')).toHaveValue('2 links are broken');
    expect(await statusOf('Delta')).toBe('pending');
    await button(page.getByRole('dialog'), 'Reject').click();
    await expect(toastWith(page, 'Agent has been rejected')).toBeVisible();
    expect((await agentNamed(page, 'Delta')).rejection_reason).toBe('2 links are broken');
  });
});

test('the dashboard, the health page and a merge decide only what was shown', async ({ page, site }) => {
  await site.addAgents([
    { name: 'Alpha', status: 'pending', description: 'As read.' },
    { name: 'Beta', status: 'pending', description: 'As read.' },
    { name: 'Quill', slug: 'first' },
    { name: 'Quill', slug: 'twin', run_url: 'https://twin.example' },
  ]);
  await signIn(page, site);
  const refusal = toastWith(page, 'This entry changed after you opened it');

  await test.step('the dashboard', async () => {
    await page.goto('/admin/dashboard');
    await change(page, 'Alpha', { description: 'Unread.' });
    await button(page, 'Approve Alpha').click();
    await expect(refusal).toBeVisible();
    await expect(page.getByRole('listitem').filter({ has: button(page, 'Approve Alpha') })).toContainText('Unread.');
    await expect(button(page, 'Approve Alpha')).toBeEnabled();

    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await button(page, 'Approve Alpha').click();
    await expect(button(page, 'Approve Alpha')).toBeHidden();
    await page.clock.runFor(250);
    await expect(button(page, 'Approve Beta')).toBeDisabled();
    await page.clock.resume();
    await expect(button(page, 'Approve Beta')).toBeEnabled();
  });

  await test.step('the health page', async () => {
    const { id } = await agentNamed(page, 'first');
    const overrule = (health) => page.request.post('/admin/health', { form: { intent: 'overrule', id, health } });
    await overrule('down');
    await page.goto('/admin/health?view=overruled');
    await overrule('taken_over');
    await button(page, 'Mark as OK').click();
    await expect(refusal).toBeVisible();
    await expect(page.getByText('An administrator marked it as taken over.')).toBeVisible();
    await button(page, 'Mark as OK').click();
    await expect(toastWith(page, 'Marked as OK')).toBeVisible();
    await page.goto(`/admin/agents/${id}`);
  });

  await test.step('a merge', async () => {
    await change(page, 'twin', { description: 'An hour of work.' });
    for (const outcome of [refusal, toastWith(page, 'Merged “Quill”')]) {
      await button(page, 'Merge it into this one').click();
      await button(page, 'Merge').click();
      await expect(outcome).toBeVisible();
    }
  });
});

test('an editor and a maker keep their text and see what somebody else did', async ({ page, site }) => {
  await signIn(page, site);
  await page.goto('/submit-agent');
  await page.getByLabel('Agent Name').fill('Quill');
  await page.getByLabel('Description').fill('Drafts letters.');
  await page.getByLabel('Run URL').fill('https://quill.example');
  await page.getByLabel('Subscription Plan').selectOption('Free');
  await page.getByLabel('Your Email').fill('maker@example.com');
  const privateLink = await submitForPrivateLink(page);
  const description = page.getByLabel('Description');

  async function overwriteKnowingly(mine, theirs) {
    await description.fill(mine);
    await change(page, 'Quill', { description: theirs });
    await button(page, 'Save changes').click();
    await expect(clash(page).locator('ins')).toHaveText(theirs);
    await expect(description).toHaveValue(mine);
    await expectAccessible(page);
    expect((await agentNamed(page, 'Quill')).description).toBe(theirs);
    await button(page, 'Save changes').click();
    await expect.poll(async () => (await agentNamed(page, 'Quill')).description).toBe(mine);
  }

  await test.step('the maker', async () => {
    await page.goto(privateLink);
    await change(page, 'Quill', { description: 'Rewritten.' });
    await page.getByLabel('Agent Name').fill('Quill Pro');
    await button(page, 'Save changes').click();
    await expect(description).toHaveValue('Rewritten.');
    expect(await agentNamed(page, 'Quill')).toMatchObject({ name: 'Quill Pro', description: 'Rewritten.' });
    await overwriteKnowingly('By the maker.', 'By an editor.');
  });

  await test.step('the editor', async () => {
    await page.goto(`/admin/agents/${(await agentNamed(page, 'Quill')).id}`);
    await overwriteKnowingly('By me.', 'By a colleague.');
    // Until the page has reloaded after its save, it could still pick up the rejection.
    await expect(page.getByText('Not saved yet')).toBeHidden();
    await expect(button(page, 'Publish')).toBeEnabled();
    await change(page, 'Quill', { status: 'rejected', rejection_reason: 'Spam' });
    await button(page, 'Publish').click();
    await expect(clash(page).locator('ins')).toHaveText(['rejected', 'Spam']);
    await button(page, 'Publish').click();
    await expect(toastWith(page, 'Agent has been approved')).toBeVisible();
  });

  await test.step('the longest text still fits, and an archived listing says so', async () => {
    await change(page, 'Quill', { archived: true, description: '旧'.repeat(5000) });
    await page.goto(privateLink);
    await expect(page.getByText('This agent is archived')).toBeVisible();
    await expect(page.getByText('This agent is published')).toBeHidden();
    await description.fill('新'.repeat(5000));
    await button(page, 'Send correction').click();
    await expect(toastWith(page, 'Correction received')).toBeVisible();
  });
});

test('two writers of a post or a page do not overwrite each other', async ({ page, site }) => {
  await signIn(page, site);
  const text = page.getByLabel('Text', { exact: true });
  const colleagueSaves = (form) => page.request.post(page.url(), { form: { intent: 'save', ...form } });

  await page.goto('/admin/posts/new');
  await page.getByLabel('Title').fill('Untitled');
  await text.fill('A secret.');
  await button(page, 'Save Draft').click();
  await expect(page.getByRole('heading', { name: 'Edit Post' })).toBeVisible();
  await colleagueSaves({ body: 'By a colleague.' });
  await page.getByLabel('Title').fill('Prices');
  await page.getByLabel('Status').selectOption('published');
  await button(page, 'Publish').click();
  await expect(clash(page).locator('ins')).toHaveText('By a colleague.');
  await expect(text).toHaveValue('By a colleague.');
  await button(page, 'Publish').click();
  await expect(page.getByRole('link', { name: 'View', exact: true })).toHaveAttribute('href', '/blog/prices');
  expect(await (await page.request.get('/blog')).text()).not.toContain('A secret.');

  await page.goto('/admin/pages/terms');
  await text.fill('My terms.');
  await colleagueSaves({ body: 'Their terms.' });
  await button(page, 'Save Page').click();
  await expect(clash(page)).toContainText('Their terms.');
  await expect(text).toHaveValue('My terms.');
  await button(page, 'Save Page').click();
  await expect(toastWith(page, 'Page saved')).toBeVisible();
  expect(await (await page.request.get('/terms')).text()).toContain('My terms.');
});

test('what is typed while a save is under way stays, and is no clash with that save', async ({ page, site }) => {
  await signIn(page, site);
  await page.goto('/admin/pages/terms');
  const text = page.getByLabel('Text', { exact: true });
  const save = button(page, 'Save Page');
  let moment = '';
  await page.route('**/terms.data*', async (route) => {
    if (route.request().method() === moment) await text.fill(`Typed during the ${moment}.`);
    await route.continue();
  });
  /** Types before the page has had time to show that it is saving. */
  const saveAndType = async () =>
    text.evaluate(
      (field, saveButton) => {
        saveButton.click();
        field.select();
        document.execCommand('insertText', false, 'Typed during the click.');
      },
      await save.elementHandle(),
    );

  for (const during of ['click', 'POST', 'GET']) {
    moment = during;
    await text.fill(`Saved before the ${during}.`);
    await (during === 'click' ? saveAndType() : save.click());
    await expectSaved(`Saved before the ${during}.`);
    await expect(text).toHaveValue(`Typed during the ${during}.`);

    moment = '';
    await save.click();
    await expectSaved(`Typed during the ${during}.`);
  }

  /** The form posts the stored text that it last saw, so that field tells when it has taken in the save. */
  async function expectSaved(body) {
    await expect(page.locator('input[name=shown]')).toHaveValue(new RegExp(body));
    await expect(save).toBeEnabled();
    expect(await (await page.request.get('/terms')).text()).toContain(body);
  }
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a form sent after the session ended is sent again by a reload', async ({ page, context, site }) => {
    await signIn(page, site);
    await page.goto('/admin/pages/terms');
    await page.getByLabel('Text', { exact: true }).fill('An hour of work');
    await context.clearCookies();
    await button(page, 'Save Page').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your session has ended');

    await signIn(page, site);
    await page.reload();
    expect(await (await page.request.get('/terms')).text()).toContain('An hour of work');
  });

  test('a clash keeps the text too', async ({ page, site }) => {
    await site.addAgents([{ name: 'Quill', description: 'Drafts letters.' }]);
    await signIn(page, site);
    await page.goto(`/admin/agents/${(await agentNamed(page, 'Quill')).id}`);
    await page.getByLabel('Description').fill('Mine.');
    await change(page, 'Quill', { description: 'Theirs.', role: 'Scribe' });
    await button(page, 'Save changes').click();
    await expect(clash(page).locator('ins')).toHaveText(['Scribe', 'Theirs.']);
    await button(page, 'Save changes').click();
    await expect.poll(() => agentNamed(page, 'Quill')).toMatchObject({ description: 'Mine.', role: 'Scribe' });
  });
});
