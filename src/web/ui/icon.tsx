import { clsx } from 'clsx';
import type { IconNode } from 'lucide';
import { createElement, type ReactNode } from 'react';

/**
 * Draws one of Lucide's shapes, as decoration. Its stroke and size are in the style sheet, since a page has dozens of
 * icons, and `lucide-react` works out and writes ten attributes for each.
 */
export function Icon({ shape, className }: { shape: IconNode; className?: string | undefined }): ReactNode {
  const parts = shape.map(([tag, attributes]) => createElement(tag, attributes));
  return createElement(
    'svg',
    { viewBox: '0 0 24 24', 'aria-hidden': true, className: clsx('icon', className) },
    ...parts,
  );
}
