import { once } from 'node:events';
import { createServer } from 'node:http';
import { launch } from 'chrome-launcher';
import lighthouse from 'lighthouse';
import { findChromium } from '../../scripts/find-programs.js';
import { median } from '../load.js';

const ROUNDS = 5;
const TARGETS = { performance: 95, accessibility: 100, 'best-practices': 100, seo: 100 };
const METRICS = ['largest-contentful-paint', 'total-blocking-time'];

/** The CPU index at which Lighthouse's calculator advises a slowdown of 1, 2, 3, 4, 5 and 6 times. */
const INDEX_BY_SLOWDOWN = [150, 800, 1300, 1533, 1766, 2000];

/**
 * Lighthouse's mobile scores, as medians of alternating rounds. The targets apply to its default settings, which slow
 * any processor four times. Two more scores show the machine's part: a bare heading's, and each page's at the slowdown
 * that Lighthouse advises for this processor.
 */
export function lighthouseFigures(site, pages) {
  return withLighthouse((audit) =>
    withBarePage(async (bareUrl) => {
      const bare = [];
      const runs = Object.fromEntries(Object.keys(pages).map((name) => [name, []]));
      for (let round = 0; round < ROUNDS; round++) {
        bare.push(await audit(bareUrl, { onlyCategories: ['performance'] }));
        for (const [name, path] of Object.entries(pages)) runs[name].push(await auditTwice(audit, site.url + path));
      }
      return [
        { name: 'A page that is only a heading: performance', value: median(bare.map(performanceOf)) },
        ...Object.entries(runs).flatMap(([name, pageRuns]) => figuresOf(name, pageRuns)),
      ];
    }),
  );
}

async function auditTwice(audit, url) {
  const standard = await audit(url);
  const slowdown = advisedSlowdown(standard.environment.benchmarkIndex);
  const throttling = { ...standard.configSettings.throttling, cpuSlowdownMultiplier: slowdown };
  return { standard, slowdown, calibrated: await audit(url, { onlyCategories: ['performance'], throttling }) };
}

function advisedSlowdown(index) {
  const step = INDEX_BY_SLOWDOWN.findLastIndex((start) => index >= start);
  const [from, to] = INDEX_BY_SLOWDOWN.slice(step);
  return step < 0 ? 1 : step + 1 + (to ? (index - from) / (to - from) : 0);
}

const scoreOf = (report, category) => Math.round(100 * report.categories[category].score);
const performanceOf = (report) => scoreOf(report, 'performance');

function figuresOf(name, runs) {
  const reports = runs.map(({ standard }) => standard);
  const middle = (pick) => median(reports.map(pick));
  const shifts = runs
    .flatMap(({ standard, calibrated }) => [standard, calibrated])
    .map(({ audits }) => audits['cumulative-layout-shift'].numericValue);
  return [
    ...Object.entries(TARGETS).map(([category, atLeast]) => ({
      name: `${name} page: ${category}`,
      value: middle((report) => scoreOf(report, category)),
      atLeast,
    })),
    { name: '  layout shift, worst run', value: Math.max(...shifts), atMost: 0 },
    ...METRICS.map((id) => ({ name: `  ${id}, ms`, value: middle(({ audits }) => audits[id].numericValue) })),
    { name: '  CPU index', value: middle(({ environment }) => environment.benchmarkIndex) },
    { name: '  the slowdown advised for that index', value: median(runs.map(({ slowdown }) => slowdown)) },
    { name: '  performance at that slowdown', value: median(runs.map(({ calibrated }) => performanceOf(calibrated))) },
  ];
}

/** Chromium is started as Lighthouse's own command starts it. Playwright would attach to each page and slow it down. */
async function withLighthouse(work) {
  const chrome = await launch({
    chromePath: findChromium(),
    chromeFlags: ['--headless', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
  });
  try {
    return await work(async (url, flags) => {
      const { lhr } = await lighthouse(url, { port: chrome.port, logLevel: 'error', ...flags });
      if (lhr.runtimeError) throw new Error(`Lighthouse failed on ${url}: ${lhr.runtimeError.message}`);
      return lhr;
    });
  } finally {
    chrome.kill();
  }
}

async function withBarePage(work) {
  const page = '<!doctype html><meta name="viewport" content="width=device-width"><h1>A heading</h1>';
  const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(page));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await work(`http://127.0.0.1:${server.address().port}/`);
  } finally {
    server.close().closeAllConnections();
  }
}
