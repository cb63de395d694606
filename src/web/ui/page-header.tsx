import { ChevronRight, House } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Icon } from './icon';

export interface Crumb {
  label: string;
  /** The last crumb has none. */
  to?: string;
}

export function Breadcrumb({ crumbs }: { crumbs: readonly Crumb[] }): ReactNode {
  return (
    <nav aria-label="Breadcrumb" className="mb-3 text-[0.8125rem] text-faint">
      <ol className="flex items-center gap-1">
        <li>
          <Link to="/" aria-label="Home" className="-ms-1.5 flex size-7 items-center justify-center hover:text-ink">
            <Icon shape={House} className="size-3.5" />
          </Link>
        </li>
        {crumbs.map(({ label, to }) => (
          <li key={to ?? label} className="flex min-w-0 items-center gap-1 not-last:max-w-1/2 not-last:shrink-0">
            <Icon shape={ChevronRight} className="size-3.5 shrink-0" />
            {to ? (
              <Link to={to} dir="auto" className="truncate p-1 hover:text-ink">
                {label}
              </Link>
            ) : (
              <span aria-current="page" dir="auto" className="truncate px-1 text-soft">
                {label}
              </span>
            )}
          </li>
        ))}
      </ol>
    </nav>
  );
}

interface PageHeaderProps {
  title: ReactNode;
  description?: ReactNode;
  crumbs?: readonly Crumb[];
  actions?: ReactNode;
}

export function PageHeader({ title, description, crumbs, actions }: PageHeaderProps): ReactNode {
  return (
    <div className="mb-6">
      {crumbs && <Breadcrumb crumbs={crumbs} />}
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <div className="min-w-0">
          <h1 className="text-2xl sm:text-[1.75rem]">{title}</h1>
          {description && <p className="mt-1.5 max-w-[70ch] text-soft">{description}</p>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
    </div>
  );
}
