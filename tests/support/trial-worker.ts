// The script of the worker processes in `worker-pool.db.test.ts`: tasks that behave badly on request.
import { once } from 'node:events';
import { recordChange } from '~/platform/changes';
import { answerCalls } from '~/platform/workers/answer-calls';
import { withReservedMemory } from '~/platform/workers/reserve-memory';
import { AppError } from '~/shared/lib/errors';
import { isRunning } from './is-running';

const held = [];

const tasks = {
  echo: (_ctx, input) => ({ input, pid: process.pid }),
  refuse() {
    throw new AppError('invalid', 'Not a picture', { field: 'cover' });
  },
  change: (ctx) => recordChange(ctx, 'site', ['logo']),
  async wait(_ctx, _input, signal) {
    await once(signal, 'abort');
    throw signal.reason;
  },
  spin() {
    for (;;);
  },
  /** Buffers lie outside V8's heap, as a native library's memory does. */
  grow(_ctx, megabytes) {
    held.push(Buffer.alloc(megabytes * 2 ** 20, 1));
    return process.pid;
  },
  growAndSpin(ctx, megabytes) {
    tasks.grow(ctx, megabytes);
    tasks.spin();
  },
  /** Says that it is about to reserve memory, and returns those of the processes that then still run. */
  async reserve(ctx, pids) {
    await tasks.change(ctx);
    return withReservedMemory(async () => pids.filter(isRunning));
  },
  hold: (ctx, input, signal) =>
    withReservedMemory(() => Promise.all([tasks.wait(ctx, input, signal), tasks.change(ctx)])),
  exit: () => process.exit(7),
  async write(ctx, _input, signal) {
    for (const end = performance.now() + 20_000; !signal.aborted && performance.now() < end; ) {
      await ctx.transact(async () => {
        await recordChange(ctx, 'site', ['busy']);
        for (const until = performance.now() + 20; performance.now() < until; );
      });
    }
    return signal.aborted ? 'interrupted' : 'ran out';
  },
};

answerCalls(async (name) => {
  const run = tasks[name.replace('job ', '')];
  return run && { run };
});
