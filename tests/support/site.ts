import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launch, launchAlone } from './launch';
import { freePort } from './ports';

/** A site that is being removed has this long to stop, after which its process is killed instead of kept. */
const TIME_TO_STOP_MS = 2000;

/** How long the server holds a voter's request while it reads the changes that other processes have made. */
const SERVER_PATIENCE_MS = 1000;

/** Asks as a voter would. A slow reply may mean that the server gave up waiting, so it is then asked again. */
async function catchUp(url) {
  const asked = performance.now();
  const reply = await fetch(`${url}/healthz`, { headers: { cookie: 'rollcall_visitor=' } });
  await reply.arrayBuffer();
  if (performance.now() - asked >= SERVER_PATIENCE_MS) await catchUp(url);
}

const HOUR = 60 * 60 * 1000;
const DAY = 24 * HOUR;

/** Variables that move a site's clock on. */
export const clockAhead = (milliseconds) => ({
  NODE_OPTIONS: `--import=${new URL('clock-ahead.js', import.meta.url)}?by=${milliseconds}`,
});

/** Variables that move a site's clock past midnight in UTC where that is near, for a test that a new day would upset. */
export const clockClearOfMidnight = () => (DAY - (Date.now() % DAY) < HOUR ? clockAhead(HOUR) : {});

/** The real program, in a folder of its own. Nothing runs until `start` or `run` is called. */
export async function createSite(overrides = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'rollcall-site-'));
  const env = {
    PATH: process.env.PATH,
    PORT: String(await freePort()),
    DATA_DIR: join(folder, 'data'),
    SECRET_KEY: 'a secret key for tests alone',
    OUTBOUND_ONLY: 'none',
    // From Node 22 on, this spares each worker process the compiling of the same modules.
    NODE_COMPILE_CACHE: fileURLToPath(new URL('../../.cache/node', import.meta.url)),
    ...overrides,
  };
  const place = { cwd: folder, env };
  let server: ReturnType<typeof launch> | undefined;
  let isServing = false;
  // A process that a test has stopped must really end, and one whose id it knows may have been tampered with.
  let mayKeep = true;

  const site = {
    env,
    folder,
    url: `http://127.0.0.1:${env.PORT}`,
    launch: (args) => launchAlone(args, place),
    /** Set it before `start` in a test of the server's process itself, which must then be a new one. */
    alone: false,
    /** What the server has printed so far: `stdout` holds the set-up link, `stderr` the log. */
    printed: () => server.printed,
    pid() {
      mayKeep = false;
      return server.child.pid;
    },
    /** The first match in the log, once it is there. A reply can arrive before its line does. */
    async logged(pattern) {
      const { child, printed } = server;
      while (!pattern.test(printed.stderr)) await once(child.stderr, 'data');
      return pattern.exec(printed.stderr)[0];
    },
    /** Returns once the server has heard of every change so far. */
    catchUp: () => catchUp(site.url),

    async start(more = {}, flags = []) {
      Object.assign(env, more);
      mayKeep = true;
      server = (site.alone ? launchAlone : launch)(['serve', ...flags], place, () => mayKeep);
      isServing = true;
      server.ended.then(() => {
        isServing = false;
      });
      await Promise.race([once(server.child.stdout, 'data'), server.ended]);
      if (server.printed.stdout.includes('Rollcall is running')) return site;
      throw new Error(`The server ended at once: ${(await server.ended).stderr}`);
    },
    /** Stops the server and ends its process. */
    stop(signal = 'SIGTERM') {
      mayKeep = false;
      return site.close(signal);
    },
    /** Stops the server, whose process may then run another command. */
    async close(signal = 'SIGTERM') {
      if (isServing) server.child.kill(signal);
      isServing = false;
      return server?.ended;
    },
    /** Stops the server and starts it again with more variables. */
    async restart(more = {}) {
      await site.close();
      return site.start(more);
    },

    /** Restarts the server with its clock ahead of the real one, so that a held mail or a schedule is due. */
    restartLater: (milliseconds) => site.restart(clockAhead(milliseconds)),

    /** Runs a command to its end, and lets a running server hear of what it changed: `{code, stdout, stderr}`. */
    async run(args, input = undefined) {
      const { child, ended } = (input === undefined ? launch : launchAlone)(args, place);
      child.stdin?.end(input);
      const result = await ended;
      if (result.code === 0 && isServing) await catchUp(site.url);
      return result;
    },
    /** Runs a command that must succeed, and returns what `--json` printed. */
    async json(args, input = undefined) {
      const { code, stdout, stderr } = await site.run([...args, '--json'], input);
      if (code !== 0) throw new Error(`rollcall ${args.join(' ')} failed: ${stderr}`);
      return JSON.parse(stdout);
    },
    writeFile(name, content) {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    },
    /** Imports agents with their fields as given, published unless they say otherwise. */
    async addAgents(agents) {
      const rows = agents.map((agent) => ({
        status: 'approved',
        run_url: `https://${crypto.randomUUID()}.example`,
        ...agent,
      }));
      const report = await site.json(['import', site.writeFile('agents.json', JSON.stringify(rows)), '--preserve']);
      if (report.created !== rows.length) throw new Error(`Not every agent was added: ${JSON.stringify(report)}`);
    },

    async remove() {
      if (isServing) server.child.kill('SIGTERM');
      const deadline = setTimeout(() => {
        mayKeep = false;
        server.child.kill('SIGKILL');
      }, TIME_TO_STOP_MS);
      await server?.ended;
      clearTimeout(deadline);
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return site;
}
