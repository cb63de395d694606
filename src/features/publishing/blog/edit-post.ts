import { type Admin, requirePermission } from '~/features/site/admin/admin';
import type { Context } from '~/platform/context';
import { requireVersion, type SeenVersion } from '~/platform/versions';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { type PostEdit, type PostInput, postSchema } from '~/shared/domain/publishing/publishing-schemas';
import { AppError } from '~/shared/lib/errors';
import { getPost, type VersionedPost } from './admin-posts';
import { draftOf, getPostRow } from './post-draft';
import { savePost } from './save-post';

export async function addPost(ctx: Context, admin: Admin, fields: PostEdit): Promise<VersionedPost> {
  requirePermission(admin, 'content.write');
  const { id } = await savePost(ctx, admin, asTheFormSends(fields)).catch(nameTheDateField);
  return getPost(ctx, admin, id);
}

/** Changes only the given fields. An address or a summary that was made automatically goes on being made. */
export async function editPost(
  ctx: Context,
  admin: Admin,
  id: string,
  { version: seen, ...edit }: PostEdit & { version?: SeenVersion },
): Promise<VersionedPost> {
  requirePermission(admin, 'content.write');
  const row = await getPostRow(ctx, id);
  const { text, version } = draftOf(row, ctx.now());
  requireVersion('post', version, seen);
  const keptDate = (edit.state ?? text.state) === text.state ? row.published_at : null;
  const stored = { ...text, tags: row.tags, published_at: keptDate?.toISOString() ?? null };
  await savePost(ctx, admin, { ...asTheFormSends({ ...stored, ...edit }), id, version }).catch(nameTheDateField);
  return getPost(ctx, admin, id);
}

/** Goes through the form's schema, so that both have one set of rules. */
function asTheFormSends({ tags = [], published_at, ...text }: Pick<PostEdit, 'tags' | 'published_at'>): PostInput {
  const input = parseInput(postSchema, { ...text, tags: tags.join(', ') });
  return { ...input, publish_at: published_at ? new Date(published_at) : null };
}

/** The form has another name for it. */
function nameTheDateField(error: unknown): never {
  if (!(error instanceof AppError) || error.details.field !== 'publish_at') throw error;
  const message = 'published_at must be in the future for a scheduled post, and must not be for a published one';
  throw new AppError('invalid', message, { field: 'published_at' });
}
