import { expect, test } from 'vitest';
import { addAgent, testContext } from '~tests/support/context';
import { listedTagNames } from './tags-in-use';

test('tags come most used first, and only those of listed agents', async () => {
  const ctx = await testContext();
  await addAgent(ctx, { tags: ['Writing', 'Sales'] });
  await addAgent(ctx, { tags: ['Writing', 'Coding'] });
  await addAgent(ctx, { tags: ['Sales', 'Hidden'], status: 'pending' });
  expect(await listedTagNames(ctx)).toEqual(['Writing', 'Coding', 'Sales']);
});
