import { ArrowLeft, FileQuestionMark } from 'lucide';
import type { ReactNode } from 'react';
import { isRouteErrorResponse, redirect } from 'react-router';
import { type Post, readPost } from '~/features/publishing/blog/read-post';
import { readSetting } from '~/features/site/settings/settings';
import { siteSetting } from '~/features/site/settings/site';
import { BLOG_FEED, postPath } from '~/shared/domain/publishing/post';
import type { Prose } from '~/shared/domain/publishing/prose';
import { AppError } from '~/shared/lib/errors';
import type { Card } from '~/web/components/agents/agent-card';
import { ShareLinks } from '~/web/components/agents/share-links';
import { ErrorPage } from '~/web/components/layout/error-page';
import { NewsletterForm } from '~/web/components/newsletter/newsletter-form';
import { ProseText } from '~/web/components/prose/prose-text';
import { pageMeta } from '~/web/lib/page-meta';
import { showExpectedFailure } from '~/web/server/expected-failures.server';
import { withCards } from '~/web/server/prose.server';
import { markCacheable, visitOf } from '~/web/server/visit.server';
import { Icon } from '~/web/ui/icon';
import { Badge } from '../../ui/badge';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { Breadcrumb } from '../../ui/page-header';
import { DateText } from '../../ui/time';
import type { Route } from './+types/blog.$slug';

interface PostPage {
  post: Omit<Post, 'prose'> & { prose: Prose<Card> };
  publisher: string;
}

export async function loader(args: Route.LoaderArgs): Promise<PostPage> {
  const { ctx } = visitOf(args);
  const post = await readPost(ctx, args.params.slug);
  if (!post) throw new AppError('not_found', 'Post Not Found');
  if (post.slug !== args.params.slug) throw redirect(postPath(post.slug), 301);
  markCacheable(args);
  return {
    post: { ...post, prose: await withCards(ctx, post.prose) },
    publisher: (await readSetting(ctx, siteSetting)).name,
  };
}

export const meta: Route.MetaFunction = (args) => {
  if (!args.loaderData) return pageMeta(args, { title: 'Post Not Found', noindex: true });
  const { post, publisher } = args.loaderData;
  const image = `/og/posts/${post.slug}.png`;
  return pageMeta(args, {
    title: post.title,
    description: post.excerpt,
    path: postPath(post.slug),
    type: 'article',
    image,
    feeds: [BLOG_FEED],
    jsonLd: (siteUrl) => ({
      '@type': 'BlogPosting',
      headline: post.title,
      description: post.excerpt,
      url: siteUrl + postPath(post.slug),
      image: siteUrl + (post.cover_path ?? image),
      datePublished: post.published_at,
      dateModified: post.updated_at,
      keywords: post.tags,
      author: { '@type': 'Organization', name: publisher, url: siteUrl },
    }),
  });
};

export default function BlogPost({ loaderData: { post } }: Route.ComponentProps): ReactNode {
  return (
    <div className="mx-auto max-w-[43rem]">
      <Breadcrumb crumbs={[{ label: 'Blog', to: '/blog' }, { label: post.title }]} />
      <article>
        <h1 dir="auto" className="text-[1.75rem] leading-tight text-balance sm:text-4xl">
          {post.title}
        </h1>
        <div className="mt-4 mb-6 flex flex-wrap items-center justify-between gap-3">
          <p className="text-sm text-faint">
            <DateText at={post.published_at} format="long" /> · {post.reading_minutes} min read
          </p>
          <ShareLinks text={post.title} path={postPath(post.slug)} />
        </div>
        {post.cover_path && (
          <img
            src={post.cover_path}
            alt=""
            width={1600}
            height={800}
            fetchPriority="high"
            className="mb-8 w-full rounded-xl border bg-sunken"
          />
        )}
        <ProseText prose={post.prose} />
        <footer className="mt-10 flex flex-wrap items-center justify-between gap-4 border-t pt-6">
          <div className="flex min-w-0 flex-wrap gap-1.5">
            {post.tags.map((tag) => (
              <Badge key={tag}>{tag}</Badge>
            ))}
          </div>
          <BackToBlog />
        </footer>
      </article>
      <NewsletterForm className="mt-10" />
    </div>
  );
}

function BackToBlog(): ReactNode {
  return (
    <ButtonLink to="/blog">
      <Icon shape={ArrowLeft} /> Back to Blog
    </ButtonLink>
  );
}

export const middleware: Route.MiddlewareFunction[] = [showExpectedFailure];

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  if (!isRouteErrorResponse(error) || error.status !== 404) return <ErrorPage error={error} />;
  return (
    <EmptyState icon={FileQuestionMark} heading="h1" title="Post Not Found" actions={<BackToBlog />}>
      The post you're looking for doesn't exist, or is no longer published.
    </EmptyState>
  );
}
