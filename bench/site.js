import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const BIN = fileURLToPath(new URL('../bin/rollcall.js', import.meta.url));
const PATIENCE_MS = 300_000;

const run = promisify(execFile);

/** Runs `work` against a new site that has published a catalogue: a file, rows or none. Nothing is left afterwards. */
export function withSite(catalogue, work, variables = {}, beforeStart = undefined) {
  return withFolder(async (folder) => {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const env = {
      PATH: process.env.PATH,
      PORT: port,
      DATA_DIR: folder,
      STARTER_CATALOGUE: 'off',
      OUTBOUND_ONLY: 'none',
      ...variables,
    };
    const launch = (...args) => run(process.execPath, [BIN, ...args], { cwd: folder, env, maxBuffer: 2 ** 30 });
    const rollcall = async (...args) => (await launch(...args)).stdout;

    const file = typeof catalogue === 'string' ? resolve(catalogue) : join(folder, 'catalogue.json');
    if (Array.isArray(catalogue)) writeFileSync(file, JSON.stringify(catalogue));
    if (catalogue) await rollcall('import', file, '--approve', '--json');
    await beforeStart?.(folder);

    return withProcess(process.execPath, [BIN, 'serve'], { cwd: folder, env }, async (server) => {
      const { total } = await server.until(() => getJson(`${url}/api/v1/agents?limit=1`));
      return work({ ...server, url, total, folder, launch, rollcall });
    });
  });
}

export async function withFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'rollcall-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Runs `work` while a server runs. Its log is written as usual, and thrown away. */
export async function withProcess(command, args, options, work) {
  const child = spawn(command, args, { ...options, stdio: 'ignore' });
  const ended = once(child, 'exit');
  try {
    return await work({
      /** Retries until the server gives an answer. */
      async until(attempt, { everyMs = 100, patienceMs = PATIENCE_MS } = {}) {
        for (const deadline = Date.now() + patienceMs; Date.now() < deadline && child.exitCode === null; ) {
          const answer = await attempt().catch(() => undefined);
          if (answer) return answer;
          await sleep(everyMs);
        }
        throw new Error(`${[command, ...args].join(' ')} ended or never became ready`);
      },
      pid: child.pid,
      megabytes: () => megabytesOf(child.pid),
      cpuSeconds: () => cpuSecondsOf(child.pid),
      requestThreadMs: () => mainThreadMsOf(child.pid),
    });
  } finally {
    child.kill();
    await ended;
  }
}

/** Resident memory, with that of its children. Pages that they share, such as Node's own code, count once for each. */
async function megabytesOf(pid) {
  const { stdout } = await run('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const processes = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  return processes.reduce((sum, [own, parent, kB]) => (own === pid || parent === pid ? sum + kB / 1024 : sum), 0);
}

/** Over all its threads. NaN where there is no /proc. */
function cpuSecondsOf(pid) {
  if (process.platform !== 'linux') return Number.NaN;
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13);
  return (Number(user) + Number(system)) / 100;
}

/** The CPU time of its main thread alone. NaN where there is no /proc. */
function mainThreadMsOf(pid) {
  if (process.platform !== 'linux') return Number.NaN;
  return Number(readFileSync(`/proc/${pid}/task/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
}

export async function getJson(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}
