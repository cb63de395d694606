import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createCohorts } from './cohorts';
import { sendTogether } from './send-together';

test('a crowd begins in order, sixteen to a turn of the event loop', async () => {
  const nextCohort = createCohorts();
  const begun = [];
  for (let place = 0; place < 40; place++) void nextCohort().then(() => begun.push(place));
  const counts = [];
  for (let turn = 0; turn < 3; turn++) counts.push(await nextTurn().then(() => begun.length));
  expect(counts).toEqual([16, 32, 40]);
  expect(begun).toEqual([...Array(40).keys()]);
  await expect(nextCohort()).resolves.toBeUndefined();
});

test('replies that are ready go out together, and ahead of a cohort that was waiting first', async () => {
  const happened = [];
  const response = { end: (body) => happened.push(body) };
  void createCohorts()().then(() => happened.push('cohort'));
  for (const body of ['first', 'second']) sendTogether(response, body);
  expect(happened).toEqual([]);
  await nextTurn();
  expect(happened).toEqual(['first', 'second', 'cohort']);
});
