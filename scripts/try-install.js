// `npm run test:install`: installs Rollcall outside the checkout, from a tarball and from a git URL, and tries it.
// The git URL gives what is committed. Each install may compile SQLite, so this takes minutes.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { ensureBuilt, root } from './ready.js';

const scratch = mkdtempSync(join(tmpdir(), 'rollcall-install-'));
const npm = (cwd, ...args) =>
  execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

async function tryInstall(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ private: true, allowScripts: { 'better-sqlite3': true } }),
  );
  writeFileSync(join(folder, 'list.csv'), 'name,url,description\nTrial Agent,https://trial.example,Tries things.\n');
  console.log(`Installing from the ${name}.`);
  npm(folder, 'install', source);

  const rollcall = join(folder, 'node_modules/.bin/rollcall');
  const options = { cwd: folder, env: { PATH: process.env.PATH, PORT: '0', OUTBOUND_ONLY: 'none', LOG_LEVEL: 'warn' } };
  const server = spawn(rollcall, ['serve'], { ...options, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'exit');
  try {
    const [greeting] = await Promise.race([once(server.stdout, 'data'), ended]);
    const url = /http:\S+/.exec(greeting)?.[0] ?? assert.fail('The server printed no address');
    const page = async (path) => {
      const reply = await fetch(url + path);
      assert.equal(reply.status, 200, path);
      return reply.text();
    };
    const home = await page('/');
    assert.match(home, /Discover the Best AI Agents.*View Details/s);
    for (const path of [/\/assets\/[^"]+\.css/.exec(home)[0], '/og/site.png', '/blog', '/admin/login'])
      await page(path);

    assert.equal(JSON.parse(execFileSync(rollcall, ['import', 'list.csv', '--approve', '--json'], options)).created, 1);
    await sleep(1000);
    assert.match(await page('/agents'), /Trial Agent/);
    console.log(`From the ${name}: it serves the directory and imports a list.`);
  } finally {
    server.kill();
    await ended;
  }
}

try {
  await ensureBuilt();
  const tarball = npm(root, 'pack', '--silent', '--pack-destination', scratch).trim();
  await tryInstall('tarball', join(scratch, tarball));
  await tryInstall('git-url', `git+${pathToFileURL(root)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
