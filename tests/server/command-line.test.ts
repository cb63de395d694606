import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { BIN } from '../support/launch';
import { idleSite } from '../support/running-site';

test('an export that cannot be written fails, and says so', async () => {
  const site = await idleSite();
  const readOnly = openSync(site.writeFile('agents.json', ''), 'r');
  onTestFinished(() => closeSync(readOnly));
  const options = { cwd: site.folder, env: site.env, stdio: ['ignore', readOnly, 'pipe'], encoding: 'utf8' };
  const { status, stderr } = spawnSync(process.execPath, [BIN, 'export'], options);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^rollcall: The output could not be written.*\n$/)]);
});

test('a reader that stops early is no failure', async () => {
  const { child, ended } = (await idleSite()).launch(['export']);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});

test('a mistake in the command gets one line, and with --json one value', async () => {
  const error = "missing required argument 'name'";
  expect(await (await idleSite()).run(['token', 'create', '--json'])).toEqual({
    code: 1,
    stdout: `${JSON.stringify({ error })}\n`,
    stderr: `rollcall: ${error}\n`,
  });
});

test('asking for help is no failure', async () => {
  const help = await (await idleSite()).run(['import', '--help']);
  expect(help).toEqual({ code: 0, stdout: expect.stringContaining('--dry-run'), stderr: '' });
});

test('serve --json gives the address and the set-up link', async () => {
  const site = await idleSite();
  const { child, ended } = site.launch(['serve', '--json']);
  await Promise.race([once(child.stdout, 'data'), ended]);
  child.kill();
  const setup_url = expect.stringContaining(`${site.url}/admin/setup?token=`);
  expect(JSON.parse((await ended).stdout)).toEqual({ url: site.url, setup_url });
});
