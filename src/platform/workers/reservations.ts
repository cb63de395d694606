import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { WorkerProcess } from './worker-process';

const LOOK_AGAIN_MS = 50;

export interface Reservations {
  /** Resolves once the process may take its memory, which is then reserved until `released` aborts. */
  reserve(worker: WorkerProcess, waitMs: number, released: AbortSignal): Promise<void>;
  /** While memory is reserved, a promise of its release. */
  held(): Promise<unknown> | undefined;
}

/**
 * The parent's side of `withReservedMemory`: one reservation at a time. `endOthers` ends what processes it can, but for
 * those spared, and says whether all have gone. After `waitMs`, busy ones are spared too.
 */
export function createReservations(endOthers: (isSpared: (worker: WorkerProcess) => boolean) => boolean): Reservations {
  // These are spared, or two that ask at once would wait for each other.
  const waiting = new Map<AbortSignal, WorkerProcess>();
  let held: Promise<unknown> | undefined;

  async function reserve(worker: WorkerProcess, waitMs: number, released: AbortSignal): Promise<void> {
    const deadline = performance.now() + waitMs;
    const isSpared = (other: WorkerProcess): boolean =>
      [...waiting.values()].includes(other) || (performance.now() > deadline && !other.isIdle());
    waiting.set(released, worker);
    while (!released.aborted && (held || !endOthers(isSpared))) await sleep(LOOK_AGAIN_MS);
    waiting.delete(released);
    if (released.aborted) return;
    held = once(released, 'abort').then(() => {
      held = undefined;
    });
  }

  return { reserve, held: () => held };
}
