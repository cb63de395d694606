import { requestImages } from '~/features/catalog/agents/agent-image';
import { updateAgent } from '~/features/catalog/agents/update-agent';
import { ICON_SIZE, storeImage } from '~/features/site/images/images';
import type { ImageSize } from '~/features/site/images/redraw-image';
import { mayFetchForEntries } from '~/features/site/settings/may-fetch-for-entries';
import type { Context } from '~/platform/context';
import { FetchError, type FetchFailure } from '~/platform/fetch/fetched';
import { guardedFetch } from '~/platform/fetch/guarded-fetch';
import { AppError } from '~/shared/lib/errors';
import { after, DAY, HOUR } from '~/shared/lib/time';

const MAX_BYTES = 10_000_000;
const SWEEP_SIZE = 200;
const MAY_PASS: FetchFailure[] = ['refused', 'unreachable', 'timed_out', 'broken', 'not_allowed'];

/** Stores our own copy of an agent's image. A bad address is noted for later and is no failed job: the emoji shows. */
export async function fetchAgentImage(ctx: Context, agentId: string, signal: AbortSignal): Promise<void> {
  const wanting = ctx.db
    .selectFrom('agents')
    .select('image_url')
    .where('id', '=', agentId)
    .where('image_id', 'is', null);
  const image_url = (await wanting.executeTakeFirst())?.image_url;
  if (!image_url || !(await mayFetchForEntries(ctx))) return;

  const result = await downloadImage(ctx, image_url, ICON_SIZE, signal).catch((error: unknown) => {
    if (error instanceof AppError) return error;
    throw error;
  });
  await ctx.transact(async () => {
    if ((await wanting.forUpdate().executeTakeFirst())?.image_url !== image_url) return;
    const earlier = await ctx.db
      .deleteFrom('image_failures')
      .where('agent_id', '=', agentId)
      .returning('image_url')
      .executeTakeFirst();
    if (typeof result === 'string') return void (await updateAgent(ctx, agentId, { image_id: result }));

    const wait = !mayPass(result) ? 30 * DAY : earlier?.image_url === image_url ? 3 * DAY : HOUR;
    await ctx.db
      .insertInto('image_failures')
      .values({ agent_id: agentId, image_url, reason: result.message, retry_at: after(ctx.now(), wait) })
      .execute();
    ctx.log.info({ agentId, reason: result.message }, "An agent's image could not be fetched");
  });
}

/** Whether a later try might succeed. */
export const mayPass = (error: AppError): boolean =>
  error instanceof FetchError ? MAY_PASS.includes(error.failure) : error.code === 'upstream';

export async function downloadImage(ctx: Context, url: string, size: ImageSize, signal: AbortSignal): Promise<string> {
  const { status, body } = await guardedFetch(ctx, url, { accept: 'image/*', maxBytes: MAX_BYTES, signal });
  if (status === 200) return storeImage(ctx, body, size);
  throw new AppError(status === 429 || status >= 500 ? 'upstream' : 'not_found', `The address answers ${status}.`);
}

/** Asks for the images that arrived while fetching was off, and for those whose retry is due. */
export async function requestMissingImages(ctx: Context): Promise<void> {
  if (!(await mayFetchForEntries(ctx))) return;
  const agents = await ctx.db
    .selectFrom('agents')
    .select(['id', 'image_url', 'image_id'])
    .where('image_url', 'is not', null)
    .where('image_id', 'is', null)
    .where('status', '!=', 'rejected')
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('image_failures as failure')
            .select('agent_id')
            .whereRef('failure.agent_id', '=', 'agents.id')
            .whereRef('failure.image_url', '=', 'agents.image_url')
            .where('retry_at', '>', ctx.now()),
        ),
      ),
    )
    .orderBy('id')
    .limit(SWEEP_SIZE)
    .execute();
  if (agents.length > 0) await ctx.transact(() => requestImages(ctx, agents));
}
