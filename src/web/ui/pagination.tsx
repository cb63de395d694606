import { ChevronLeft, ChevronRight } from 'lucide';
import { Fragment, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { formatCount } from '~/shared/lib/text';
import { ButtonLink } from './button';
import { Icon } from './icon';

/** The `page` of an address, from 1. */
export function pageNumber(query: URLSearchParams): number {
  const page = Number(query.get('page'));
  return Number.isInteger(page) && page >= 1 ? Math.min(page, 1_000_000) : 1;
}

/** Makes links to this page with one query parameter changed, or removed where the value is null. */
export function useLinkWith(): (name: string, value: string | null) => string {
  const { pathname, search } = useLocation();
  return (name, value) => {
    const query = new URLSearchParams(search);
    if (value === null) query.delete(name);
    else query.set(name, value);
    return query.size > 0 ? `${pathname}?${query}` : pathname;
  };
}

export function Pagination({ page, total, pageSize }: { page: number; total: number; pageSize: number }): ReactNode {
  const linkWith = useLinkWith();
  const last = Math.ceil(total / pageSize);
  if (last <= 1) return null;
  const linkTo = (number: number): string => linkWith('page', number === 1 ? null : String(number));
  const shown = [...new Set([1, page - 1, page, page + 1, last])].filter((number) => number >= 1 && number <= last);

  return (
    <nav aria-label="Pages" className="mt-8 flex flex-wrap items-center justify-center gap-1 tabular-nums">
      {page > 1 && (
        <ButtonLink to={linkTo(Math.min(page - 1, last))} rel="prev" variant="ghost" className="px-2.5">
          <Icon shape={ChevronLeft} /> <span className="max-sm:sr-only">Previous</span>
        </ButtonLink>
      )}
      {shown.map((number, index) => (
        <Fragment key={number}>
          {number - (shown[index - 1] ?? 0) > 1 && <span className="text-faint">…</span>}
          <ButtonLink
            to={linkTo(number)}
            aria-label={`Page ${formatCount(number)}`}
            aria-current={number === page ? 'page' : undefined}
            variant={number === page ? 'secondary' : 'ghost'}
            className="min-w-10 px-2"
          >
            {formatCount(number)}
          </ButtonLink>
        </Fragment>
      ))}
      {page < last && (
        <ButtonLink to={linkTo(page + 1)} rel="next" variant="ghost" className="px-2.5">
          <span className="max-sm:sr-only">Next</span> <Icon shape={ChevronRight} />
        </ButtonLink>
      )}
    </nav>
  );
}

/** For a list that is paged newest first by the `cursor` parameter. */
export function CursorPagination({ next }: { next: string | null }): ReactNode {
  const linkWith = useLinkWith();
  const isFirst = !new URLSearchParams(useLocation().search).has('cursor');
  if (isFirst && !next) return null;
  return (
    <nav aria-label="Pages" className="mt-6 flex justify-center gap-2">
      {!isFirst && (
        <ButtonLink to={linkWith('cursor', null)}>
          <Icon shape={ChevronLeft} /> Newest
        </ButtonLink>
      )}
      {next && (
        <ButtonLink to={linkWith('cursor', next)} rel="next">
          Older <Icon shape={ChevronRight} />
        </ButtonLink>
      )}
    </nav>
  );
}
