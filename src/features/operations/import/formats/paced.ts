import { setImmediate as letOthersRun } from 'node:timers/promises';

const TURN_MS = 10;

/**
 * Passes items through, yielding to the event loop every few milliseconds. Awaiting data that is already in memory
 * never does.
 */
export async function* yieldingRegularly<Item>(items: AsyncIterable<Item> | Iterable<Item>): AsyncGenerator<Item> {
  let turnEnds = performance.now() + TURN_MS;
  for await (const item of items) {
    yield item;
    if (performance.now() < turnEnds) continue;
    await letOthersRun();
    turnEnds = performance.now() + TURN_MS;
  }
}
