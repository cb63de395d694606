import { ArrowRight, Newspaper } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { type PostSummary, postPath } from '~/shared/domain/publishing/post';
import { Icon } from '~/web/ui/icon';
import { Badge } from '../../ui/badge';
import { DateText } from '../../ui/time';

/** The "Read" link stretches over the whole card. */
export function PostCard({ post, eager }: { post: PostSummary; eager: boolean }): ReactNode {
  return (
    <article className="panel relative flex h-full flex-col overflow-hidden transition-colors hover:border-line-strong">
      <div className="flex aspect-2/1 items-center justify-center border-b bg-sunken text-faint">
        {post.cover_path ? (
          <img src={post.cover_path} alt="" width={1600} height={800} loading={eager ? 'eager' : 'lazy'} />
        ) : (
          <Icon shape={Newspaper} className="size-8" />
        )}
      </div>
      <div className="flex flex-1 flex-col p-4">
        <p className="text-[0.8125rem] text-faint">
          <DateText at={post.published_at} format="long" />
        </p>
        <h2 dir="auto" className="mt-1.5 text-lg leading-snug">
          {post.title}
        </h2>
        <p dir="auto" className="mt-2 line-clamp-3 text-sm text-soft">
          {post.excerpt}
        </p>
        <div className="mt-auto flex items-center gap-1.5 pt-4">
          {post.tags.slice(0, 2).map((tag) => (
            <Badge key={tag}>
              <span className="truncate">{tag}</span>
            </Badge>
          ))}
          <Link
            to={postPath(post.slug)}
            className="ms-auto flex shrink-0 items-center gap-1 text-sm font-medium text-accent after:absolute after:inset-0"
          >
            Read<span className="sr-only">: {post.title}</span> <Icon shape={ArrowRight} className="size-4" />
          </Link>
        </div>
      </div>
    </article>
  );
}
