import { takeLock } from '~/db/locks';
import type { PostRow } from '~/db/tables/publishing';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import type { Context } from '~/platform/context';
import { requireVersion, type SeenVersion, versionOf } from '~/platform/versions';
import type { PostState, PostText } from '~/shared/domain/publishing/post';
import { AppError } from '~/shared/lib/errors';

export interface PostDraft {
  text: PostText;
  version: string;
}

/** A post as its form shows it. What is made automatically is blank there, so that the next save makes it again. */
export async function getPostDraft(ctx: Context, admin: Admin, id: string): Promise<PostDraft> {
  requirePermission(admin, 'content.read');
  return draftOf(await getPostRow(ctx, id), ctx.now());
}

/** Keeps other transactions from saving any post, and refuses where this one is no longer what the person saw. */
export async function lockUnchangedPost(ctx: Context, id: string, seen: SeenVersion): Promise<PostRow> {
  await takeLock(ctx.db, 'posts');
  const row = await getPostRow(ctx, id);
  requireVersion('post', draftOf(row, ctx.now()).version, seen);
  return row;
}

export async function getPostRow(ctx: Context, id: string): Promise<PostRow> {
  const row = await ctx.db.selectFrom('posts').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw new AppError('not_found', 'This post does not exist. It may have been deleted.');
  return row;
}

export function stateOf({ published_at }: Pick<PostRow, 'published_at'>, now: Date): PostState {
  if (!published_at) return 'draft';
  return published_at > now ? 'scheduled' : 'published';
}

export function draftOf(row: PostRow, now: Date): PostDraft {
  const state = stateOf(row, now);
  const text = {
    title: row.title,
    slug: row.automatic_slug && state !== 'published' ? '' : row.slug,
    excerpt: row.automatic_excerpt ? '' : row.excerpt,
    body: row.body,
    tags: row.tags.join(', '),
    state,
    publish_at: row.published_at?.toISOString().slice(0, 'YYYY-MM-DDThh:mm'.length) ?? '',
  };
  return { text, version: versionOf([text, row.cover_image_id]) };
}
