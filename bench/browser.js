import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { request } from 'undici';
import { findChromium } from '../scripts/find-programs.js';
import { npm } from '../scripts/ready.js';
import { BROWSER_HEADERS } from './load.js';
import { getJson, withSite } from './site.js';

const OTHER_PAGES = [
  '/categories',
  '/trending',
  '/compare',
  '/submit-agent',
  '/contact',
  '/blog',
  '/about',
  '/api-reference',
];

/** What Chromium loads, and how Lighthouse scores it. */
export async function browserFigures(file) {
  const { lighthouseFigures } = await loadLighthouse();
  return withSite(file, async (site) => {
    const [{ slug }] = (await getJson(`${site.url}/api/v1/agents?limit=1`)).items;
    const pages = { Home: '/', List: '/agents', Agent: `/agents/${slug}`, Alternatives: `/alternatives/${slug}` };
    return [
      ...(await scriptFigures(site, [...Object.values(pages), ...OTHER_PAGES])),
      ...(await lighthouseFigures(site, pages)),
    ];
  });
}

async function loadLighthouse() {
  const folder = fileURLToPath(new URL('lighthouse', import.meta.url));
  if (!(await npm(['install', '--no-save'], folder))) throw new Error('Lighthouse could not be installed');
  return import('./lighthouse/figures.js');
}

async function scriptFigures(site, paths) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const figures = [];
    for (const path of paths) {
      const value = await scriptKilobytes(browser, site.url + path);
      figures.push({ name: `JavaScript on ${path}, gzipped kB`, value, atMost: 145 });
    }
    return figures;
  } finally {
    await browser.close();
  }
}

/** The browser says which scripts a page loads. Their size is what the site sends to a client that takes only gzip. */
async function scriptKilobytes(browser, url) {
  const page = await browser.newPage();
  const scripts = [];
  page.on('request', (asked) => asked.resourceType() === 'script' && scripts.push(asked.url()));
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.close();

  let bytes = 0;
  for (const script of scripts) {
    const { body } = await request(script, { headers: BROWSER_HEADERS });
    bytes += (await body.arrayBuffer()).byteLength;
  }
  return bytes / 1000;
}
