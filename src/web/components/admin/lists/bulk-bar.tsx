import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Checkbox } from '~/web/ui/fields';
import type { Ticks } from './use-ticks';

interface BulkBarProps {
  ticks: Ticks;
  /** Shown in place of the actions while nothing is ticked. */
  summary?: string;
  children: ReactNode;
}

/** The head of a list: one box that ticks every row, and what can be done with the ticked ones. */
export function BulkBar({ ticks, summary, children }: BulkBarProps): ReactNode {
  const count = ticks.ids.length;
  return (
    <div className="needs-js flex min-h-12 flex-wrap items-center gap-x-3 gap-y-1.5 border-b px-4 py-1.5">
      <Checkbox label="Select all" hideLabel={count > 0} checked={ticks.all} onChange={ticks.toggleAll} />
      <p role="status" className={clsx('text-sm tabular-nums', count > 0 ? 'font-medium' : 'ms-auto text-faint')}>
        {count > 0 ? `${count} selected` : summary}
      </p>
      {/* Kept mounted, so that an action's toast still appears after its rows have gone. */}
      <div className={clsx('ms-auto flex-wrap gap-1.5', count > 0 ? 'flex' : 'hidden')}>{children}</div>
    </div>
  );
}

export function TickBox({ ticks, id, name }: { ticks: Ticks; id: string; name: string }): ReactNode {
  return (
    <Checkbox
      label={`Select ${name}`}
      hideLabel
      className="needs-js relative"
      checked={ticks.has(id)}
      onChange={() => ticks.toggle(id)}
    />
  );
}
