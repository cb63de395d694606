import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { limitBody } from './limit-body';

test.each([
  ['/Maker/abc', '1 MB'],
  ['/ADMIN/Import.data', '200 MB'],
  ['/Admin/agents/new/', '10 MB'],
  ['/Admin/Login.data', '64 kB'],
  ['/api/v1/admin/agents', '10 MB'],
  ['/contact', '64 kB'],
])('a body sent to %s may have %s', async (path, size) => {
  const app = new Hono().use(limitBody(new Set(['/admin/login']))).onError((error, c) => c.text(error.message, 413));
  const response = await app.request(path, { method: 'POST', headers: { 'content-length': String(2 ** 30) } });
  expect(await response.text()).toContain(`the ${size} `);
});
