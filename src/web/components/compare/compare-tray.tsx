import { X } from 'lucide';
import { type ReactNode, useRef } from 'react';
import { matchPath, useLocation } from 'react-router';
import { comparePath } from '~/shared/domain/common/paths';
import { compared } from '~/web/components/agents/picks';
import { KeyboardKey } from '~/web/ui/badge';
import { Button, ButtonLink } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';
import { useHotkey } from '~/web/ui/use-hotkey';

/** Follows a visitor from page to page while they pick agents to compare. */
export function CompareTray(): ReactNode {
  const picks = compared.use();
  const { pathname } = useLocation();
  const link = useRef<HTMLAnchorElement>(null);
  // The tray comes after every card, which is a long way by Tab.
  useHotkey('c', () => link.current?.click());
  if (picks.length === 0 || matchPath('/compare', pathname)) return null;
  return (
    <aside aria-label="Agents to compare" className="sticky bottom-0 z-20 border-t bg-raised shadow-float">
      <div className="page-width flex items-center gap-2 py-2.5">
        <ul className="flex min-w-0 flex-1 items-center gap-1.5 overflow-x-auto">
          {picks.map((pick) => (
            <li key={pick.slug} className="flex">
              <Button
                size="small"
                className="-outline-offset-2"
                aria-label={`Remove ${pick.name} from the comparison`}
                onClick={() => compared.toggle(pick)}
              >
                <span dir="auto" className="max-w-32 truncate">
                  {pick.name}
                </span>{' '}
                <Icon shape={X} />
              </Button>
            </li>
          ))}
          {picks.length === 1 && <li className="px-1 text-sm whitespace-nowrap text-faint">Pick another</li>}
        </ul>
        <Button variant="ghost" className="px-3 max-sm:hidden" onClick={() => compared.replace([])}>
          Clear
        </Button>
        <ButtonLink ref={link} aria-keyshortcuts="c" variant="primary" to={comparePath(picks.map(({ slug }) => slug))}>
          {picks.length > 1 ? `Compare ${picks.length} agents` : 'Compare'}
          <span aria-hidden="true" className="flex touch:hidden">
            <KeyboardKey>C</KeyboardKey>
          </span>
        </ButtonLink>
      </div>
    </aside>
  );
}
