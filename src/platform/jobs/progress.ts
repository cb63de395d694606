import { AsyncLocalStorage } from 'node:async_hooks';
import type { JobRow } from '~/db/tables/platform';
import type { Context } from '../context';

/** A job's row as one attempt claimed it. */
export type JobClaim = Pick<JobRow, 'id' | 'lease' | 'attempts'>;

export const currentClaim = new AsyncLocalStorage<JobClaim>();

/**
 * Call it after saving a step that no later attempt will repeat. The job's earlier attempts then no longer count, so
 * that long work is not given up for having met many crashes. Outside a job it does nothing.
 */
export async function noteJobProgress(ctx: Context): Promise<void> {
  const claim = currentClaim.getStore();
  if (!claim || claim.attempts === 1) return;
  claim.attempts = 1;
  await ctx.db
    .updateTable('jobs')
    .set({ attempts: 1 })
    .where('id', '=', claim.id)
    .where('lease', '=', claim.lease)
    .execute();
}
