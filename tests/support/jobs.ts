import { createRunner } from '~/platform/jobs/runner';
import { fireDueSchedules } from '~/platform/jobs/schedules';
import { allHandlers } from '~/worker/handlers';

/** Does what the worker would do at the context's present time, and waits for it. A schedule's first call only sets it. */
export async function runJobs(ctx, handlers = allHandlers) {
  await fireDueSchedules(ctx, handlers);
  const runner = createRunner(ctx, handlers);
  await runner.startDueJobs();
  await runner.idle();
}
