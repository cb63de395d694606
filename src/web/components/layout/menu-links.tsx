import type { MouseEvent, ReactNode } from 'react';
import { createPath, useLocation, useNavigate } from 'react-router';
import type { MenuLink } from '~/shared/domain/site/menus';
import { opensElsewhere } from '~/web/lib/opens-elsewhere';

/** Another site, a file or a redirect, which the browser must ask for itself. */
const isDocument = (to: string): boolean => !to.startsWith('/') || /^\/(go|api)\/|\.\w+(\?|$)/.test(to);

interface MenuLinksProps {
  links: readonly MenuLink[];
  className?: string;
  /** Marks the link to the section that is open. */
  showsCurrent?: boolean;
}

/** The menus hold most of a page's links, so these share one set of hooks where each `<Link>` would have its own. */
export function MenuLinks({ links, className, showsCurrent = false }: MenuLinksProps): ReactNode {
  const location = useLocation();
  const navigate = useNavigate();

  function follow(event: MouseEvent, to: string): void {
    if (isDocument(to) || opensElsewhere(event)) return;
    event.preventDefault();
    void navigate(to, { replace: to === createPath(location) });
  }

  return links.map(({ to, label }) => (
    <a
      key={label + to}
      href={to}
      className={className}
      aria-current={showsCurrent && `${location.pathname}/`.startsWith(`${to}/`) ? 'page' : undefined}
      onClick={(event) => follow(event, to)}
    >
      {label}
    </a>
  ));
}
