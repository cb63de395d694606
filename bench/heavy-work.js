// Alone: node bench/heavy-work.js FILE
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import sharp from 'sharp';
import { ensureBuilt } from '../scripts/ready.js';
import { lineFor } from './figure-line.js';
import { MODEL_DIR } from './search/with-model.js';
import { getJson, withSite } from './site.js';

const PAGES = 8;
const PAGE_BYTES = 548_000;
const READERS = 50_000;
const DAILY_ROWS = 1_900_000;
const IMAGES = 4;
const MAX_STALL_MS = 100;
/** Longer than a worker process that has run only tasks stays idle. */
const SETTLE_MS = 20_000;
const OWNER = { email: 'owner@example.com', password: 'a long enough password' };

/** How long heavy work holds the request thread, and the memory of the server and its worker processes together. */
export async function heavyWork(file, { withModel = false } = {}) {
  if (process.platform !== 'linux') return [{ name: 'Heavy work', skipped: "a thread's CPU time comes from /proc" }];
  const hosts = await startHosts(await largeJpeg());
  const variables = { OUTBOUND_ONLY: hosts.map(({ host }) => host).join(','), ...(withModel && { MODEL_DIR }) };
  try {
    return await withSite(file, (site) => measure(site, hosts, withModel), variables);
  } finally {
    for (const { server } of hosts) server.close().closeAllConnections();
  }
}

async function measure(site, hosts, withModel) {
  const db = new Sqlite(join(site.folder, 'rollcall.db'));
  const count = (rows) => db.prepare(`select count(*) from ${rows}`).pluck().get();
  const until = (condition) => site.until(async () => condition());
  const send = await signIn(site);
  const stall = async (name, work) => ({
    name: `Stall: ${name}, ms`,
    value: await longestStall(site, work),
    atMost: MAX_STALL_MS,
  });
  const makeDue = (schedule) => db.prepare('update schedules set next_at = ? where name = ?').run(now(), schedule);
  const checkOnSchedule = () => makeDue('listings.check-due');
  /** The clean-up queue looks at changed listings in a process of its own, within a minute. This makes it at once. */
  const lookUntil = (condition) => until(() => makeDue('clean-up.refresh-changed') && condition());
  const hasLooked = () =>
    count(`cleanup_progress as seen where not exists
      (select 1 from events where position > seen.position and type like 'agent.%')`) > 0;

  try {
    // Nothing of the catalogue's own is to be fetched.
    db.prepare("update agents set image_url = null, health = 'ok', health_checked_at = ?").run(now());
    db.prepare("insert into enrichment_readings select id, 'site', url_key, 0, 1, ? from agents").run(now());
    if (withModel) await until(() => count('listing_vectors') === site.total && count('jobs') === 0);
    await lookUntil(hasLooked);
    await sleep(SETTLE_MS);
    const idleTarget = withModel ? 600 : 350;
    const figures = [
      { name: `Idle at ${site.total} agents, all processes, MB`, value: await site.megabytes(), atMost: idleTarget },
    ];

    await send('/admin/settings/site', { intent: 'switches', listing_checks: 'on', fetch_for_entries: 'on' });
    checkOnSchedule();
    await until(() => count('checker') > 0);
    await sleep(SETTLE_MS);
    const before = await site.megabytes();
    figures.push({ name: '  with checks on, which keeps a worker process', value: before, atMost: idleTarget });

    const peak = await peakMemory(site, async () => {
      // The worst moment: the images arrive during a look at every listing, and each of them brings another look.
      db.prepare('delete from cleanup_progress').run();
      await lookUntil(() => count("jobs where name = 'clean-up.refresh-changed' and state = 'running'") > 0);
      await Promise.all(hosts.slice(0, IMAGES).map((host, number) => submitWithImage(site, host, number)));
      await lookUntil(() => count('agents where image_id is not null') === IMAGES && hasLooked());
    });
    await sleep(SETTLE_MS);
    figures.push(
      { name: `Peak for ${IMAGES} JPEGs of 39 megapixels, all processes, MB`, value: peak, atMost: 600 },
      { name: `  still held ${SETTLE_MS / 1000} s later, MB`, value: (await site.megabytes()) - before, atMost: 80 },
    );

    figures.push(
      await stall('Fill from URL', () => send('/fill-from-url', { url: `http://${hosts[0].host}/` })),
      await stall(`a scheduled check of ${PAGES} pages of 548 kB`, async () => {
        listAtHosts(db, hosts);
        checkOnSchedule();
        await until(
          () => count("agents where run_url like 'http://127.0.0.1:%/' and health_checked_at > '2001-01-01'") === PAGES,
        );
        if (hosts.some(({ pagesSent }) => pagesSent === 0)) throw new Error('The check did not read every page');
      }),
    );

    addReaders(db);
    figures.push(
      await stall('queueing a digest for 50,000 readers', async () => {
        await send('/admin/newsletter', { intent: 'send', subject: 'This week' });
        await until(() => count(`digests where state = 'queued' and recipients = ${READERS}`) === 1);
      }),
    );

    const digest = db.prepare('select id from digests').pluck().get();
    figures.push(
      await stall('its outbox', () => send('/admin/outbox')),
      await stall('cancelling it', () => send('/admin/newsletter', { intent: 'cancel', id: digest })),
      await stall('downloading a backup', () => send('/admin/backups/download', {})),
    );

    addDailyRows(db);
    figures.push(
      await stall("a year's report of 1.9 million rows", () => send('/admin/reports?days=365')),
      await stall('the same report as CSV', () => send('/admin/reports/download?days=365&table=agents')),
      await stall('a social image', () => send('/og/site.png')),
      await stall('exporting the catalogue', () => send('/admin/export?format=csv')),
    );
    return figures;
  } finally {
    db.close();
  }
}

