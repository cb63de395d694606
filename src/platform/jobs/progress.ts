import { AsyncLocalStorage } from 'node:async_hooks';
import type { JobRow } from '~/db/tables/platform';
import type { Context } from '../context';

/** Where an attempt stands among its job's tries. */
export interface AttemptCount {
  isLast: boolean;
  /** The job's row as this attempt claimed it. */
  claim: Pick<JobRow, 'id' | 'lease' | 'attempts'>;
}

export const currentAttempt = new AsyncLocalStorage<AttemptCount>();

/**
 * Call it after saving a step that no later attempt will repeat. This attempt then counts as the job's first, so that
 * long work is not given up for having met many crashes. Outside a job it does nothing.
 */
export async function noteJobProgress(ctx: Context): Promise<void> {
  const attempt = currentAttempt.getStore();
  if (!attempt || attempt.claim.attempts === 1) return;
  const { id, lease } = attempt.claim;
  await ctx.db.updateTable('jobs').set({ attempts: 1 }).where('id', '=', id).where('lease', '=', lease).execute();
  attempt.claim.attempts = 1;
  attempt.isLast = false;
}
