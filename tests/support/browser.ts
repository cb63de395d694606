import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { startPostgres } from './postgres';
import { createSeededSite, createSiteOn } from './seeded-site';

export { expect };

/** Each test gets a running site of its own. An error in the console, or a request to another host, fails it. */
export const test = base.extend({
  database: ['sqlite', { option: true, scope: 'worker' }],
  /** More variables for the server: `test.use({ siteEnv: { STARTER_CATALOGUE: 'off' } })`. */
  siteEnv: [{}, { option: true }],
  /** Starts the site on an empty database, where other tests get a copy of what that leaves. */
  firstStart: [false, { option: true }],
  /** For a test that breaks the site on purpose, where a 502, a 503 or a lost connection is no surprise. */
  expectsOutage: [false, { option: true }],

  postgresUrl: [
    async ({ database }, use) => {
      const server = database === 'postgres' ? await startPostgres() : undefined;
      await use(server?.url);
      await server?.stop();
    },
    { scope: 'worker' },
  ],

  site: async ({ postgresUrl, siteEnv, firstStart }, use, testInfo) => {
    const site = await (firstStart ? createSiteOn : createSeededSite)(postgresUrl, siteEnv);
    await use(await site.start());
    const errors = site
      .printed()
      .stderr.split('\n')
      .filter((line) => line.includes('"level":"error"'));
    if (testInfo.status !== 'passed' && errors.length > 0) console.error(errors.join('\n'));
    await site.remove();
  },

  baseURL: ({ site }, use) => use(site.url),

  page: async ({ page, site, javaScriptEnabled, expectsOutage }, use) => {
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => {
      // The browser reports every refusal, the intended ones too. Those of scripts, styles and images are caught below.
      const status = /^Failed to load resource: .* status of (\d+)/.exec(message.text())?.[1];
      const isRefusal =
        status?.startsWith('4') ||
        (expectsOutage && /^Failed to load resource: .*(50[23]|net::ERR_)/.test(message.text()));
      if (message.type() === 'error' && !isRefusal) problems.push(message.text());
    });
    page.on('response', (response) => {
      const isAsset = !['document', 'fetch', 'xhr'].includes(response.request().resourceType());
      if (isAsset && response.status() >= 400) problems.push(`${response.status()} for ${response.url()}`);
    });
    // The browser can reach no other host (see playwright.config.ts). Intercepting would turn its cache off.
    page.context().on('request', (request) => {
      const { protocol, origin, href } = new URL(request.url());
      if (protocol.startsWith('http') && origin !== site.url) problems.push(`A request left the site: ${href}`);
    });

    if (javaScriptEnabled !== false) waitForScriptsAfterLoading(page);
    await use(page);
    expect(problems).toEqual([]);
  },
});

/** A click that lands before React has taken over would test the page without its scripts. */
function waitForScriptsAfterLoading(page) {
  for (const method of ['goto', 'reload']) {
    const load = page[method].bind(page);
    page[method] = async (...args) => {
      const response = await load(...args);
      await page.waitForFunction(
        () => !document.documentElement.classList.contains('js') || 'hydrated' in document.documentElement.dataset,
      );
      return response;
    };
  }
}

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

export async function expectAccessible(page) {
  // Loading axe takes as long as most checks, so a document keeps it. Only violations are described and sent back.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};undefined`);
  const violations = await page.evaluate(async () => (await axe.run({ resultTypes: ['violations'] })).violations);
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} on ${page.url()}: ${node.html.slice(0, 200)}`)),
  ).toEqual([]);
}

/** The toast that holds this text. */
export const toastWith = (page, text) =>
  page
    .getByRole('region', { name: /^Notifications/ })
    .getByRole('listitem')
    .filter({ hasText: text })
    .last();

/** Submits the form on /submit-agent and returns the private link, which is shown for only three seconds. */
export async function submitForPrivateLink(page) {
  // Watched from inside the page, the link cannot come and go between two looks.
  const shown = page.waitForFunction(
    () =>
      [...document.querySelectorAll('label')].find(({ textContent }) => textContent === 'Your private link')?.control
        ?.value,
  );
  await page.getByRole('button', { name: 'Submit Agent', exact: true }).click();
  return (await shown).jsonValue();
}
