import { expect, test } from 'vitest';
import { addAgent, testContext } from '~tests/support/context';

const names = async (ctx) => (await ctx.db.selectFrom('agents').select('name').execute()).map(({ name }) => name);

test('a transaction holds its own database’s queries, also from inside one on another database', async () => {
  const [outer, inner] = [await testContext(), await testContext()];
  const failing = outer.transact(async () => {
    await inner.transact(async () => {
      await addAgent(inner, { name: 'Kept' });
      await addAgent(outer, { name: 'Undone' });
    });
    throw new Error('Stop');
  });
  await expect(failing).rejects.toThrow('Stop');
  expect([await names(outer), await names(inner)]).toEqual([[], ['Kept']]);
});
