import { fetchAgentImage, requestMissingImages } from '~/features/catalog/agent-images/fetch-agent-image';
import { fetchPictures, requestMissingPictures } from '~/features/catalog/agent-images/fetch-pictures';
import { fetchImageJob, fetchPicturesJob } from '~/features/catalog/agents/agent-image';
import { removeUnusedImages } from '~/features/site/images/remove-unused-images';
import { mayFetchForEntries } from '~/features/site/settings/may-fetch-for-entries';
import { handleJob, type JobHandler, scheduleJob } from '~/platform/jobs/job';

export const handlers: JobHandler[] = [
  handleJob(fetchImageJob, (ctx, { agentId }, { signal }) => fetchAgentImage(ctx, agentId, signal)),
  scheduleJob('images.request-missing', '* * * * *', requestMissingImages, { hasWork: mayFetchForEntries }),
  handleJob(fetchPicturesJob, (ctx, { agentId }, { signal }) => fetchPictures(ctx, agentId, signal)),
  scheduleJob('images.request-missing-pictures', '20 3 * * *', requestMissingPictures, { hasWork: mayFetchForEntries }),
  scheduleJob('images.remove-unused', '40 3 * * *', removeUnusedImages),
];
