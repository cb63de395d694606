import { once } from 'node:events';
import { closeSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { aiSetting } from '~/features/site/ai/ai-settings';
import { saveSettingAsAdmin } from '~/features/site/settings/settings';
import { adminWithSecondFactor } from '~tests/support/accounts';
import { admin, migratedEnvironment, scratchFolder, testContext, testEnvironment } from '~tests/support/context';
import { freePort } from '~tests/support/ports';
import { startSmtp } from '~tests/support/smtp';
import { diagnoseInstallation } from './doctor';

async function verdicts(environment) {
  return Object.fromEntries(
    (await diagnoseInstallation(environment)).map(({ check, status, message }) => [check, `${status}: ${message}`]),
  );
}

test('a new installation fails nothing, and is told what is not set up', async () => {
  expect(
    (await diagnoseInstallation(await testEnvironment())).map(({ check, status }) => `${check} ${status}`),
  ).toEqual([
    'configuration ok',
    'database ok',
    'secret key ok',
    'administrators warning',
    'jobs ok',
    'mail off',
    'ai off',
    'search off',
    'browser off',
    'payments off',
    'backups off',
  ]);
});

test('a bad variable or an absent database is named, and what depends on it is skipped', async () => {
  const environment = await migratedEnvironment();
  expect(await verdicts({ ...environment, PORT: 'eighty' })).toMatchObject({
    configuration: expect.stringMatching(/^failed: PORT/),
    database: expect.stringMatching(/^skipped/),
  });
  const away = await verdicts({
    ...environment,
    DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${await freePort()}/site`,
  });
  expect(away.database).toMatch(/^failed: Cannot connect to PostgreSQL/);
  expect(JSON.stringify(away)).not.toContain('hunter2');
});

test.each([
  [{ HOST: '0.0.0.0' }, /^warning: SITE_URL is not set/],
  [{ SITE_URL: 'http://agents.example' }, /^warning: SITE_URL is not https/],
  [{ SITE_URL: 'https://agents.example' }, /^warning: .*TRUST_PROXY is 0/],
  [{ SITE_URL: 'https://agents.example', TRUST_PROXY: '1' }, /^ok/],
])('%o is judged %s', async (variables, verdict) => {
  expect((await verdicts(await migratedEnvironment(variables))).configuration).toMatch(verdict);
});

test('the mail server is signed in to, and sent nothing', async () => {
  const smtp = await startSmtp({ password: 'right' });
  onTestFinished(smtp.close);
  const environment = await migratedEnvironment(smtp.environment);
  expect((await verdicts(environment)).mail).toMatch(/^ok/);
  expect((await verdicts({ ...environment, SMTP_URL: environment.SMTP_URL.replace('right', 'wrong') })).mail).toMatch(
    /^failed/,
  );
  expect(smtp.mails).toEqual([]);
});

test('a changed secret key is found out by what it cannot decrypt', async () => {
  const ctx = await testContext();
  await adminWithSecondFactor(ctx);
  await saveSettingAsAdmin(ctx, admin, aiSetting, { api_key_sealed: ctx.secrets.encrypt('sk-example') });
  const found = await verdicts({ ...ctx.environment, SECRET_KEY: 'quite another secret key' });
  expect(found['secret key']).toMatch(/^failed: .*“ai” settings and the TOTP secret of owner@example.com/);
});

test('the AI provider is asked for its models, which tells a good key from a bad one', async () => {
  const provider = createServer((request, response) => {
    const isKnown = request.headers.authorization === 'Bearer sk-good';
    response.writeHead(isKnown ? 200 : 401, { 'content-type': 'application/json' });
    response.end(JSON.stringify(isKnown ? { data: [{ id: 'gpt-4o' }] } : { error: { code: 'invalid_api_key' } }));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void provider.close());
  await once(provider, 'listening');
  const host = `127.0.0.1:${provider.address().port}`;
  const environment = await migratedEnvironment({ OUTBOUND_ONLY: host, OPENAI_BASE_URL: `http://${host}/v1` });

  expect((await verdicts({ ...environment, OPENAI_API_KEY: 'sk-good' })).ai).toMatch(/^ok/);
  expect((await verdicts({ ...environment, OPENAI_API_KEY: 'sk-bad' })).ai).toMatch(/^failed/);
});

test('a damaged SQLite file is found, even where no query has met the damage', async () => {
  const ctx = await testContext({ DATABASE_URL: undefined });
  const { rows } = await sql`select rootpage from sqlite_master where name = 'comments'`.execute(ctx.db);
  await ctx.close();
  const file = openSync(join(ctx.config.dataDir, 'rollcall.db'), 'r+');
  writeSync(file, Buffer.alloc(4096, 0xff), 0, 4096, (rows[0].rootpage - 1) * 4096);
  closeSync(file);
  expect((await verdicts(ctx.environment)).database).toMatch(/^failed: .*(damaged|malformed)/);
});

test('a worker process that cannot start fails the check of the jobs', async () => {
  const script = join(scratchFolder(), 'worker.js');
  writeFileSync(script, 'process.exit(1)');
  const checks = await diagnoseInstallation(await migratedEnvironment(), pathToFileURL(script));
  expect(checks).toContainEqual({ check: 'jobs', status: 'failed', message: expect.stringContaining('exit code 1') });
});
