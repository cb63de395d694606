import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort } from './ports';

export const BIN = fileURLToPath(new URL('../../bin/rollcall.js', import.meta.url));

/** The real program, in a folder of its own. Nothing runs until `start` or `run` is called. */
export async function createSite(overrides = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'rollcall-site-'));
  const env = {
    PATH: process.env.PATH,
    PORT: String(await freePort()),
    DATA_DIR: join(folder, 'data'),
    SECRET_KEY: 'a secret key for tests alone',
    OUTBOUND_ONLY: 'none',
    ...overrides,
  };
  let server: ReturnType<typeof launch> | undefined;

  function launch(args) {
    const child = spawn(process.execPath, [BIN, ...args], { cwd: folder, env });
    const printed = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr']) {
      child[stream].setEncoding('utf8').on('data', (text) => {
        printed[stream] += text;
      });
    }
    return { child, printed, ended: once(child, 'close').then(([code]) => ({ code, ...printed })) };
  }

  const site = {
    env,
    folder,
    url: `http://127.0.0.1:${env.PORT}`,
    launch,
    /** What the server has printed so far: `stdout` holds the set-up link, `stderr` the log. */
    printed: () => server.printed,
    pid: () => server.child.pid,

    async start(more = {}) {
      Object.assign(env, more);
      server = launch(['serve']);
      const early = await Promise.race([once(server.child.stdout, 'data').then(() => undefined), server.ended]);
      if (early) throw new Error(`The server ended at once: ${early.stderr}`);
      return site;
    },
    async stop(signal = 'SIGTERM') {
      server?.child.kill(signal);
      return server?.ended;
    },
    /** Stops the server and starts it again with more variables. */
    async restart(more = {}) {
      await site.stop();
      return site.start(more);
    },

    /** Runs a command to its end: `{code, stdout, stderr}`. */
    run(args, input = '') {
      const { child, ended } = launch(args);
      child.stdin.end(input);
      return ended;
    },
    /** Runs a command that must succeed, and returns what `--json` printed. */
    async json(args, input = '') {
      const { code, stdout, stderr } = await site.run([...args, '--json'], input);
      if (code !== 0) throw new Error(`rollcall ${args.join(' ')} failed: ${stderr}`);
      return JSON.parse(stdout);
    },
    writeFile(name, content) {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    },
    /** Imports agents with their fields as given, published unless they say otherwise, and lets the server hear of it. */
    async addAgents(agents) {
      const rows = agents.map((agent) => ({
        status: 'approved',
        run_url: `https://${crypto.randomUUID()}.example`,
        ...agent,
      }));
      const report = await site.json(['import', site.writeFile('agents.json', JSON.stringify(rows)), '--preserve']);
      if (report.created !== rows.length) throw new Error(`Not every agent was added: ${JSON.stringify(report)}`);
      await new Promise((resolve) => setTimeout(resolve, 600));
    },

    async remove() {
      await site.stop('SIGKILL');
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return site;
}
