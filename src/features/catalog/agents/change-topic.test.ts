import { expect, test } from 'vitest';
import { topicOfUpdate } from './change-topic';

const before = { name: 'Quill', slug: 'quill', status: 'approved', tags: ['Writing'], health: 'ok', facts: {} };

test.each([
  [{ health_checked_at: new Date(0) }, 'checks'],
  [{ name: 'Plume' }, 'edits'],
  [{ facts: { open_source: { value: true } } }, 'edits'],
  [{ status: 'pending' }, 'listings'],
  [{ slug: 'plume' }, 'listings'],
  [{ tags: ['Coding'] }, 'listings'],
  [{ health: 'parked' }, 'listings'],
  [{ sensitive: true }, 'listings'],
])('an update of %j is among the %s', (patch, topic) => {
  expect(topicOfUpdate(before, { ...before, ...patch })).toBe(topic);
});
