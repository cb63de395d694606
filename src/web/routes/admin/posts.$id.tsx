import { Trash2 } from 'lucide';
import type { ReactNode } from 'react';
import { deletePost, getPost } from '~/features/publishing/blog/admin-posts';
import { getPostDraft, type PostDraft } from '~/features/publishing/blog/post-draft';
import { savePost } from '~/features/publishing/blog/save-post';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { type AdminPost, adminPostPath, postPath } from '~/shared/domain/publishing/post';
import { postSchema } from '~/shared/domain/publishing/publishing-schemas';
import { CAN_BE_UNDONE } from '~/shared/domain/site/bin';
import { EditorHeader } from '~/web/components/admin/editor-header';
import { pageMeta } from '~/web/lib/page-meta';
import { reloadWhenStale } from '~/web/lib/reload-when-stale';
import { type ActionReply, formAction, redirectWithNotice, unknownIntent } from '~/web/server/form-action.server';
import { saveEdits } from '~/web/server/save-edits.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { Icon } from '~/web/ui/icon';
import { PostForm } from '../../components/blog/post-form';
import { ActionButton } from '../../ui/action-button';
import type { Route } from './+types/posts.$id';

const NEW = 'new';
const NOTICES = { draft: 'Draft saved', scheduled: 'Post scheduled', published: 'Post published' };

export const meta: Route.MetaFunction = (args) =>
  pageMeta(args, { title: args.params.id === NEW ? 'New Post' : 'Edit Post', noindex: true });

export const shouldRevalidate = reloadWhenStale;

export async function loader(args: Route.LoaderArgs): Promise<{ post: AdminPost | null; draft: PostDraft | null }> {
  const { ctx, admin } = adminVisitOf(args);
  const { id } = args.params;
  if (id === NEW) return { post: null, draft: null };
  return { post: await getPost(ctx, admin, id), draft: await getPostDraft(ctx, admin, id) };
}

export function action(args: Route.ActionArgs): ActionReply {
  const { ctx, admin } = adminVisitOf(args);
  return formAction(args, async ({ intent, values, form }) => {
    if (intent === 'delete') {
      await deletePost(ctx, admin, args.params.id, values.version);
      return redirectWithNotice('/admin/posts', { title: 'Post deleted' });
    }
    if (intent !== 'save') throw unknownIntent(intent);
    const file = form.get('cover');
    const cover = file instanceof File && file.name ? new Uint8Array(await file.arrayBuffer()) : undefined;
    if (args.params.id === NEW) {
      const { id, state } = await savePost(ctx, admin, { ...parseInput(postSchema, values), cover });
      return redirectWithNotice(adminPostPath(id), { title: NOTICES[state] });
    }
    const { id } = args.params;
    const { state } = await saveEdits(values, {
      read: () => getPostDraft(ctx, admin, id),
      decisive: ['state', 'publish_at'],
      save: ({ text, version }) =>
        savePost(ctx, admin, { ...parseInput(postSchema, { ...values, ...text }), id, cover, version }),
    });
    return { notice: { title: NOTICES[state] } };
  });
}

export default function EditPost({ loaderData: { post, draft }, actionData }: Route.ComponentProps): ReactNode {
  return (
    <>
      <EditorHeader
        title={post ? 'Edit Post' : 'New Post'}
        list={{ label: 'All Posts', to: '/admin/posts' }}
        publicPath={post?.state === 'published' && postPath(post.slug)}
      >
        {draft && (
          <ActionButton
            variant="danger"
            fields={{ intent: 'delete', version: draft.version }}
            confirm={{
              title: 'Delete this post?',
              consequence: `${CAN_BE_UNDONE} To take it off the site and keep it, make it a draft.`,
              label: 'Delete Post',
            }}
          >
            <Icon shape={Trash2} /> Delete
          </ActionButton>
        )}
      </EditorHeader>
      <PostForm key={post?.id} post={post} stored={draft?.text ?? null} result={actionData} />
    </>
  );
}
