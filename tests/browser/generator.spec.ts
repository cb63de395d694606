import { HOUR, MINUTE } from '../../src/shared/lib/time';
import {
  AI_KEY,
  aiError,
  drafting,
  honestDraft,
  json,
  judging,
  productPages,
  startAi,
  trustingAnswer,
} from '../support/ai-server';
import { test as base, expect, expectAccessible, toastWith } from '../support/browser';
import { startSite } from '../support/local-site';
import { signIn } from '../support/sign-in';
import { clockAhead } from '../support/site';

const PRODUCTS = ['Quill', 'Heron', 'Sable', 'Tern', 'Wren'];
const SCHEDULE_MS = 4 * HOUR;
const LONGER_THAN_A_TEST_MS = 10 * MINUTE;

/** A provider whose model adds one invention to each draft, and a web of products that a GitHub search lists. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  outside: async ({}, use) => {
    const invention = { value: true, quote: 'It is completely open source.' };
    const ai = await startAi(
      drafting((pages) => ({ ...honestDraft(pages), facts: { ...honestDraft(pages).facts, open_source: invention } })),
    );
    const web = await startSite(Object.assign({}, ...PRODUCTS.map((name) => productPages(name))));
    const items = PRODUCTS.map((name) => ({ html_url: `${web.url}/${name.toLowerCase()}/` }));
    web.pages['/search/repositories'] = json({ total_count: items.length, items });
    await use({ ai, web });
    await Promise.all([ai.close(), web.close()]);
  },
  /** Saving a key turns on the schedule. Where that would fire during the test, the site's clock starts past it. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  aheadMs: ({}, use) =>
    use(SCHEDULE_MS - (Date.now() % SCHEDULE_MS) < LONGER_THAN_A_TEST_MS ? LONGER_THAN_A_TEST_MS : 0),
  siteEnv: ({ outside: { ai, web }, aheadMs }, use) =>
    use({
      STARTER_CATALOGUE: 'off',
      OUTBOUND_ONLY: `${ai.host},${web.host}`,
      ...(aheadMs > 0 && clockAhead(aheadMs)),
    }),
});

async function saveKey(page, ai) {
  await page.goto('/admin/settings');
  await page.getByLabel('API key').fill(AI_KEY);
  await page.getByLabel('Base URL').fill(ai.baseUrl);
  await page.getByRole('button', { name: 'Save OpenAI Settings' }).click();
  await expect(toastWith(page, 'OpenAI settings saved successfully!')).toBeVisible();
}

test('the button, the command and the schedule each draft agents with receipts, which the owner approves @postgres', async ({
  page,
  site,
  aheadMs,
  outside: { ai, web },
}) => {
  test.slow();
  await signIn(page, site);
  await saveKey(page, ai);
  await expect(page.getByLabel('API key')).toHaveValue('');
  await expect(page.getByText('A key ending in WXYZ is stored')).toBeVisible();
  ai.models[0].shutdown_date = '2099-01-14';
  await page.getByRole('button', { name: 'Test connection' }).click();
  await expect(page.getByText('will shut down “gpt-4o” on 2099-01-14')).toBeVisible();
  await expectAccessible(page);

  await page.goto('/admin/settings/sources');
  await page.getByRole('group', { name: 'GitHub' }).getByLabel('Address').fill(web.url);
  for (const name of ['Show HN', 'Hugging Face Spaces']) await page.getByRole('checkbox', { name }).uncheck();
  await page.getByRole('button', { name: 'Save Sources' }).click();
  await expect(toastWith(page, 'Sources saved')).toBeVisible();
  await expectAccessible(page);

  await page.goto('/admin/generator');
  const { reply } = ai;
  const watched = new Promise((release) => {
    ai.release = release;
  });
  ai.reply = (request) => watched.then(() => reply(request));
  await page.getByRole('button', { name: 'Generate Now' }).click();
  await expect(page.getByRole('status').filter({ hasText: 'Drafting Quill' })).toBeVisible({ timeout: 20_000 });
  ai.release();
  await expect(toastWith(page, 'Generated 2 agent(s) successfully')).toBeVisible({ timeout: 20_000 });
  await expect(page.getByText('Active', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: /Generated 2 agents/ }).click();
  await expect(page.getByText('2 facts kept with a quote, 0 doubted, 1 dropped.')).toHaveCount(2);
  await expectAccessible(page);

  expect(await site.json(['generate', '--count', '1'])).toMatchObject({
    status: 'success',
    generated_count: 1,
    errors: [],
    agents: [{ name: 'Sable', status: 'pending', source: 'auto' }],
  });

  // This page refreshes itself, and would report the restart as a lost connection.
  await page.goto('about:blank');
  await site.restartLater(aheadMs + SCHEDULE_MS);
  await page.context().clearCookies();
  await signIn(page, site);
  const pending = async () => (await (await page.request.get('/api/v1/admin/agents?status=pending')).json()).total;
  await expect.poll(pending, { timeout: 30_000 }).toBe(5);

  await page.goto('/admin/review');
  await expect(page.getByText('Plans start at $20 a month.')).toBeVisible();
  await expect(page.getByText('The quote is not in the visible text of the page')).toBeVisible();
  for (let left = 4; left >= 0; left--) {
    await page.getByRole('button', { name: 'Approve', exact: true }).click();
    await expect.poll(pending).toBe(left);
    // The page may not yet have drawn itself as busy, and ignores a click until the decided row has gone.
    await expect(page.getByRole('list', { name: 'Waiting for review' }).getByRole('listitem')).toHaveCount(left);
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  }
  const published = await (await page.request.get('/api/v1/agents/wren')).json();
  expect(Object.keys(published.facts).sort()).toEqual(['starting_price', 'trains_on_user_data']);
  expect(published.facts.starting_price).toMatchObject({ value: '$20/month', source_url: `${web.url}/wren/pricing` });
  expect(JSON.stringify(site.printed())).not.toContain(AI_KEY);
});

test('a missing key and a spent quota are explained, a retry recovers, and the editor fills from a URL', async ({
  page,
  site,
  outside: { ai, web },
}) => {
  test.slow();
  await signIn(page, site);
  await page.goto('/trigger-generation');
  await expect(toastWith(page, 'Please configure your OpenAI API key in Admin Settings')).toBeVisible();
  await expect(page.getByRole('alert').filter({ hasText: 'API Key Not Configured' })).toBeVisible();
  await page.reload();
  await expect(toastWith(page, 'No run was started')).toBeVisible();
  await expectAccessible(page);
  expect(await site.run(['generate'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('API key is not configured'),
  });
  expect([...ai.requests, ...web.requests]).toEqual([]);

  await saveKey(page, ai);
  const { reply } = ai;
  ai.reply = () => aiError(429, { code: 'credit_balance_exhausted' });
  await page.goto('/admin/generator');
  await page.getByLabel('Product pages').fill(`${web.url}/tern/`);
  await page.getByRole('button', { name: 'Draft these' }).click();
  await expect(page.getByRole('alert').filter({ hasText: 'quota or credit is spent' })).toBeVisible({
    timeout: 20_000,
  });

  ai.reply = reply;
  await page.goto('/admin/generator');
  await page.getByRole('button', { name: 'Retry Failed Run' }).click();
  await expect(toastWith(page, 'Generated 1 agent(s) successfully')).toBeVisible({ timeout: 20_000 });

  await page.goto('/admin/agents/new');
  await page.getByLabel('Run URL').fill(`${web.url}/heron/`);
  await page.getByRole('button', { name: 'Fill from URL' }).click();
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Heron');
  await page.getByLabel('Name', { exact: true }).press('Enter');
  await page.waitForURL((url) => !url.pathname.endsWith('/new'));
  const { items } = await (await page.request.get('/api/v1/admin/agents')).json();
  expect(items.find(({ name }) => name === 'Heron').facts.starting_price).toMatchObject({
    origin: 'page',
    quote: 'Plans start at $20 a month.',
  });
});

test('a doubted fact starts unticked, and is published only where the reviewer ticks it', async ({
  page,
  site,
  outside: { ai, web },
}) => {
  ai.judge = judging((question) => ('dearer_plan' in question.answers ? 'dearer_plan' : trustingAnswer(question)));
  await signIn(page, site);
  await saveKey(page, ai);
  await site.json(['generate', '--url', `${web.url}/quill/`, '--url', `${web.url}/heron/`]);

  await page.goto('/admin/review');
  await expect(page.getByText('1 doubted fact')).toHaveCount(2);
  await expect(page.getByText('On a second reading: the price of a dearer plan, while Heron')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Starting price: $20/month', checked: false }).click();
  await expectAccessible(page);
  await page.keyboard.press('Shift+X');
  await page.keyboard.press('Shift+A');

  const facts = async (slug) => (await (await page.request.get(`/api/v1/agents/${slug}`)).json()).facts;
  await expect.poll(() => facts('heron')).toHaveProperty('starting_price.quote', 'Plans start at $20 a month.');
  expect(Object.keys(await facts('quill'))).toEqual(['trains_on_user_data']);
});
