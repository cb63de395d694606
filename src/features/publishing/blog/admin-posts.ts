import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import { copyToBin, newDeletion } from '~/features/site/bin/copy-to-bin';
import type { Context } from '~/platform/context';
import type { SeenVersion } from '~/platform/versions';
import type { AdminPost } from '~/shared/domain/publishing/post';
import { draftOf, getPostRow, lockUnchangedPost, stateOf } from './post-draft';
import { type PostSummaryRow, toPostSummary } from './published-posts';
import { recordPostsChanged } from './save-post';

export interface VersionedPost extends AdminPost {
  version: string;
}

function present(row: PostSummaryRow, now: Date): Omit<AdminPost, 'body'> {
  return {
    ...toPostSummary(row),
    state: stateOf(row, now),
    published_at: row.published_at?.toISOString() ?? null,
    updated_at: row.updated_at.toISOString(),
  };
}

/** Every post: drafts first, then by date of publication, latest first. */
export async function listPosts(ctx: Context, admin: Admin): Promise<Omit<AdminPost, 'body'>[]> {
  requirePermission(admin, 'content.read');
  const rows = await ctx.db
    .selectFrom('posts')
    .select(['id', 'slug', 'title', 'excerpt', 'tags', 'cover_image_id', 'published_at', 'created_at', 'updated_at'])
    .orderBy('published_at', (order) => order.desc().nullsFirst())
    .orderBy('id', 'desc')
    .execute();
  return rows.map((row) => present(row, ctx.now()));
}

export async function getPost(ctx: Context, admin: Admin, id: string): Promise<VersionedPost> {
  requirePermission(admin, 'content.read');
  const row = await getPostRow(ctx, id);
  const now = ctx.now();
  return { ...present(row, now), body: row.body, version: draftOf(row, now).version };
}

export async function deletePost(ctx: Context, admin: Admin, id: string, version?: SeenVersion): Promise<void> {
  requirePermission(admin, 'content.write');
  return ctx.transact(async () => {
    const post = await lockUnchangedPost(ctx, id, version);
    await copyToBin(ctx, newDeletion(admin, `The post “${post.title}”`), 'posts', [post], {
      label: ({ title }) => title,
    });
    await ctx.db.deleteFrom('posts').where('id', '=', id).execute();
    await recordAudit(ctx, admin, {
      action: 'post.delete',
      summary: `Deleted the post “${post.title}”`,
      subjectId: id,
    });
    await recordPostsChanged(ctx);
  });
}
