import { AsyncLocalStorage } from 'node:async_hooks';

/** Resolves once the parent process has made room, which it keeps until `released` aborts. */
export type Reserve = (released: AbortSignal) => Promise<void>;

/** Set for each task or job that a worker process runs. */
export const currentReserve = new AsyncLocalStorage<Reserve>();

/**
 * Runs a step that needs hundreds of megabytes for a few seconds. In a worker process it first waits for the other
 * worker processes to end, and none starts until it is over. Elsewhere it just runs.
 */
export async function withReservedMemory<Result>(step: () => Promise<Result>): Promise<Result> {
  const release = new AbortController();
  try {
    await currentReserve.getStore()?.(release.signal);
    return await step();
  } finally {
    release.abort();
  }
}
