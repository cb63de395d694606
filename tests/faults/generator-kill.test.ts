import { statSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { AI_KEY, drafting, honestDraft, productPages, startAi } from '../support/ai-server';
import { testOnce } from '../support/context';
import { localSite } from '../support/local-web';
import { siteUnderTest, statusOf } from './support/site-under-test';

const PRODUCTS = ['Quill', 'Heron', 'Sable'];
const INTERRUPTED = { status: 'error', failure: 'interrupted', generated_count: 1 };

/** More than SQLite keeps in memory, so that a transaction which writes it shows in the log file before it ends. */
const BALLAST_BYTES = 20_000_000;

const SLEEPERS = "from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'";

/** Stalls the transaction that saves Heron just after it has written the agent. */
const STALL = {
  sqlite: {
    on: `create trigger stall before insert on generator_outcomes when new.url like '%/heron/' begin
      insert into settings (name, value) values ('ballast', zeroblob(${BALLAST_BYTES}));
      select (with recursive endless(n) as (select 1 union all select n + 1 from endless) select max(n) from endless); end`,
    isReached: ({ env }) => statSync(join(env.DATA_DIR, 'rollcall.db-wal')).size > BALLAST_BYTES / 2,
    off: 'drop trigger stall',
  },
  postgres: {
    on: `create function stall() returns trigger language plpgsql as 'begin perform pg_sleep(600); return new; end';
      create trigger stall before insert on generator_outcomes for each row when (new.url like '%/heron/')
      execute function stall()`,
    isReached: async ({ database }) => (await sql.raw(`select ${SLEEPERS}`).execute(database.db)).rows.length > 0,
    off: `select pg_terminate_backend(pid) ${SLEEPERS}; drop function stall cascade`,
  },
};

async function generatingSite() {
  const ai = await startAi();
  onTestFinished(ai.close);
  const web = await localSite(Object.assign({}, ...PRODUCTS.map((name) => productPages(name))));
  const site = await siteUnderTest({
    OUTBOUND_ONLY: `${ai.host},${web.host}`,
    OPENAI_API_KEY: AI_KEY,
    OPENAI_BASE_URL: ai.baseUrl,
    STARTER_CATALOGUE: 'off',
  });
  const urls = PRODUCTS.map((name) => `${web.url}/${name.toLowerCase()}/`);
  const runs = () => site.database.db.selectFrom('generator_runs').selectAll().orderBy('id').execute();
  return { ai, site, urls, runs };
}

/** The catalogue holds these agents once each, and every row that goes with them, and no other. */
async function expectWholeEntries(site, names) {
  const tables = ['agents', 'agent_tags', 'generator_outcomes', 'status_counts'];
  const [agents, tags, outcomes, counts] = await Promise.all(tables.map(site.rows));
  const owners = (rows) => rows.map(({ agent_id }) => agent_id).sort();
  const ids = agents.map(({ id }) => id).sort();
  expect(agents.map(({ name }) => name).sort()).toEqual(names.toSorted());
  for (const { facts } of agents) expect(facts.starting_price.quote).toBe('Plans start at $20 a month.');
  expect(owners(tags)).toEqual(ids);
  expect(owners(outcomes.filter(({ outcome }) => outcome === 'drafted'))).toEqual(ids);
  expect(counts.filter(({ count }) => count > 0)).toMatchObject([{ status: 'pending', count: names.length }]);
}

testOnce(
  'a server killed while the model writes ends its run as an error on restart, and a retry carries on',
  async () => {
    const { ai, site, urls, runs } = await generatingSite();
    const admin = await site.signUp();
    ai.reply = (request) => (ai.chats.length === 2 ? undefined : drafting(honestDraft)(request));
    await statusOf(await site.post('/admin/generator?index', { intent: 'paste', urls: urls.join('\n') }, admin));
    await expect.poll(() => ai.chats).toHaveLength(2);
    await site.stop('SIGKILL');
    expect(await runs()).toMatchObject([{ status: 'running' }]);

    // Stands in for the half minute in which the dead process's job is still leased.
    await site.database.db.updateTable('jobs').set({ run_at: new Date() }).execute();
    await site.start();
    await expect.poll(runs).toMatchObject([INTERRUPTED]);
    await expectWholeEntries(site, ['Quill']);

    await statusOf(await site.post('/admin/generator/start', { intent: 'retry' }, admin));
    await expect.poll(runs).toMatchObject([INTERRUPTED, { status: 'success', generated_count: 1 }]);
    await expectWholeEntries(site, ['Quill', 'Heron']);
    expect(ai.chats).toHaveLength(3);
  },
);

test('a command killed halfway through saving an agent leaves none of it, and the next run saves it once', async () => {
  const { site, urls, runs } = await generatingSite();
  await site.stop();
  const { db, engine } = site.database;
  const command = ['generate', ...urls.flatMap((url) => ['--url', url])];
  await sql.raw(STALL[engine.name].on).execute(db);
  const { child, ended } = site.launch(command);
  onTestFinished(() => void child.kill('SIGKILL'));
  await expect.poll(() => STALL[engine.name].isReached(site)).toBe(true);
  // Each day has a row, and the run may cross midnight.
  expect((await site.rows('token_usage')).reduce((sum, { tokens }) => sum + tokens, 0)).toBe(1060);
  child.kill('SIGKILL');
  await ended;
  await sql.raw(STALL[engine.name].off).execute(db);
  await expectWholeEntries(site, ['Quill']);

  // Stands in for the half minute in which the dead process's run is still leased.
  await db.updateTable('generator_runs').set({ alive_until: new Date() }).execute();
  const { candidates } = await site.json(command);
  expect(candidates.map(({ outcome }) => outcome)).toEqual(['known', 'drafted', 'drafted']);
  expect(await runs()).toMatchObject([INTERRUPTED, { status: 'success', generated_count: 2 }]);
  await expectWholeEntries(site, PRODUCTS);
});
