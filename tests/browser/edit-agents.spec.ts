import sharp from 'sharp';
import { expect, expectAccessible, test, toastWith } from '../support/browser';
import { startSite } from '../support/local-site';
import { signIn } from '../support/sign-in';

const stored = async (page) => (await (await page.request.get('/api/v1/admin/agents')).json()).items;
const button = (page, name) => page.getByRole('button', { name, exact: true });
const rows = (page, name) => page.getByRole('list', { name, exact: true }).getByRole('listitem');

test.describe('on an empty site', () => {
  test.use({ siteEnv: { STARTER_CATALOGUE: 'off' } });

  test('the editor saves what was changed and nothing else @postgres', async ({ page, site }) => {
    const receipt = { origin: 'page', source_url: 'https://scout.example', checked_at: '2026-01-01T00:00:00.000Z' };
    const facts = {
      licence: { value: 'MIT', quote: 'Released under the MIT licence', ...receipt },
      starting_price: { value: '$5', quote: 'Plans start at $5 a seat', ...receipt },
    };
    await site.addAgents([{ id: 'one', slug: 'scout', name: 'Scout', facts, review_notes: {} }, { name: 'Ranger' }]);
    await signIn(page, site);
    await page.goto('/admin/agents');
    await page.getByRole('link', { name: /^Scout/ }).click();
    await expect(page.getByText('Released under the MIT licence')).toBeVisible();
    await expectAccessible(page);

    await page.request.patch('/api/v1/admin/agents/one', { data: { role: 'Set by a colleague' } });
    await page.getByLabel('Starting price').fill('$9');
    await page.getByLabel('Self-hosted').selectOption('No');
    await page.getByLabel('Slug').fill('ranger');
    const buffer = await sharp({ create: { width: 600, height: 600, channels: 3, background: 'teal' } })
      .png()
      .toBuffer();
    await page.getByLabel('Or upload an image').setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
    await button(page, 'Save changes').click();
    await expect(page.getByRole('alert')).toContainText('The slug “ranger” belongs to Ranger');
    await page.getByLabel('Slug').fill('pathfinder');
    await button(page, 'Save changes').click();
    await expect(toastWith(page, 'Changes saved')).toBeVisible();

    const agent = await (await page.request.get('/api/v1/agents/scout')).json();
    expect(agent).toMatchObject({ slug: 'pathfinder', role: 'Set by a colleague' });
    expect(agent.facts).toMatchObject({
      licence: facts.licence,
      starting_price: { value: '$9', origin: 'editor', quote: null },
      self_hosted: { value: false },
    });
    expect((await page.request.get(agent.image_path)).headers()['content-type']).toBe('image/webp');
    await button(page, 'Unpublish').click();
    await expect(toastWith(page, 'Unpublished')).toBeVisible();
    expect((await page.request.get('/api/v1/agents/pathfinder')).status()).toBe(404);
  });

  test('an agent is added by hand, takes in its duplicate, is deleted, and comes back from the bin', async ({
    page,
    site,
  }) => {
    await site.addAgents([{ name: 'Auto-GPT', upvotes: 7 }]);
    await signIn(page, site);
    await page.goto('/admin/agents/new');
    await page.getByLabel('Name', { exact: true }).fill('AutoGPT');
    await page.getByRole('link', { name: 'Tags' }).click();
    await button(page, 'Keep editing').click();
    await button(page, 'Publish').click();
    await expect(page.getByRole('alert')).toContainText('Cannot approve agent: Missing run URL');
    await expectAccessible(page);
    await page.getByLabel('Run URL').fill('https://autogpt.example');
    await button(page, 'Publish').click();

    await button(page, 'Merge it into this one').click();
    await expect(page.getByRole('dialog')).toContainText('Moves to “AutoGPT”7 votes');
    await button(page, 'Merge').click();
    await expect(toastWith(page, 'Merged “Auto-GPT” into “AutoGPT”')).toBeVisible();
    expect(await (await page.request.get('/api/v1/agents/auto-gpt')).json()).toMatchObject({
      slug: 'autogpt',
      upvotes: 7,
    });

    await button(page, 'Delete').click();
    await expect(page.getByRole('dialog')).toContainText('Goes to the bin1 published agent');
    await expectAccessible(page);
    await button(page, 'Delete agent').click();
    await expect(page.getByRole('heading', { name: 'There are no agents yet' })).toBeVisible();

    await page.getByRole('link', { name: 'Bin', exact: true }).click();
    const deleted = rows(page, 'Deletions').filter({ hasText: 'The agent “AutoGPT”' });
    await expect(deleted).toBeVisible();
    await expectAccessible(page);
    await button(deleted, 'Restore').click();
    await expect(toastWith(page, 'Restored 1 item')).toBeVisible();
    expect(await (await page.request.get('/api/v1/agents/auto-gpt')).json()).toMatchObject({ upvotes: 7 });
    await expect(deleted).toBeHidden();
    await button(page, 'Delete for good').click();
    await button(page.getByRole('dialog'), 'Delete for good').click();
    await expect(page.getByRole('heading', { name: 'The bin is empty' })).toBeVisible();
  });

  test('a new agent is filled from its own page, and then checked', async ({ page, site }) => {
    const about =
      'Quill drafts letters, replies and memos in your own voice, and files them where your team can find them.';
    const product = await startSite({
      '/': `<title>Quill</title><meta name="description" content="${about}"><h1>Quill</h1><p>${about.repeat(5)}</p>`,
    });
    try {
      await site.restart({ OUTBOUND_ONLY: product.host });
      await signIn(page, site);
      await page.goto('/admin/agents/new');
      await page.getByLabel('Run URL').fill(product.url);
      await page.getByLabel('Role').fill('Letter writer');
      await button(page, 'Fill from URL').click();
      await expect(page.getByLabel('Description')).toHaveValue(about);
      await button(page, 'Publish').click();

      await button(page, 'Check now').click();
      await expect(page.getByRole('main')).toContainText('The page is still about this product.');
      expect(await stored(page)).toMatchObject([{ name: 'Quill', role: 'Letter writer', health: 'ok' }]);
      await button(page, 'Have the reader fill in facts').click();
      await expect(toastWith(page, 'API Key Not Configured')).toBeVisible();
    } finally {
      await product.close();
    }
  });

  test('two tags become one', async ({ page, site }) => {
    await site.addAgents([
      { name: 'A', tags: ['Coding'] },
      { name: 'B', tags: ['Programming'] },
    ]);
    await signIn(page, site);
    await page.goto('/admin/tags');
    await expectAccessible(page);
    await button(page, 'Rename or merge Programming').click();
    await page.getByLabel('New name').fill('coding');
    await button(page, 'Save').click();
    await expect(toastWith(page, 'Merged into “Coding”')).toBeVisible();
    await expect(page.getByRole('row')).toHaveText([/Tag/, /Coding2/]);
    await page.getByRole('link', { name: 'Coding', exact: true }).click();
    await expect(rows(page, 'Agents')).toHaveCount(2);
  });

  test('a comment with a link is held, released, hidden and deleted', async ({ page, site }) => {
    await site.addAgents([{ name: 'Scout' }]);
    await signIn(page, site);
    await page.goto('/admin/comments');
    await page.getByLabel('Hold new comments that contain links').check();
    await expect(toastWith(page, 'will wait for you')).toBeVisible();
    const comments = '/api/v1/agents/scout/comments';
    const published = async () => (await (await page.request.get(comments)).json()).items.length;
    await page.request.post(comments, { data: { user_name: 'Ann', content: 'See https://guide.example <b>now</b>' } });

    await page.getByRole('link', { name: /^Held/ }).click();
    await expect(rows(page, 'Comments')).toContainText('<b>now</b>');
    await expectAccessible(page);
    expect(await published()).toBe(0);
    await button(page, 'Release').click();
    await expect(toastWith(page, '1 comment published')).toBeVisible();
    expect(await published()).toBe(1);

    await page.getByRole('link', { name: 'Visible' }).click();
    await expect(page).toHaveURL(/state=visible/);
    await button(page, 'Hide').click();
    await expect(page.getByRole('heading', { name: 'No comments here' })).toBeVisible();
    expect(await published()).toBe(0);
    await page.goto('/admin/comments');
    await button(page, 'Delete').click();
    await button(page, 'Move to bin').click();
    await expect(page.getByRole('heading', { name: 'Nobody has commented yet' })).toBeVisible();
  });
});

test('all agents are searched, picked in bulk, and rid of the starter catalogue', async ({ page, site }) => {
  await site.addAgents([{ name: 'Ours One' }, { name: 'Ours Two' }]);
  await signIn(page, site);
  await page.goto('/admin/agents');
  await expect(rows(page, 'Agents')).toHaveCount(50);
  await expectAccessible(page);
  await page.getByRole('searchbox').fill('ours ');
  await page.keyboard.press('Enter');
  await page.getByLabel('Editor’s pick').selectOption('Not picked');
  await expect(page).toHaveURL(/q=ours.*editors_pick=false/);
  await page.getByLabel('Select Ours One').check();
  await button(page, 'Pick').click();
  await expect(toastWith(page, '1 agent picked')).toBeVisible();
  await expect(page.getByLabel('Select Ours One')).toHaveCount(0);

  await button(page, 'Remove starter catalogue').click();
  await expect(page.getByRole('dialog')).toContainText(/\d+ published agents/);
  await button(page, 'Delete them').click();
  await expect(toastWith(page, 'starter agents')).toBeVisible();
  expect((await stored(page)).map(({ name }) => name).sort()).toEqual(['Ours One', 'Ours Two']);
});
