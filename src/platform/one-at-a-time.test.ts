import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { oneAtATime } from './one-at-a-time';

test('work waits for what came before it, and a failure reaches only its own caller', async () => {
  const inTurn = oneAtATime();
  const steps = [];
  const failing = inTurn(async () => {
    await setImmediate();
    steps.push('first');
    throw new Error('no luck');
  });
  const following = inTurn(async () => steps.push('second'));
  await expect(failing).rejects.toThrow('no luck');
  await following;
  expect(steps).toEqual(['first', 'second']);
});
