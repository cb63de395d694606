import { Menu, X } from 'lucide';
import { type ReactNode, useRef } from 'react';
import { buttonClass } from './button';
import { Icon } from './icon';

/** A phone's menu. It opens without a script; with one, choosing a link or pressing Escape closes it. */
export function MenuDisclosure({ className, children }: { className: string; children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDetailsElement>(null);
  const close = (): void => ref.current?.removeAttribute('open');
  return (
    <details
      ref={ref}
      className={`group ${className}`}
      onClick={({ target }) => (target as HTMLElement).closest('a') && close()}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <summary
        aria-label="Menu"
        className={buttonClass({ variant: 'ghost', size: 'icon', className: 'flex list-none' })}
      >
        <Icon shape={Menu} className="size-5 group-open:hidden" />
        <Icon shape={X} className="hidden size-5 group-open:block" />
      </summary>
      <div className="absolute inset-x-0 top-full max-h-[80dvh] overflow-y-auto border-y bg-raised p-3 shadow-float">
        {children}
      </div>
    </details>
  );
}

export function SkipLink({ to = 'content' }: { to?: string }): ReactNode {
  return (
    <a
      href={`#${to}`}
      className={buttonClass({ variant: 'primary', className: 'fixed top-2 left-2 z-50 not-focus:sr-only' })}
    >
      {`Skip to ${to}`}
    </a>
  );
}
