import { takeLock } from '~/db/locks';
import type { PostRow } from '~/db/tables/publishing';
import { renderProse } from '~/features/publishing/markdown/render-prose';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import { recordChange } from '~/platform/changes';
import type { Context } from '~/platform/context';
import { newId } from '~/platform/ids';
import { enqueue, type Job } from '~/platform/jobs/job';
import type { SeenVersion } from '~/platform/versions';
import type { PostState } from '~/shared/domain/publishing/post';
import type { PostInput } from '~/shared/domain/publishing/publishing-schemas';
import { AppError } from '~/shared/lib/errors';
import { truncate } from '~/shared/lib/text';
import { MINUTE } from '~/shared/lib/time';
import { storeCover } from './post-cover';
import { lockUnchangedPost, stateOf } from './post-draft';
import { choosePostSlug, movePostSlug } from './post-slugs';

/** A scheduled post is public as soon as its time has come. This job only tells the page caches. */
export const postDueJob: Job = { name: 'blog.post-due' };

export const recordPostsChanged = (ctx: Context): Promise<void> => recordChange(ctx, 'site', ['posts']);

const EXCERPT_LENGTH = 200;
const VERBS: Record<PostState, string> = { draft: 'Unpublished', scheduled: 'Scheduled', published: 'Published' };

/** Creates a post, or with an id replaces one. Without a new cover the old one stays. */
export async function savePost(
  ctx: Context,
  admin: Admin,
  input: PostInput & { id?: string; cover?: Uint8Array; version?: SeenVersion },
): Promise<{ id: string; state: PostState }> {
  requirePermission(admin, 'content.write');
  const id = input.id ?? newId();
  const newCover = input.cover && (await storeCover(ctx, input.cover));
  const excerpt = input.excerpt || truncate((await renderProse(ctx, input.body)).opening, EXCERPT_LENGTH);

  return ctx.transact(async () => {
    await takeLock(ctx.db, 'posts');
    const now = ctx.now();
    const before = input.id ? await lockUnchangedPost(ctx, id, input.version) : undefined;
    const published_at = publicationTime(input, before?.published_at ?? null, now);
    const fields = {
      slug: await choosePostSlug(ctx, id, input),
      title: input.title,
      excerpt,
      body: input.body,
      tags: input.tags,
      cover_image_id: newCover ?? (input.remove_cover ? null : (before?.cover_image_id ?? null)),
      published_at,
      appeared_at: appearanceTime(published_at, before, now),
      automatic_slug: !input.slug && input.state !== 'published',
      automatic_excerpt: !input.excerpt,
      updated_at: now,
    };
    if (before) await movePostSlug(ctx, before, fields.slug);
    await ctx.db
      .insertInto('posts')
      .values({ id, ...fields, created_at: now })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(fields))
      .execute();

    const state = stateOf(fields, now);
    if (fields.published_at && state === 'scheduled') {
      await enqueue(ctx, postDueJob, {}, { runAt: fields.published_at, key: fields.published_at.toISOString() });
    }
    const verb = state === (before ? stateOf(before, now) : 'draft') ? 'Saved' : VERBS[state];
    await recordAudit(ctx, admin, { action: 'post.save', summary: `${verb} the post “${input.title}”`, subjectId: id });
    await recordPostsChanged(ctx);
    return { id, state };
  });
}

/** The digest goes by this, so that a post which bears an earlier date is still news when it appears. */
function appearanceTime(publishedAt: Date | null, before: PostRow | undefined, now: Date): Date | null {
  const appeared = before?.appeared_at && before.appeared_at <= now ? before.appeared_at : null;
  if (!publishedAt) return appeared;
  if (publishedAt > now) return publishedAt;
  return before && stateOf(before, now) === 'published' ? appeared : now;
}

function publicationTime({ state, publish_at }: PostInput, current: Date | null, now: Date): Date | null {
  const refuse = (message: string): AppError => new AppError('invalid', message, { field: 'publish_at' });
  if (state === 'draft') return null;
  if (state === 'scheduled') {
    if (!publish_at || publish_at <= now) throw refuse('Please choose a time in the future');
    return publish_at;
  }
  const published = current && current <= now ? current : null;
  if (!publish_at) return published ?? now;
  if (publish_at > now) throw refuse('This time is in the future. Choose Scheduled, or clear it to publish now.');
  // The form drops seconds, which must not count as a change of date.
  return published && Math.floor(published.getTime() / MINUTE) * MINUTE === publish_at.getTime()
    ? published
    : publish_at;
}
