import { execFileSync, spawnSync } from 'node:child_process';
import { sql } from 'kysely';
import { expect, inject, test } from 'vitest';
import { BIN } from '../support/launch';
import { idleSite } from '../support/running-site';
import { OWNER } from '../support/sign-in';
import { expectUnavailable, formWith, siteUnderTest, statusOf } from './support/site-under-test';

const onPostgres = Boolean(inject('postgresUrl'));
const READER = { 'user-agent': 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0' };

async function expectReadsAlone({ refuseWrites, allowWrites, cause, variables }) {
  const site = await siteUnderTest(variables);
  const admin = await site.signUp();
  const { id } = await site.publish(admin, { name: 'Aider' });
  await site.comment('aider', 'Before');
  await refuseWrites(site);

  const writes = [
    () => site.vote('aider'),
    () => site.comment('aider', 'During'),
    () => site.submit('Quill', 'maker@example.com'),
    () => site.send(`PATCH /api/v1/admin/agents/${id}`, { name: 'Renamed' }, admin),
    () => site.post('/admin/import', formWith({ file: new File(['name\nQuill'], 'list.csv') }), admin),
    () => site.post('/admin/login', OWNER),
  ];
  for (const write of writes) await expectUnavailable(await write(), cause);
  const message = { name: 'Ann', email: 'ann@example.com', message: 'Typed with care' };
  await expectUnavailable(await site.post('/contact', message), /Typed with care/);

  for (const path of ['/', '/agents?search=code', '/agents/aider', '/api/v1/agents/aider', '/feed.xml', '/healthz'])
    expect([path, await site.status(path, READER)]).toEqual([path, 200]);
  expect(await site.status('/go/aider', READER)).toBe(302);
  expect(await site.status('/admin/dashboard', admin)).toBe(200);

  await allowWrites(site);
  await expect.poll(async () => statusOf(await site.comment('aider', 'After'))).toBe(201);
  expect((await site.rows('comments')).map(({ content }) => content).sort()).toEqual(['After', 'Before']);
  expect(await site.rows('agents')).toMatchObject([{ name: 'Aider', upvotes: 0 }]);
}

const limitFileSize = (site, bytes) => execFileSync('prlimit', [`--pid=${site.pid()}`, `--fsize=${bytes}:`]);

test.runIf(!onPostgres && process.platform === 'linux')(
  'with no room on the disk, the site is read but not written',
  () =>
    expectReadsAlone({
      refuseWrites: (site) => limitFileSize(site, 0),
      allowWrites: (site) => limitFileSize(site, 'unlimited'),
      cause: /disk .*full/,
    }),
);

test.runIf(!onPostgres && process.platform === 'linux')(
  'a start with no room on the disk names that cause',
  async () => {
    const site = await idleSite();
    const options = { cwd: site.folder, env: site.env, encoding: 'utf8', timeout: 60_000 };
    const { status, stderr } = spawnSync('prlimit', ['--fsize=0', process.execPath, BIN, 'serve'], options);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/Cannot open .*rollcall\.db.*neither full nor read-only/),
    ]);
  },
);

async function switchWrites(site, said) {
  process.kill(site.pid(), 'SIGUSR2');
  await expect.poll(() => site.printed().stdout).toContain(said);
}

test.runIf(!onPostgres)('when SQLite reports a read-only database, the site is read but not written', () =>
  expectReadsAlone({
    variables: { NODE_OPTIONS: `--import=${new URL('support/read-only-sqlite.js', import.meta.url)}` },
    refuseWrites: (site) => switchWrites(site, 'Writes refused'),
    allowWrites: (site) => switchWrites(site, 'Writes allowed'),
    cause: /database is read-only/,
  }),
);

async function setReadOnly({ database: { db }, env }, setting) {
  const name = sql.id(new URL(env.DATABASE_URL).pathname.slice(1));
  await db.connection().execute(async (one) => {
    await sql`set default_transaction_read_only = off`.execute(one);
    await sql`alter database ${name} set default_transaction_read_only = ${sql.lit(setting)}`.execute(one);
    await sql`select pg_terminate_backend(pid, 10000) from pg_stat_activity
      where datname = current_database() and pid <> pg_backend_pid()`.execute(one);
  });
}

test.runIf(onPostgres)('on a read-only database, the site is read but not written', () =>
  expectReadsAlone({
    refuseWrites: (site) => setReadOnly(site, 'on'),
    allowWrites: (site) => setReadOnly(site, 'off'),
    cause: /database is read-only/,
  }),
);

const onEachWrite = ({ database: { db } }, statement) =>
  sql`create or replace function on_write() returns trigger language plpgsql as ${sql.lit(`begin ${statement}; end`)}`.execute(
    db,
  );

/** One table at a time: a transaction that locked them all could deadlock with one of the site's. */
async function fillDisk(site) {
  const { db } = site.database;
  await onEachWrite(site, 'raise disk_full');
  const { rows } = await sql`select tablename from pg_tables where schemaname = 'public'`.execute(db);
  for (const { tablename } of rows) {
    await sql`create trigger on_write before insert or update on ${sql.id(tablename)}
      execute function on_write()`.execute(db);
  }
}

test.runIf(onPostgres)('when PostgreSQL reports a full disk, the site says so', () =>
  expectReadsAlone({
    refuseWrites: fillDisk,
    allowWrites: (site) => onEachWrite(site, 'return null'),
    cause: /disk is full/,
  }),
);