const now = () => new Date().toISOString();

/** The most CPU time that the server's main thread used between two answers of /healthz while `work` ran. */
async function longestStall(site, work) {
  let last = site.requestThreadMs();
  return highestDuring(work, async () => {
    await getJson(`${site.url}/healthz`);
    const earlier = last;
    last = site.requestThreadMs();
    return last - earlier;
  });
}

const peakMemory = (site, work) => highestDuring(work, site.megabytes);

async function highestDuring(work, sample) {
  let isWorking = true;
  const watch = async () => {
    let highest = 0;
    for (; isWorking; await sleep(5)) highest = Math.max(highest, await sample());
    return Math.max(highest, await sample());
  };
  const finish = () => {
    isWorking = false;
  };
  const [highest] = await Promise.all([watch(), work().finally(finish)]);
  return highest;
}

/** Returns a function that gets a path as the owner, or posts a form to it, and reads the whole reply. */
async function signIn(site) {
  const creation = site.launch('admin', 'create', OWNER.email);
  creation.child.stdin.end(OWNER.password);
  await creation;
  const login = await fetch(`${site.url}/admin/login`, {
    method: 'POST',
    body: new URLSearchParams(OWNER),
    redirect: 'manual',
  });
  const cookie = login.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');

  return async (path, form) => {
    const post = form && { method: 'POST', body: new URLSearchParams(form) };
    const reply = await fetch(site.url + path, { headers: { cookie }, ...post });
    await reply.arrayBuffer();
    if (!reply.ok || reply.url.includes('/login'))
      throw new Error(`${path} ended at ${reply.url} with ${reply.status}`);
  };
}

function submitWithImage(site, { host }, number) {
  return getJson(`${site.url}/api/v1/submissions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      name: `Large picture ${number}`,
      description: 'Answers support tickets and files the rest.',
      subscription_plan: 'Free',
      submitter_email: `maker-${number}@example.com`,
      run_url: `https://large-picture-${number}.example`,
      image_url: `http://${host}/large.jpg`,
    }),
  });
}

/** Progressive and without chroma subsampling, so that its decoder must hold six bytes for each pixel. */
const largeJpeg = () =>
  sharp({ create: { width: 7200, height: 5416, channels: 3, background: '#3a7' } })
    .jpeg({ progressive: true, chromaSubsampling: '4:4:4' })
    .toBuffer();

function largePage() {
  let html =
    '<!doctype html><title>Quill</title><meta name="description" content="Drafts replies."><main><h1>Quill</h1>';
  for (let number = 0; html.length < PAGE_BYTES; number++) {
    html += `<div class="card c${number}"><h2>Feature ${number}</h2><p>Quill drafts <b>replies</b> to <a href="/docs/${number}">tickets</a>.</p></div>`;
  }
  return `${html}</main>`;
}

function startHosts(jpeg) {
  const page = largePage();
  return Promise.all(
    Array.from({ length: PAGES }, async () => {
      const server = createServer(({ url }, response) => {
        if (url === '/large.jpg') return response.setHeader('content-type', 'image/jpeg').end(jpeg);
        if (url !== '/') return response.writeHead(404).end();
        started.pagesSent++;
        response.setHeader('content-type', 'text/html').end(page);
      });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      const started = { server, host: `127.0.0.1:${server.address().port}`, pagesSent: 0 };
      return started;
    }),
  );
}

/** Points one published agent at each host, long overdue for a check. */
function listAtHosts(db, hosts) {
  const ids = db.prepare("select id from agents where status = 'approved' limit ?").pluck().all(hosts.length);
  const move = db.prepare("update agents set run_url = ?, health_checked_at = '2000-01-01T00:00:00.000Z' where id = ?");
  for (const [place, id] of ids.entries()) move.run(`http://${hosts[place].host}/`, id);
}

const numbersUpTo = (last) =>
  `with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${last})`;

function addReaders(db) {
  db.prepare(`${numbersUpTo(READERS)}
    insert into subscribers (id, email, state, asked_at, confirmed_at, created_at)
    select printf('reader-%06d', n), printf('reader-%d@example.com', n), 'confirmed', @now, @now, @now from numbers`).run(
    {
      now: now(),
    },
  );
}

function addDailyRows(db) {
  const { changes } = db
    .prepare(`${numbersUpTo(364)}
      insert into agent_days (agent_id, day, views, clicks, affiliate_clicks)
      select id, date('now', printf('-%d days', n)), 1 + abs(random() % 50), n % 5, n % 2
      from (select id from agents order by id) cross join numbers limit ${DAILY_ROWS}`)
    .run();
  if (changes < DAILY_ROWS) console.warn(`The catalogue is too small: the report has only ${changes} rows to add up.`);
  // Left in the log, these rows would be copied to the database by whichever process writes next.
  db.pragma('wal_checkpoint(truncate)');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (!process.argv[2]) throw new Error('Name a catalogue that `rollcall import` can read');
  await ensureBuilt();
  for (const figure of await heavyWork(process.argv[2])) console.log(lineFor(figure));
}
