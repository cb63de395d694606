import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide';
import type { ReactNode, Ref } from 'react';
import { Icon } from './icon';

const TONES = {
  info: { shape: Info, box: 'bg-sunken', icon: 'text-soft' },
  good: { shape: CircleCheck, box: 'border-good/25 bg-good-wash', icon: 'text-good' },
  warn: { shape: TriangleAlert, box: 'border-warn/25 bg-warn-wash', icon: 'text-warn' },
  bad: { shape: CircleAlert, box: 'border-bad/25 bg-bad-wash', icon: 'text-bad' },
};

interface AlertProps {
  tone?: keyof typeof TONES;
  title?: string | undefined;
  children?: ReactNode;
  ref?: Ref<HTMLDivElement>;
  className?: string | undefined;
}

export function ToneIcon({ tone, className }: { tone: keyof typeof TONES; className: string }): ReactNode {
  const { shape, icon } = TONES[tone];
  return <Icon shape={shape} className={clsx('size-4 shrink-0', icon, className)} />;
}

export function Alert({ tone = 'info', title, children, className, ref }: AlertProps): ReactNode {
  return (
    <div
      ref={ref}
      role={tone === 'bad' ? 'alert' : 'status'}
      className={clsx('flex gap-3 rounded-lg border p-3.5 text-sm', TONES[tone].box, className)}
    >
      <ToneIcon tone={tone} className="mt-0.5" />
      <div className="min-w-0 flex-1 space-y-1">
        {title && <p className="font-semibold">{title}</p>}
        {children && <div className="text-soft">{children}</div>}
      </div>
    </div>
  );
}
