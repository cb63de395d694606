import { expect, test } from 'vitest';
import { callApi } from '~tests/support/api';
import { addAgent, testContext } from '~tests/support/context';

test('lists, searches, filters and pages', async () => {
  const ctx = await testContext();
  await addAgent(ctx, { name: 'Old', tags: ['Coding', 'Review'], upvotes: 3, subscription_plan: 'Free' });
  ctx.advance(60_000);
  await addAgent(ctx, { name: 'New', tags: ['Coding'], description: 'Reviews code.' });
  const names = async (query) => (await callApi(ctx, `GET /agents?${query}`)).body.items.map(({ name }) => name);

  expect(await names('')).toEqual(['New', 'Old']);
  expect(await names('sort=popular')).toEqual(['Old', 'New']);
  expect(await names('q=reviws+code')).toEqual(['New', 'Old']);
  expect(await names('tag=coding')).toEqual(['New', 'Old']);
  expect(await names('tag=coding&tag=REVIEW')).toEqual(['Old']);
  expect(await names('plan=Free&fact=free&max_price=0')).toEqual(['Old']);
  expect(await names('updated_since=2027-03-01T13:00:30%2B01:00')).toEqual(['New']);

  const { body } = await callApi(ctx, 'GET /agents?limit=1');
  expect(body.total).toBe(2);
  expect((await callApi(ctx, `GET /agents?limit=1&cursor=${body.next_cursor}`)).body).toMatchObject({
    items: [{ name: 'Old' }],
    next_cursor: null,
  });
  expect((await callApi(ctx, 'GET /tags')).body.items).toEqual([
    { name: 'Coding', slug: 'coding', count: 2 },
    { name: 'Review', slug: 'review', count: 1 },
  ]);
});

test('shows no private field and no unpublished agent', async () => {
  const ctx = await testContext();
  await addAgent(ctx, { name: 'Shown', submitter_email: 'maker@example.com' });
  await addAgent(ctx, { name: 'Waiting', status: 'pending' });
  for (const call of ['GET /agents', 'GET /agents/shown']) {
    const text = JSON.stringify((await callApi(ctx, call)).body);
    expect(text).toContain('Shown');
    expect(text).not.toMatch(/maker@|Waiting/);
  }
  for (const slug of ['waiting', '%00']) expect((await callApi(ctx, `GET /agents/${slug}`)).status).toBe(404);
});

test('a bad parameter is named in a problem document', async () => {
  const ctx = await testContext();
  for (const parameter of ['limit=101', 'sort=best', 'cursor=%00', 'max_price=1e999', 'updated_since=today']) {
    const { status, body } = await callApi(ctx, `GET /agents?${parameter}`);
    expect([status, body.field]).toEqual([400, parameter.split('=')[0]]);
  }
});
