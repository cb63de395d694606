import { EventEmitter, once } from 'node:events';
import { readNewChanges } from '../changes';
import { type Context, openContext } from '../context';
import { type MessageFromWorker, type MessageToWorker, packError } from './messages';
import { currentReserve, type Reserve } from './reserve-memory';
import type { Task } from './task';
import { startWatchdog } from './watchdog';

export type TaskFinder = (name: string, file?: string) => Promise<Task | undefined>;

/** The life of a worker process: it runs what its parent asks for, on a context of its own, until told to stop. */
export function answerCalls(findTask: TaskFinder): void {
  const running = new Map<number, { abort: AbortController; answered: Promise<void> }>();
  const grants = new EventEmitter();
  let lastReservation = 0;
  let open: () => Promise<Context>;
  let opening: Promise<Context> | undefined;

  /** A database that is away fails the calls of the moment, and is tried again at the next. */
  function context(): Promise<Context> {
    opening ??= open().then(
      (ctx) => {
        process.on('unhandledRejection', (err) => ctx.log.error({ err }, 'Background work failed'));
        ctx.onClose(allAnswered);
        return ctx;
      },
      (error: unknown) => {
        opening = undefined;
        throw error;
      },
    );
    return opening;
  }

  const allAnswered = (): Promise<unknown> => Promise.all([...running.values()].map(({ answered }) => answered));

  const reserveFor =
    (id: number, signal: AbortSignal): Reserve =>
    async (released) => {
      const reservation = ++lastReservation;
      released.addEventListener('abort', () => void send({ type: 'release', reservation }));
      void send({ type: 'reserve', id, reservation });
      await once(grants, String(reservation), { signal }).catch(() => signal.throwIfAborted());
    };

  async function answer(
    { id, name, file, input }: Extract<MessageToWorker, { type: 'run' }>,
    signal: AbortSignal,
  ): Promise<void> {
    try {
      const [ctx, task] = await Promise.all([context(), findTask(name, file)]);
      if (!task) throw new Error(`No task or job is called ${name}`);
      // The caller may have saved a setting a moment ago.
      await readNewChanges(ctx);
      signal.throwIfAborted();
      const result = await currentReserve.run(reserveFor(id, signal), () => task.run(ctx, input as never, signal));
      await send({ type: 'result', id, result, memoryBytes: process.memoryUsage.rss() });
    } catch (error) {
      await send({ type: 'error', id, error: packError(error), memoryBytes: process.memoryUsage.rss() });
    } finally {
      running.delete(id);
    }
  }

  async function stop(): Promise<void> {
    for (const { abort } of running.values()) abort.abort(new Error('Rollcall is stopping'));
    const ctx = await opening?.catch(() => undefined);
    await (ctx ? ctx.close() : allAnswered());
    process.exit();
  }

  process.on('message', (message: MessageToWorker) => {
    if (message.type === 'start') {
      startWatchdog(message.limits);
      open = () => openContext(message.config);
    } else if (message.type === 'run') {
      const abort = new AbortController();
      running.set(message.id, { abort, answered: answer(message, abort.signal) });
    } else if (message.type === 'abort') running.get(message.id)?.abort.abort(new Error(message.reason));
    else if (message.type === 'reserved') grants.emit(String(message.reservation));
    else void stop();
  });
  // Nobody renews the leases of this process's jobs any more, so they must not go on.
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  // Ctrl-C and service managers signal the whole group. The parent first finishes the requests that wait for tasks.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
}

const send = (message: MessageFromWorker): Promise<void> =>
  new Promise((resolve) => process.send?.(message, undefined, undefined, () => resolve()));
