import { bulkRunJob, continueRun } from '~/features/operations/bulk/continue-run';
import { forgetOldBulkRuns } from '~/features/operations/bulk/view-runs';
import {
  hasListingsToExamine,
  refreshAllFlags,
  refreshAllFlagsJob,
  refreshChangedFlags,
} from '~/features/research/flags/keep-flags-current';
import { EMBEDDING_PROCESS } from '~/platform/embeddings/embedder';
import { handleJob, type JobHandler, scheduleJob } from '~/platform/jobs/job';
import { HOUR } from '~/shared/lib/time';

const WITH_MODEL = { limits: { process: EMBEDDING_PROCESS } };

export const handlers: JobHandler[] = [
  handleJob(refreshAllFlagsJob, (ctx, _payload, { signal }) => refreshAllFlags(ctx, signal), WITH_MODEL),
  scheduleJob('clean-up.refresh-changed', '* * * * *', (ctx, { signal }) => refreshChangedFlags(ctx, signal), {
    ...WITH_MODEL,
    hasWork: hasListingsToExamine,
  }),
  // For what no event tells of: a booking that has ended, or a new model.
  scheduleJob('clean-up.refresh-daily', '20 3 * * *', (ctx, { signal }) => refreshAllFlags(ctx, signal), WITH_MODEL),
  handleJob(bulkRunJob, (ctx, { id }, { signal }) => continueRun(ctx, id, signal), {
    limits: { timeLimitMs: 2 * HOUR },
  }),
  scheduleJob('bulk.forget-runs', '25 3 * * *', forgetOldBulkRuns),
];
