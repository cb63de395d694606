import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { findChromium } from '../scripts/find-programs.js';
import { median } from './load.js';
import { freePort, getJson, withSite } from './site.js';

const RUNS = 3;
const SCORES = { performance: 95, accessibility: 100, 'best-practices': 100, seo: 100 };
const OTHER_PAGES = ['/categories', '/compare', '/submit-agent', '/contact', '/blog', '/about', '/api-reference'];

/** What Chromium loads, and Lighthouse's mobile scores as the median of three runs. */
export function browserFigures(file) {
  return withSite(file, async (site) => {
    const [{ slug }] = (await getJson(`${site.url}/api/v1/agents?limit=1`)).items;
    const pages = { Home: '/', List: '/agents', Agent: `/agents/${slug}` };
    const port = await freePort();
    const browser = await chromium.launch({
      executablePath: findChromium(),
      args: [`--remote-debugging-port=${port}`],
    });
    try {
      const figures = [];
      for (const path of [...Object.values(pages), ...OTHER_PAGES]) {
        figures.push({
          name: `JavaScript on ${path}, gzipped kB`,
          value: await scriptKilobytes(browser, site.url + path),
          atMost: 140,
        });
      }
      for (const [name, path] of Object.entries(pages))
        figures.push(...(await lighthouseFigures(name, site.url + path, port)));
      return figures;
    } finally {
      await browser.close();
    }
  });
}

async function scriptKilobytes(browser, url) {
  const page = await browser.newPage();
  const bodies = [];
  page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.body()));
  await page.goto(url, { waitUntil: 'networkidle' });
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  return bytes / 1000;
}

async function lighthouseFigures(name, url, port) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push((await lighthouse(url, { port, logLevel: 'error' })).lhr);
  return [
    ...Object.entries(SCORES).map(([category, atLeast]) => ({
      name: `${name} page: ${category}`,
      value: median(runs.map(({ categories }) => Math.round(100 * categories[category].score))),
      atLeast,
    })),
    // The performance score follows the machine's speed at the time.
    { name: `${name} page: Lighthouse's CPU index`, value: median(runs.map((run) => run.environment.benchmarkIndex)) },
    {
      name: `${name} page: layout shift, worst run`,
      value: Math.max(...runs.map(({ audits }) => audits['cumulative-layout-shift'].numericValue)),
      atMost: 0,
    },
  ];
}
