import type { Db } from './database';

/**
 * Makes every other transaction that asks for this name wait until the current one ends.
 * Returns how often the lock has been taken, which therefore counts in commit order and without gaps.
 */
export async function takeLock(db: Db, name: string): Promise<number> {
  const { count } = await db
    .insertInto('locks')
    .values({ name, count: 1 })
    .onConflict((conflict) => conflict.column('name').doUpdateSet((eb) => ({ count: eb('locks.count', '+', 1) })))
    .returning('count')
    .executeTakeFirstOrThrow();
  return count;
}
