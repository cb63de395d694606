import { readdirSync } from 'node:fs';
import { sql } from 'kysely';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { testEnvironment } from '../support/context';
import { OWNER } from '../support/sign-in';
import { startSmtp } from '../support/smtp';
import { cookiesOf, formWith, siteUnderTest, statusOf } from './support/site-under-test';

const SITE_URL = 'http://directory.example';

/** Both start at the same moment, on an empty database. */
async function twoInstances(overrides = {}) {
  const { DATABASE_URL } = await testEnvironment();
  const shared = { DATABASE_URL, SITE_URL, ...overrides };
  const [a, b] = await Promise.all([siteUnderTest(shared), siteUnderTest(shared)]);
  await a.json(['admin', 'create', OWNER.email], OWNER.password);
  return { a, b, admin: cookiesOf(await a.post('/admin/login', OWNER)) };
}

/** The second joins a site that is already set up, which costs far less. */
async function joinedInstances() {
  const a = await siteUnderTest({ SITE_URL });
  const [admin, b] = await Promise.all([a.signUp(), siteUnderTest({ SITE_URL, DATABASE_URL: a.env.DATABASE_URL })]);
  return { a, b, admin };
}

test('two instances share sessions, limits, images and every change to the catalogue', async () => {
  const { a, b, admin } = await twoInstances({ COMMENTS_PER_ADDRESS: '5' });
  expect(await b.status('/admin/dashboard', admin)).toBe(200);

  const agent = await a.publish(admin, { name: 'Zebrafish' });
  const views = [
    '/',
    '/agents',
    '/agents?search=explains',
    '/agents/zebrafish',
    '/api/v1/agents?q=explains',
    '/feed.xml',
  ];
  const shows = async (site, path) => (await site.text(path)).includes('Zebrafish');
  // Far less than the minute after which a cached page would have expired by itself.
  const soon = (read) => expect.poll(read, { timeout: 15_000 });
  for (const site of [a, b]) for (const path of views) await soon(() => shows(site, path)).toBe(true);

  const oneAddress = { 'x-forwarded-for': '198.51.100.7' };
  const comments = Array.from({ length: 20 }, (_, n) => [a, b][n % 2].comment('zebrafish', 'Works well', oneAddress));
  const statuses = await Promise.all(comments.map((reply) => reply.then(statusOf)));
  expect(statuses.sort()).toEqual([...Array(5).fill(201), ...Array(15).fill(429)]);

  await Promise.all(Array.from({ length: 40 }, (_, n) => [a, b][n % 2].vote('zebrafish').then(statusOf)));
  for (const site of [a, b]) await soon(() => site.text('/agents')).toContain('Upvote Zebrafish, 40 so far');

  const png = await sharp({ create: { width: 64, height: 64, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const details = formWith({ intent: 'details', name: 'Aquarium', logo: new File([png], 'logo.png') });
  expect(await statusOf(await a.post('/admin/settings/site', details, admin))).toBe(200);
  await soon(() => b.text('/')).toContain('Aquarium');
  const logo = await b.get(/\/images\/[\w.]+/.exec(await b.text('/'))[0]);
  expect(await sharp(await logo.arrayBuffer()).metadata()).toMatchObject({ format: 'webp', width: 64 });

  for (const site of [a, b]) for (const path of views) expect(await shows(site, path)).toBe(true);
  await b.send(`PATCH /api/v1/admin/agents/${agent.id}`, { status: 'pending' }, admin);
  for (const path of views) expect([path, await shows(b, path)]).toEqual([path, false]);
  for (const path of views) await soon(() => shows(a, path)).toBe(false);

  await b.post('/admin/logout', {}, admin);
  expect(await a.status('/admin/dashboard', admin)).toBe(302);
  for (const site of [a, b]) expect([readdirSync(site.env.DATA_DIR), site.loggedErrors()]).toEqual([[], []]);
});

test('a visitor sees their own comment and vote at once, whichever instance answers', async () => {
  const { a, b, admin } = await joinedInstances();
  await a.publish(admin, { name: 'Aider' });
  await expect.poll(() => b.text('/agents')).toContain('Aider');

  for (let turn = 1; turn <= 10; turn++) {
    await Promise.all([b.text('/agents/aider'), b.text('/agents')]);
    const commenter = cookiesOf(await a.post('/agents/aider', { user_name: 'Ann', content: `Thought ${turn}.` }));
    expect(await b.text('/agents/aider', commenter)).toContain(`Thought ${turn}.`);
    const voter = cookiesOf(await a.vote('aider'));
    expect(await b.text('/agents', voter)).toContain(`Upvote Aider, ${turn} so far`);
  }
});

test('two instances seed the site, send each mail, run each job and fire each schedule once', async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.close);
  const { a, b } = await twoInstances({ ...smtp.environment, STARTER_CATALOGUE: 'on' });
  const { db } = a.database;
  for (const [table, column] of [
    ['agents', 'name'],
    ['posts', 'title'],
  ]) {
    const names = (await a.rows(table)).map((row) => row[column]);
    expect(names.length).toBeGreaterThan(0);
    expect(names).toEqual([...new Set(names)]);
  }

  // A finished job leaves no row, so the database keeps a record of each claim.
  await sql`
    create table job_claims (id text, name text);
    create function record_claim() returns trigger language plpgsql as
      'begin insert into job_claims values (new.id, new.name); return new; end';
    create trigger claimed after update on jobs for each row
      when (new.attempts > old.attempts) execute function record_claim()`.execute(db);

  const makers = Array.from({ length: 30 }, (_, n) => `maker-${n}@example.com`);
  const submitted = makers.map((email, n) => [a, b][n % 2].submit(`Entry ${n}`, email).then(statusOf));
  expect(await Promise.all(submitted)).toEqual(makers.map(() => 201));

  // Of two schedules that always have work, the later is one that the clock will not also fire meanwhile.
  const daily = async () =>
    (await a.rows('schedules')).filter(({ name }) => ['bulk.forget-runs', 'images.remove-unused'].includes(name));
  await expect.poll(daily).toHaveLength(2);
  const { name } = (await daily()).sort((x, y) => y.next_at - x.next_at)[0];
  const runs = async () => (await a.rows('job_claims')).filter((claim) => claim.name === name).length;

  // While the test holds this lock, the schedule can be made due but not moved on.
  await sql`
    create function hold_firing() returns trigger language plpgsql as
      'begin perform pg_advisory_xact_lock(1); return new; end';
    create trigger held before update on schedules for each row
      when (new.name = ${sql.lit(name)} and new.next_at > old.next_at) execute function hold_firing()`.execute(db);
  for (const firing of [1, 2, 3]) {
    // Holding it until both instances wait makes them race for the firing.
    await a.database.transact(async () => {
      await sql`select pg_advisory_xact_lock(1)`.execute(db);
      await b.database.db.updateTable('schedules').set({ next_at: new Date() }).where('name', '=', name).execute();
      const waiting = sql`select from pg_stat_activity
        where datname = current_database() and wait_event_type = 'Lock' and query like 'update "schedules"%'`;
      await expect.poll(async () => (await waiting.execute(b.database.db)).rows.length).toBe(2);
    });
    await expect.poll(runs).toBe(firing);
  }

  await expect.poll(async () => (await a.rows('outbox')).filter(({ state }) => state !== 'sent')).toEqual([]);
  await expect.poll(() => a.rows('jobs')).toEqual([]);
  expect(await runs()).toBe(3);
  expect(makers.map((email) => smtp.mailsTo(email).length)).toEqual(makers.map(() => 1));
  expect(smtp.mailsTo(OWNER.email)).toHaveLength(makers.length);
  const claims = (await a.rows('job_claims')).map(({ id }) => id);
  expect(claims.length).toBeGreaterThan(2 * makers.length);
  expect(claims).toEqual([...new Set(claims)]);
});

test('two administrators on two instances cannot overwrite each other, by form or by API', async () => {
  const { a, b, admin } = await joinedInstances();
  const agent = await a.publish(admin, { name: 'Scout', status: 'pending' });
  const path = `/admin/agents/${agent.id}`;
  const read = async () => (await b.get(`/api/v1${path}`, admin)).json();
  const onBoth = (send) => Promise.all([a, b].map((site, n) => send(site, n).then(statusOf)));
  const shown = JSON.stringify({ name: 'Scout', role: '', description: agent.description });
  const save = (site, fields) => site.post(path, { intent: 'save', shown, ...fields }, admin);

  expect(await onBoth((site, n) => save(site, [{ name: 'Ranger' }, { role: 'Guide' }][n]))).toEqual([200, 200]);
  const saves = await onBoth((site, n) => save(site, { description: `By ${n}` }));
  expect(saves.toSorted()).toEqual([200, 412]);
  const { version, ...saved } = await read();
  expect(saved).toMatchObject({ name: 'Ranger', role: 'Guide', description: `By ${saves.indexOf(200)}` });

  const verdicts = ['approved', 'rejected'];
  const ifMatch = { ...admin, 'if-match': `"${version}"` };
  const decisions = await onBoth((site, n) => site.send(`PATCH /api/v1${path}`, { status: verdicts[n] }, ifMatch));
  expect(decisions.toSorted()).toEqual([200, 412]);
  expect((await read()).status).toBe(verdicts[decisions.indexOf(200)]);
  for (const site of [a, b]) expect(site.loggedErrors()).toEqual([]);
});
