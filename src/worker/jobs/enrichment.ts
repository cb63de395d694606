import { enrichJob } from '~/features/research/enrichment/enrichment-job';
import { forgetOldEnrichment, keepEnriching, needsAttending } from '~/features/research/enrichment/keep-enriching';
import { mayFetchForEntries } from '~/features/site/settings/may-fetch-for-entries';
import { handleJob, type JobHandler, scheduleJob } from '~/platform/jobs/job';

// The HTML parser loads with the first run, not with the server.
export const handlers: JobHandler[] = [
  handleJob(enrichJob, async (ctx, { runId }, { signal }) => {
    const { workInBackground } = await import('~/features/research/enrichment/work-run');
    await workInBackground(ctx, runId, signal);
  }),
  scheduleJob('enrichment.keep-going', '* * * * *', keepEnriching, { hasWork: needsAttending }),
  scheduleJob(
    'enrichment.refresh-repositories',
    '35 * * * *',
    async (ctx, { signal }) => {
      const { refreshRepositories } = await import('~/features/research/enrichment/refresh-repositories');
      await refreshRepositories(ctx, signal);
    },
    { hasWork: mayFetchForEntries },
  ),
  scheduleJob('enrichment.forget-old', '30 3 * * *', forgetOldEnrichment),
];
