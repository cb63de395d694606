import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

const TONES = {
  plain: '',
  accent: 'bg-accent-wash text-accent',
  good: 'bg-good-wash text-good',
  warn: 'bg-warn-wash text-warn',
  bad: 'bg-bad-wash text-bad',
};

export type BadgeTone = keyof typeof TONES;

export function Badge({
  tone = 'plain',
  className,
  ...rest
}: { tone?: BadgeTone } & ComponentProps<'span'>): ReactNode {
  return <span className={clsx('chip', TONES[tone], className)} {...rest} />;
}

export function KeyboardKey({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd className="inline-flex h-5 min-w-5 items-center justify-center rounded-sm border border-line-strong bg-surface px-1 font-sans text-[0.6875rem] font-medium text-faint">
      {children}
    </kbd>
  );
}
