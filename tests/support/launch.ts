// Loading the program and warming it up is most of the work of a short-lived site. So a process that has finished one
// command is kept, and runs the next. All of the program's state is in its context, which each command opens anew.
import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { ensureBuilt } from '../../scripts/ready.js';
import { LONG_LIVED_FLAGS } from './node-flags.js';

export const BIN = fileURLToPath(new URL('../../bin/rollcall.js', import.meta.url));
const KEPT_PROCESS = fileURLToPath(new URL('kept-process.js', import.meta.url));

/** Ends a command's output on each stream, followed by its exit code. */
const END_MARK = '\0ended with ';
const STREAMS = ['stdout', 'stderr'];

const idle = new Set();

/** A command's worker processes inherit this too. */
const savingCpu = (env) => ({
  ...env,
  NODE_OPTIONS: `--import=${new URL('save-cpu.js', import.meta.url)} ${env.NODE_OPTIONS ?? ''}`,
});

await ensureBuilt();

/** Runs a command in a new process: `{child, printed, ended}`. `ended` gives `{code, stdout, stderr}`. */
export function launchAlone(args, { cwd, env }) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd, env: savingCpu(env) });
  const printed = collectOutput(child);
  return { child, printed, ended: once(child, 'close').then(([code]) => ({ code, ...printed })) };
}

/** The same in a kept process, without standard input. Unless `mayKeep()`, the process ends with the command. */
export function launch(args, { cwd, env }, mayKeep = () => true) {
  // Node reads these only as it starts.
  if (env.NODE_OPTIONS || env.NODE_EXTRA_CA_CERTS) return launchAlone(args, { cwd, env });

  const child = [...idle].at(-1) ?? startKeptProcess();
  idle.delete(child);
  const printed = collectOutput(child);
  const ended = new Promise((resolve) => {
    const onClose = (code) => resolve({ code, ...printed });
    function endIfMarked() {
      if (!STREAMS.every((stream) => printed[stream].includes(END_MARK) && printed[stream].endsWith('\n'))) return;
      const code = Number(printed.stdout.split(END_MARK)[1]);
      for (const stream of STREAMS) {
        [printed[stream]] = printed[stream].split(END_MARK);
        child[stream].removeAllListeners('data');
      }
      child.off('close', onClose);
      if (mayKeep()) idle.add(child);
      else child.kill('SIGKILL');
      resolve({ code, ...printed });
    }
    child.once('close', onClose);
    for (const stream of STREAMS) child[stream].on('data', endIfMarked);
  });
  child.send({ args, env: savingCpu(env), cwd, endMark: END_MARK });
  return { child, printed, ended };
}

/** It ends once the test's worker has gone. */
function startKeptProcess() {
  const child = fork(KEPT_PROCESS, { env: {}, execArgv: LONG_LIVED_FLAGS, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  return child.on('exit', () => idle.delete(child));
}

function collectOutput(child) {
  const printed = { stdout: '', stderr: '' };
  for (const stream of STREAMS) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      printed[stream] += text;
    });
  }
  return printed;
}
