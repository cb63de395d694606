import { Search } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useSite } from '~/web/lib/site';
import { Icon } from '~/web/ui/icon';
import { MenuDisclosure, SkipLink } from '~/web/ui/menu-disclosure';
import { ThemeToggle } from '~/web/ui/theme';
import { Brand } from './brand';
import { MenuLinks } from './menu-links';

export function SiteHeader(): ReactNode {
  const links = (
    <MenuLinks
      links={useSite().menus.header}
      showsCurrent
      className="button button-ghost justify-start px-3 aria-[current]:bg-sunken aria-[current]:text-ink md:min-h-9"
    />
  );

  return (
    <header className="sticky top-0 z-30 border-b bg-page">
      <SkipLink />
      <div className="page-width flex h-15 items-center gap-1">
        <Brand />
        <nav aria-label="Main" className="ms-3 hidden min-w-0 overflow-x-auto p-1 md:flex lg:ms-6 lg:gap-0.5">
          {links}
        </nav>
        <div className="ms-auto flex shrink-0 items-center gap-1">
          <Link
            to="/agents"
            className="button button-secondary text-soft max-lg:size-11 max-lg:border-transparent max-lg:bg-transparent max-lg:px-0 lg:min-h-9 lg:px-3"
          >
            <Icon shape={Search} /> <span className="max-lg:sr-only">Search Agents</span>
          </Link>
          <ThemeToggle />
          <MenuDisclosure className="-me-2 md:hidden">
            <nav aria-label="Main" className="flex flex-col gap-0.5">
              {links}
              <Link to="/submit-agent" className="button button-primary mt-2">
                Submit an Agent
              </Link>
            </nav>
          </MenuDisclosure>
        </div>
      </div>
    </header>
  );
}
