import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '../support/postgres';
import { OWNER } from '../support/sign-in';
import { startRelay } from './support/relay';
import { cookiesOf, expectUnavailable, siteUnderTest, statusOf } from './support/site-under-test';

const UNREACHABLE = /database cannot be reached/;

async function expectOutage(site, admin) {
  await Promise.all([
    site.get('/healthz').then((reply) => expectUnavailable(reply, /unavailable/)),
    ...[
      site.get('/agents/aider?uncached'),
      site.get('/api/v1/agents/aider'),
      site.vote('aider'),
      site.post('/agents/aider', { user_name: 'Ann', content: 'Too soon' }),
      site.get('/admin/dashboard', admin),
      site.get('/api/v1/admin/agents', admin),
      site.post('/admin/login', OWNER),
    ].map(async (reply) => expectUnavailable(await reply, UNREACHABLE)),
  ]);
}

async function expectRecovery(site, admin) {
  await expect.poll(() => site.status('/healthz')).toBe(200);
  await expect.poll(async () => statusOf(await site.comment('aider', 'Back again'))).toBe(201);
  await expect.poll(() => site.text('/agents/aider')).toContain('Back again');
  await expect.poll(() => site.status('/admin/dashboard', admin)).toBe(200);
  await site.publish(admin, { name: 'Newcomer' });
  await expect.poll(() => site.text('/agents?search=explains')).toContain('Newcomer');
}

test.each(['fast', 'immediate'])('the site rides out a restart (%s) of PostgreSQL under load', async (mode) => {
  const postgres = await startPostgres({ durable: true });
  onTestFinished(postgres.stop);
  const site = await siteUnderTest({ DATABASE_URL: postgres.url });
  const admin = await site.signUp();
  await site.publish(admin, { name: 'Aider' });

  const replies = new Set();
  let votes = 0;
  let loaded = true;
  const requests = [
    () => site.vote('aider'),
    () => site.vote('aider'),
    () => site.comment('aider', 'Under load'),
    () => site.get('/agents/aider'),
    () => site.get('/api/v1/admin/agents', admin),
  ];
  const load = requests.map(async (request) => {
    while (loaded) {
      const reply = await request();
      replies.add((await statusOf(reply)) < 300 ? 'served' : `${reply.status} ${reply.headers.get('retry-after')}`);
      if (reply.ok && reply.url.endsWith('/vote')) votes++;
    }
  });

  try {
    await expect.poll(() => votes).toBeGreaterThan(20);
    await postgres.halt(mode);
    await expectOutage(site, admin);
    await postgres.start();
    const before = votes;
    await expect.poll(() => votes).toBeGreaterThan(before + 20);
  } finally {
    loaded = false;
    await Promise.all(load);
  }

  expect(replies).toEqual(new Set(['served', '503 5']));
  await expectRecovery(site, admin);
  const stored = (await site.rows('votes')).length;
  expect(stored).toBeGreaterThanOrEqual(votes);
  expect(await (await site.get('/api/v1/agents/aider')).json()).toMatchObject({ upvotes: stored });
});

test('a PostgreSQL that goes silent mid-transaction gives 503, and its dead connections are replaced', async () => {
  const site = await siteUnderTest();
  const admin = await site.signUp();
  await site.publish(admin, { name: 'Aider' });
  const relay = await startRelay(site.env.DATABASE_URL);
  await site.restart({ DATABASE_URL: relay.url });

  // By then the transaction holds the lock that every other write needs.
  const cut = new Promise((resolve) => {
    relay.onSend = (bytes) => bytes.includes('insert into "changes"') && resolve(relay.silence());
  });
  const stranded = site.comment('aider', 'Stranded');
  await cut;
  relay.onSend = () => {};
  await Promise.all([expectOutage(site, admin), stranded.then((reply) => expectUnavailable(reply, UNREACHABLE))]);

  relay.reopen();
  await expectRecovery(site, admin);
  expect(await site.text('/agents/aider')).not.toContain('Stranded');
});

test('while PostgreSQL is silent, a visitor who has voted still gets cached pages', async () => {
  const site = await siteUnderTest();
  await site.publish(await site.signUp(), { name: 'Aider' });
  const relay = await startRelay(site.env.DATABASE_URL);
  await site.restart({ DATABASE_URL: relay.url });
  const voter = cookiesOf(await site.vote('aider'));
  await site.text('/agents/aider');

  relay.silence();
  expect(await site.status('/agents/aider', voter)).toBe(200);
});

test('requests do not stay behind a rendering that is stuck', async () => {
  const site = await siteUnderTest();
  await site.publish(await site.signUp(), { name: 'Aider' });
  await site.text('/agents/aider');
  await statusOf(await site.vote('aider'));

  const stuck = sql`select from pg_locks where relation = 'comments'::regclass and not granted`;
  const replies = await site.database.transact(async () => {
    await sql`lock table comments`.execute(site.database.db);
    const asked = [site.status('/agents/aider'), site.status('/agents/aider')];
    await expect.poll(async () => (await stuck.execute(site.database.db)).rows.length, { timeout: 20_000 }).toBe(2);
    return asked;
  });
  expect(await Promise.all(replies)).toEqual([200, 200]);
});

test('a statement that is only slow is left to finish', async () => {
  const site = await siteUnderTest();
  await site.publish(await site.signUp(), { name: 'Aider' });
  const [vote] = await site.database.transact(async () => {
    await sql`lock table votes`.execute(site.database.db);
    const waiting = site.vote('aider');
    await sql`select pg_sleep(10)`.execute(site.database.db);
    return [waiting];
  });
  expect((await vote).status).toBe(200);
});
