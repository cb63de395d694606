import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from './icon';

interface EmptyStateProps {
  icon: IconNode;
  title: string;
  /** `h1` where it is the whole page. */
  heading?: 'h1' | 'h2' | 'h3';
  /** Why there is nothing. */
  children?: ReactNode;
  /** The next step. */
  actions?: ReactNode;
}

export function EmptyState({ icon, title, heading: Heading = 'h2', children, actions }: EmptyStateProps): ReactNode {
  return (
    <div className="mx-auto flex max-w-lg flex-col items-center px-4 py-12 text-center">
      <span className="mb-4 flex size-11 items-center justify-center rounded-xl bg-sunken text-faint">
        <Icon shape={icon} className="size-5" />
      </span>
      <Heading className={Heading === 'h1' ? 'text-2xl' : 'text-base'}>{title}</Heading>
      {children && <div className="mt-1.5 max-w-full text-sm text-soft">{children}</div>}
      {actions && <div className="mt-5 flex flex-wrap justify-center gap-2">{actions}</div>}
    </div>
  );
}
