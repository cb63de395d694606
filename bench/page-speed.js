import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { request } from 'undici';
import { agentsOf } from './catalogue.js';
import { BROWSER_HEADERS, median, rateOf, VOTING_VARIABLES, whileVoting, wrk } from './load.js';
import { timeRequests } from './requests.js';
import { freePort, withFolder, withProcess, withSite } from './site.js';

// Many short turns, since a shared machine's speed can halve from one second to the next.
const SECONDS = 1;
const ROUNDS = 9;
const FIRST_TIME_PAGES = { warmUp: 1000, round: 350 };

/** Rollcall against a bare server that sends the same gzipped bodies. Each ratio is the median of alternating rounds. */
export function pageSpeed(file) {
  return withSite(
    file,
    async (site) => {
      const slugs = (await agentsOf(site)).map(({ slug }) => slug).reverse();
      const pages = { home: '/', list: '/agents', agent: `/agents/${slugs[0]}` };
      return withBareServer(site, pages, async (bareUrl) => {
        const figures = wrk ? [] : [{ name: 'Load from wrk', skipped: 'it is not on PATH, so autocannon is used' }];
        for (const [name, path] of Object.entries(pages)) {
          figures.push(
            ...(await warmFigures(site, {
              name,
              url: site.url + path,
              bareUrl: `${bareUrl}/${name}`,
              voted: slugs.slice(0, 24),
            })),
          );
        }
        return [...figures, ...(await firstTimeFigures(site, slugs.slice(24), `${bareUrl}/agent`))];
      });
    },
    VOTING_VARIABLES,
  );
}

/** The votes go to the agents that the pages show, which is what outdates a cached page most often. */
async function warmFigures(site, { name, url, bareUrl, voted }) {
  await rateOf(url, 1);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const bare = await rateOf(bareUrl, SECONDS);
    // The last round's votes have outdated the page, and rendering it again is no part of its quiet rate.
    await (await request(url, { headers: BROWSER_HEADERS })).body.dump();
    const quiet = await rateOf(url, SECONDS);
    rounds.push({ bare, quiet, busy: await whileVoting(site, voted, () => rateOf(url, SECONDS)) });
  }
  const middle = (pick) => median(rounds.map(pick));
  return [
    { name: `Warm ${name} page, requests a second`, value: middle(({ quiet }) => quiet) },
    { name: '  against the bare server', value: middle(({ quiet, bare }) => quiet / bare), atLeast: 0.6 },
    {
      name: '  at 50 votes a second, against its quiet rate',
      value: middle(({ busy, quiet }) => busy / quiet),
      atLeast: 0.5,
    },
  ];
}

async function firstTimeFigures(site, slugs, bareUrl) {
  const share = Math.floor(slugs.length / (ROUNDS + 1));
  const unseenRate = async (wanted) => {
    const count = Math.min(wanted, share);
    const paths = slugs.splice(0, count).map((slug) => `/agents/${slug}`);
    return count / (await timeRequests(site, paths, BROWSER_HEADERS)).seconds;
  };
  await unseenRate(FIRST_TIME_PAGES.warmUp);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++)
    rounds.push({ bare: await rateOf(bareUrl, SECONDS), first: await unseenRate(FIRST_TIME_PAGES.round) });
  return [
    { name: 'Agent pages asked for the first time, a second', value: median(rounds.map(({ first }) => first)) },
    { name: '  against the bare server', value: median(rounds.map(({ first, bare }) => first / bare)), atLeast: 0.006 },
  ];
}

function withBareServer(site, pages, work) {
  return withFolder(async (folder) => {
    for (const [name, path] of Object.entries(pages)) {
      const { body } = await request(site.url + path, { headers: BROWSER_HEADERS });
      writeFileSync(join(folder, name), Buffer.from(await body.arrayBuffer()));
    }
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const program = fileURLToPath(new URL('bare-server.js', import.meta.url));
    return withProcess(process.execPath, [program, port, folder], {}, async (server) => {
      await server.until(async () => (await fetch(`${url}/home`)).text());
      await rateOf(`${url}/home`, 1);
      return work(url);
    });
  });
}
