import type { Context } from '../context';

/** Where a piece of work runs, and for how long it may. */
export interface Placement {
  name: string;
  /**
   * The worker process to run in. Work that names none shares the process `jobs`, and with it the turns that the
   * fetcher takes at each host. Name another for work that blocks for seconds or needs much memory.
   */
  process?: string | undefined;
  /** The file that holds it, for work that a worker process does not know until it is asked for. */
  file?: string;
  /** Its signal then aborts. If it still does not end, its process is killed. */
  timeLimitMs: number;
  /** Its process may be idle for this long after it, for work that visitors wait for and that is slow to start. */
  keepAliveMs?: number;
  /** It changes nothing, so its caller need not read the database's changes afterwards. */
  readOnly?: boolean;
}

/**
 * Heavy work that a request waits for. Export it from a file named `*.task.ts`, where worker processes look for it, and
 * have `run` import its libraries, so that only the process that runs it loads them. The input and the result are
 * copied between processes, so they hold data and no functions.
 */
export interface Task<Input = never, Result = unknown> extends Placement {
  run(ctx: Context, input: Input, signal: AbortSignal): Promise<Result>;
}

export type TaskRunner = (task: Placement, input: unknown, signal?: AbortSignal) => Promise<unknown>;

const runners = new WeakMap<Context, TaskRunner>();

export function setTaskRunner(ctx: Context, runner: TaskRunner): void {
  runners.set(ctx, runner);
}

/**
 * Runs a task in a worker process where the context has them, as under `serve`, and in this process otherwise.
 * An `AppError` arrives with its code, message and details, but not its subclass.
 */
export async function runTask<Input, Result>(ctx: Context, task: Task<Input, Result>, input: Input): Promise<Result> {
  // Another process would not see the transaction's writes, and would wait for its locks.
  if (ctx.inTransaction()) throw new Error(`The task ${task.name} cannot run inside a transaction`);
  const runner = runners.get(ctx);
  return runner ? (runner(task, input) as Promise<Result>) : task.run(ctx, input, ctx.closing);
}
