import { insertKeptRows } from '~/db/kept-rows';
import { takeLock } from '~/db/locks';
import type { PostRow } from '~/db/tables/publishing';
import type { RestoreNote, Restorer } from '~/features/site/bin/restorer';
import { postPath } from '~/shared/domain/publishing/post';
import { freePostSlug } from './post-slugs';
import { recordPostsChanged } from './save-post';

export const restorePosts: Restorer = async (ctx, items) => {
  await takeLock(ctx.db, 'posts');
  const notes: RestoreNote[] = [];
  for (const item of items) {
    const { row, parts } = item.content;
    const { id, slug: wish } = row as Pick<PostRow, 'id' | 'slug'>;
    const slug = await freePostSlug(ctx, id, wish);
    if (slug !== wish) notes.push({ item, text: `Its address was taken, and is now ${postPath(slug)}.` });
    await insertKeptRows(ctx, 'posts', [{ row: { ...row, slug }, parts }]);
  }
  await recordPostsChanged(ctx);
  return notes;
};
