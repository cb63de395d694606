import { clsx } from 'clsx';
import { type ReactNode, useEffect, useRef } from 'react';
import { opensElsewhere } from '~/web/lib/opens-elsewhere';
import { Badge } from '~/web/ui/badge';
import { useLinkWith } from '~/web/ui/pagination';
import { TickBox } from '../lists/bulk-bar';
import type { Ticks } from '../lists/use-ticks';
import type { QueueRow } from './queue-row';

interface QueueListProps {
  rows: readonly QueueRow[];
  currentId: string;
  ticks: Ticks;
  onOpen(id: string): void;
}

export function QueueList({ rows, currentId, ticks, onOpen }: QueueListProps): ReactNode {
  const linkWith = useLinkWith();
  const list = useRef<HTMLUListElement>(null);

  // Scrolls the list alone: `scrollIntoView` would move the page, and the preview with it.
  const index = rows.findIndex(({ id }) => id === currentId);
  useEffect(() => {
    const row = list.current?.children[index];
    if (!list.current || !row) return;
    const [frame, box] = [list.current.getBoundingClientRect(), row.getBoundingClientRect()];
    const bottom = Math.min(frame.bottom, innerHeight);
    list.current.scrollTop += Math.min(0, box.top - frame.top) + Math.max(0, box.bottom - bottom);
  }, [index]);

  return (
    <ul ref={list} aria-label="Waiting for review" className="min-h-0 divide-y overflow-y-auto rounded-b-xl">
      {rows.map(({ id, agent, detail, flags }) => (
        <li
          key={id}
          className={clsx('flex items-start ps-4', id === currentId ? 'md:bg-accent-wash' : 'hover:bg-sunken')}
        >
          <div className="pt-2.5 touch:pt-1">
            <TickBox ticks={ticks} id={id} name={agent.name} />
          </div>
          <a
            href={linkWith('id', id)}
            aria-current={id === currentId || undefined}
            className="min-w-0 flex-1 px-3 py-2.5 -outline-offset-2"
            onClick={(event) => {
              if (opensElsewhere(event)) return;
              event.preventDefault();
              onOpen(id);
            }}
          >
            <span dir="auto" className="block truncate text-left text-sm font-medium">
              {agent.name}
            </span>
            <span className="block truncate text-[0.8125rem] text-soft">{detail}</span>
            {flags.length > 0 && (
              <span className="mt-1.5 flex flex-wrap gap-1">
                {flags.map(({ label, tone }) => (
                  <Badge key={label} tone={tone} className="h-5 px-1.5">
                    {label}
                  </Badge>
                ))}
              </span>
            )}
          </a>
        </li>
      ))}
    </ul>
  );
}
