import { fetchAgentImage, requestMissingImages } from '~/features/agent-images/fetch-agent-image';
import { fetchImageJob } from '~/features/catalog/agent-image';
import { removeUnusedImages } from '~/features/images/remove-unused-images';
import { handle, type JobHandler, schedule } from '~/platform/jobs/job';

export const handlers: JobHandler[] = [
  handle(fetchImageJob, (ctx, { agentId }, { signal }) => fetchAgentImage(ctx, agentId, signal)),
  schedule('images.request-missing', '* * * * *', requestMissingImages),
  schedule('images.remove-unused', '40 3 * * *', removeUnusedImages),
];
