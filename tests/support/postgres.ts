import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findPostgres } from '../../scripts/find-programs.js';
import { freePort } from './ports';

/** Starts a throwaway PostgreSQL on loopback. It skips fsync unless `durable`, since most tests never crash it. */
export async function startPostgres({ durable = false } = {}) {
  const programs = findPostgres();
  if (!programs)
    throw new Error('PostgreSQL is not installed: initdb is neither on PATH nor under /usr/lib/postgresql.');
  const folder = mkdtempSync(join(tmpdir(), 'rollcall-postgres-'));
  const data = join(folder, 'data');
  const port = await freePort();

  // PostgreSQL refuses to run as root.
  const asRoot = process.getuid?.() === 0;
  if (asRoot) chmodSync(folder, 0o777);
  const run = (program, ...args) =>
    promisify(execFile)(join(programs, program), args, { cwd: folder, ...(asRoot && { uid: 65_534, gid: 65_534 }) });

  const settings = [
    'listen_addresses=127.0.0.1',
    "unix_socket_directories=''",
    'max_connections=200',
    'shared_buffers=32MB',
  ];
  if (!durable)
    settings.push('fsync=off', 'full_page_writes=off', 'wal_level=minimal', 'max_wal_senders=0', 'autovacuum=off');
  const options = [`-p ${port}`, ...settings].join(' -c ');
  const start = () => run('pg_ctl', 'start', '-w', '-D', data, '-l', join(folder, 'log'), '-o', options);
  const halt = (mode = 'fast') => run('pg_ctl', 'stop', '-w', '-D', data, '-m', mode);

  await run('initdb', '-D', data, '-U', 'rollcall', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  await start();
  return {
    url: `postgres://rollcall@127.0.0.1:${port}/postgres`,
    start,
    halt,
    async stop() {
      await halt('immediate').catch(() => {});
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

let serverVersion: number | undefined;
/** By server. A new connection for each statement would cost as much as the statement. */
const pools = new Map();

/** Makes a database on a server from `startPostgres`: an empty one, or a copy of the one named `template`. */
export async function createPostgresDatabase(serverUrl, template = 'template1') {
  const { default: pg } = await import('pg');
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  if (!pools.has(serverUrl)) {
    pools.set(
      serverUrl,
      new pg.Pool({ connectionString: serverUrl, allowExitOnIdle: true }).on('error', () => {}),
    );
  }
  const execute = (sql) => pools.get(serverUrl).query(sql);
  // Copying the files takes less than half as long as copying through the log, the default from PostgreSQL 15 on.
  serverVersion ??= Number((await execute('show server_version_num')).rows[0].server_version_num);
  await execute(`create database ${name} template ${template} ${serverVersion >= 150_000 ? 'strategy file_copy' : ''}`);
  return { name, url: serverUrl.replace(/postgres$/, name), drop: () => execute(`drop database ${name} with (force)`) };
}
