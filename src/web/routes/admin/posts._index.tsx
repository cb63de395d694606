import { Newspaper, Plus } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { listPosts } from '~/features/publishing/blog/admin-posts';
import { type AdminPost, adminPostPath, postPath } from '~/shared/domain/publishing/post';
import { privateMeta } from '~/web/lib/page-meta';
import { adminVisitOf } from '~/web/server/visit.server';
import { Icon } from '~/web/ui/icon';
import { PostStateBadge } from '../../components/blog/post-state';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { PageHeader } from '../../ui/page-header';
import { Panel } from '../../ui/panel';
import { Table } from '../../ui/table';
import { formatDateTime, RelativeTime } from '../../ui/time';
import type { Route } from './+types/posts._index';

export const meta = privateMeta('Blog');

export async function loader(args: Route.LoaderArgs): Promise<{ posts: Omit<AdminPost, 'body'>[] }> {
  const { ctx, admin } = adminVisitOf(args);
  return { posts: await listPosts(ctx, admin) };
}

export default function Posts({ loaderData: { posts } }: Route.ComponentProps): ReactNode {
  return (
    <>
      <PageHeader
        title="Blog"
        description="Published posts appear on the blog, in its feed and in the next newsletter."
        actions={
          <ButtonLink to={adminPostPath('new')} variant="primary">
            <Icon shape={Plus} /> New Post
          </ButtonLink>
        }
      />
      <Panel flush>
        {posts.length === 0 ? (
          <EmptyState icon={Newspaper} title="No posts yet">
            The blog is empty until you write one. Start with New Post.
          </EmptyState>
        ) : (
          <Table label="Posts" columns={['Title', 'Status', 'Date', 'Last saved', '_View']}>
            {posts.map((post) => (
              <tr key={post.id}>
                <td className="min-w-56">
                  <Link to={adminPostPath(post.id)} className="font-medium wrap-anywhere hover:text-accent">
                    <bdi>{post.title}</bdi>
                  </Link>
                </td>
                <td>
                  <PostStateBadge state={post.state} />
                </td>
                <td className="whitespace-nowrap text-soft">
                  {post.published_at && formatDateTime(post.published_at)}
                </td>
                <td className="text-soft">
                  <RelativeTime at={post.updated_at} />
                </td>
                <td className="text-end">
                  {post.state === 'published' && (
                    <ButtonLink to={postPath(post.slug)} size="small" variant="ghost" aria-label={`View ${post.title}`}>
                      View
                    </ButtonLink>
                  )}
                </td>
              </tr>
            ))}
          </Table>
        )}
      </Panel>
    </>
  );
}
