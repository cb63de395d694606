import type { AgentRow } from '~/db/tables/catalog';
import { mayFetchForEntries } from '~/features/site/settings/may-fetch-for-entries';
import type { Context } from '~/platform/context';
import { enqueue, type Job } from '~/platform/jobs/job';
import { picturesOf } from '~/shared/domain/catalog/details';

export const fetchImageJob: Job<{ agentId: string }> = { name: 'images.fetch', maxAttempts: 3, concurrency: 2 };

/** Asks for our own copy of each image that has none, where the owner allows fetching. */
export async function requestImages(
  ctx: Context,
  agents: readonly Pick<AgentRow, 'id' | 'image_url' | 'image_id'>[],
): Promise<void> {
  const waiting = agents.filter((agent) => agent.image_url && !agent.image_id);
  if (waiting.length === 0 || !(await mayFetchForEntries(ctx))) return;
  for (const { id } of waiting) await enqueue(ctx, fetchImageJob, { agentId: id }, { key: id });
}

export const fetchPicturesJob: Job<{ agentId: string }> = { name: 'images.fetch-pictures', maxAttempts: 6 };

/** The same for screenshots and social images. */
export async function requestPictures(
  ctx: Context,
  agents: readonly Pick<AgentRow, 'id' | 'details'>[],
): Promise<void> {
  const waiting = agents.filter(({ details }) => picturesOf(details).some(({ image_id }) => !image_id));
  if (waiting.length === 0 || !(await mayFetchForEntries(ctx))) return;
  for (const { id } of waiting) await enqueue(ctx, fetchPicturesJob, { agentId: id }, { key: id });
}
