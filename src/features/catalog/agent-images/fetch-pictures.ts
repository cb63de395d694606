import { sql } from 'kysely';
import { inBatches } from '~/db/batches';
import { requestPictures } from '~/features/catalog/agents/agent-image';
import { updateAgent } from '~/features/catalog/agents/update-agent';
import { SCREENSHOT_SIZE } from '~/features/site/images/images';
import { mayFetchForEntries } from '~/features/site/settings/may-fetch-for-entries';
import type { Context } from '~/platform/context';
import { mapPictures, picturesOf } from '~/shared/domain/catalog/details';
import { AppError } from '~/shared/lib/errors';
import { downloadImage, mayPass } from './fetch-agent-image';

/** Stores our own copies of an agent's linked screenshots and social image. The page leaves out one that has none. */
export async function fetchPictures(ctx: Context, agentId: string, signal: AbortSignal): Promise<void> {
  if (!(await mayFetchForEntries(ctx))) return;
  const agent = ctx.db.selectFrom('agents').select('details').where('id', '=', agentId);
  const wanted = picturesOf((await agent.executeTakeFirst())?.details ?? {}).filter(({ image_id }) => !image_id);

  const copies = new Map<string | null, string>();
  let passingFailure: AppError | undefined;
  for (const url of new Set(wanted.flatMap(({ url }) => url ?? []))) {
    try {
      copies.set(url, await downloadImage(ctx, url, SCREENSHOT_SIZE, signal));
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      if (mayPass(error)) passingFailure = error;
      ctx.log.info({ agentId, reason: error.message }, 'A screenshot could not be fetched');
    }
  }
  await ctx.transact(async () => {
    const now = copies.size > 0 && (await agent.forUpdate().executeTakeFirst());
    if (!now) return;
    const details = mapPictures(now.details, (one) => ({ ...one, image_id: copies.get(one.url) ?? one.image_id }));
    await updateAgent(ctx, agentId, { details });
  });
  if (passingFailure) throw passingFailure;
}

/** Asks again for the pictures that arrived while fetching was off, or that could not be had. */
export async function requestMissingPictures(ctx: Context): Promise<void> {
  const waiting = await ctx.db
    .selectFrom('agents')
    .select('id')
    .where(sql<boolean>`cast(details as text) like '%"image_id":null%'`)
    .where('status', '!=', 'rejected')
    .execute();
  for (const ids of inBatches(waiting.map(({ id }) => id))) {
    const agents = await ctx.db.selectFrom('agents').select(['id', 'details']).where('id', 'in', ids).execute();
    await ctx.transact(() => requestPictures(ctx, agents));
  }
}
