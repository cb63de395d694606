// Runs the built program's commands one after another, as `launch.ts` sends them.
process.env.NODE_ENV = 'production';
const { main } = await import('../../build/server/index.js');

/** A command's listeners for these would otherwise pile up. Without them, a signal ends the process again. */
const LEFT_BEHIND = ['SIGINT', 'SIGTERM', 'unhandledRejection', 'error'];

process.on('message', async ({ args, env, cwd, endMark }) => {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, { NODE_ENV: 'production' }, env);
  process.chdir(cwd);

  // Node's own code for a program that is left waiting for nothing.
  let stuckCode = 13;
  // A command has ended when a process of its own would have: once nothing is left to wait for.
  process.channel?.unref();
  process.once('beforeExit', () => {
    for (const event of LEFT_BEHIND) process.removeAllListeners(event);
    for (const stream of [process.stdout, process.stderr]) {
      stream.removeAllListeners('error').write(`${endMark}${stuckCode ?? process.exitCode ?? 0}\n`);
    }
    process.exitCode = 0;
    process.channel?.ref();
  });
  await main([process.execPath, 'rollcall', ...args]);
  stuckCode = undefined;
});
