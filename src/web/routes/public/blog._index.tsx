import { Newspaper, Rss } from 'lucide';
import type { ReactNode } from 'react';
import { countPublishedPosts, publishedPosts } from '~/features/publishing/blog/published-posts';
import { PAGE_SIZE } from '~/shared/domain/common/limits';
import { BLOG_FEED, type PostSummary } from '~/shared/domain/publishing/post';
import { AppError } from '~/shared/lib/errors';
import { NewsletterForm } from '~/web/components/newsletter/newsletter-form';
import { pageMeta } from '~/web/lib/page-meta';
import { markCacheable, queryOf, visitOf } from '~/web/server/visit.server';
import { Icon } from '~/web/ui/icon';
import { PostCard } from '../../components/blog/post-card';
import { ButtonLink, buttonClass } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { PageHeader } from '../../ui/page-header';
import { Pagination, pageNumber } from '../../ui/pagination';
import type { Route } from './+types/blog._index';

const DESCRIPTION = 'Practical guides to choosing, testing and working with AI agents.';

export async function loader(args: Route.LoaderArgs): Promise<{ posts: PostSummary[]; page: number; total: number }> {
  const { ctx } = visitOf(args);
  const page = pageNumber(queryOf(args));
  const posts = await publishedPosts(ctx, { limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE });
  if (posts.length === 0 && page > 1) throw new AppError('not_found', 'The blog has no such page');
  markCacheable(args);
  return { posts, page, total: await countPublishedPosts(ctx) };
}

export const meta: Route.MetaFunction = (args) =>
  pageMeta(args, {
    title: 'Blog',
    description: DESCRIPTION,
    path: '/blog',
    page: args.loaderData?.page,
    feeds: [BLOG_FEED],
  });

export default function Blog({ loaderData: { posts, page, total } }: Route.ComponentProps): ReactNode {
  return (
    <>
      <PageHeader
        title="Blog"
        description={DESCRIPTION}
        crumbs={[{ label: 'Blog' }]}
        actions={
          <a href={BLOG_FEED.path} className={buttonClass({ size: 'small' })}>
            <Icon shape={Rss} /> Feed
          </a>
        }
      />
      {posts.length === 0 ? (
        <EmptyState
          icon={Newspaper}
          title="No posts yet"
          actions={<ButtonLink to="/agents">Browse All Agents</ButtonLink>}
        >
          Nothing has been published here so far. Subscribe below to hear when something is.
        </EmptyState>
      ) : (
        <ul className="grid grid-cols-1 gap-4 md:grid-cols-2 lg:grid-cols-3">
          {posts.map((post, index) => (
            <li key={post.id}>
              <PostCard post={post} eager={index < 3} />
            </li>
          ))}
        </ul>
      )}
      <Pagination page={page} total={total} pageSize={PAGE_SIZE} />
      <NewsletterForm className="mt-10" />
    </>
  );
}
