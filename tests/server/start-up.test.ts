import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { localSite } from '../support/local-web';
import { freePort } from '../support/ports';
import { idleSite, runningSite } from '../support/running-site';

async function refusal(variables) {
  const site = await idleSite();
  Object.assign(site.env, await variables(site));
  const { code, stdout, stderr } = await site.run(['serve']);
  expect({ code, stdout, lines: stderr.trim().split('\n').length }).toEqual({ code: 1, stdout: '', lines: 1 });
  return stderr;
}

test('a busy port gets a one-line cause and remedy', async () => {
  const { port } = await localSite();
  expect(await refusal(() => ({ PORT: String(port) }))).toMatch(/Port \d+ is already in use.*set PORT/);
});

test('a data folder that cannot be made gets a one-line cause and remedy', async () => {
  expect(await refusal((site) => ({ DATA_DIR: `${site.writeFile('a-file', '')}/data` }))).toMatch(
    /Cannot use the data folder.*Set DATA_DIR/,
  );
});

test('an empty secret.key is refused, since anybody could sign with it', async () => {
  const withEmptyKey = (site) => ({ DATA_DIR: dirname(site.writeFile('secret.key', '')), SECRET_KEY: '' });
  expect(await refusal(withEmptyKey)).toMatch(/secret.key is empty.*delete the file/);
});

test('a bad DATABASE_URL gets a one-line cause and remedy, without its password', async () => {
  expect(await refusal(() => ({ DATABASE_URL: 'mysql://x' }))).toMatch(
    /DATABASE_URL must be an address like postgres:/,
  );
  const nobodyThere = await refusal(async () => ({
    DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${await freePort()}/db`,
  }));
  expect(nobodyThere).toMatch(/Cannot connect to PostgreSQL.*Check DATABASE_URL/);
  expect(nobodyThere).not.toContain('hunter2');
});

test('a stop signal ends the server cleanly', async () => {
  const site = await runningSite({}, { alone: true });
  expect((await site.get('/healthz')).status).toBe(200);
  expect(await site.stop('SIGTERM')).toMatchObject({ code: 0 });
});
