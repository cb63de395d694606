import { Undo2 } from 'lucide';
import type { ReactNode } from 'react';
import type { BulkRun } from '~/shared/domain/operations/bulk';
import { formatCount } from '~/shared/lib/text';
import { ActionButton } from '~/web/ui/action-button';
import { Icon } from '~/web/ui/icon';
import { RelativeTime } from '~/web/ui/time';
import { useRefresh } from '~/web/ui/use-refresh';

const REFRESH_MS = 1500;

const isUnderWay = ({ state }: BulkRun): boolean => state === 'running' || state === 'undoing';

/** The latest change to many agents, with its progress and its undo. Earlier ones are folded away. */
export function BulkRunList({ runs }: { runs: readonly BulkRun[] }): ReactNode {
  useRefresh(runs.some(isUnderWay) ? REFRESH_MS : null);
  const shown = runs.filter((run, place) => place === 0 || isUnderWay(run));
  const earlier = runs.filter((run) => !shown.includes(run));
  if (runs.length === 0) return null;
  return (
    <section aria-label="Recent changes" className="panel mb-4 divide-y text-sm">
      {shown.map((run) => (
        <Run key={run.id} run={run} />
      ))}
      {earlier.length > 0 && (
        <details className="divide-y">
          <summary className="cursor-pointer px-4 py-2 text-[0.8125rem] text-soft touch:py-3">Earlier changes</summary>
          {earlier.map((run) => (
            <Run key={run.id} run={run} />
          ))}
        </details>
      )}
    </section>
  );
}

function outcomeOf({ state, total, waiting, changed }: BulkRun): string {
  if (state === 'running') return `${formatCount(total - waiting)} of ${formatCount(total)} done`;
  if (state === 'undoing') return `Undoing, with ${formatCount(changed)} to go`;
  return state === 'undone' ? 'Undone' : `${formatCount(changed)} changed`;
}

function Run({ run }: { run: BulkRun }): ReactNode {
  const { id, title, actor, state, changed, left, notes, created_at } = run;
  return (
    <div className="flex items-start gap-3 px-4 py-2.5">
      <div className="min-w-0 flex-1">
        <p className="font-medium wrap-anywhere">{title}</p>
        <p className="text-[0.8125rem] text-faint tabular-nums wrap-anywhere">
          {outcomeOf(run)} · {actor}, <RelativeTime at={created_at} />
        </p>
        {left > 0 && (
          <details className="mt-1 text-[0.8125rem] text-soft">
            <summary className="cursor-pointer text-warn">{formatCount(left)} left alone</summary>
            <ul className="mt-1 space-y-0.5 wrap-anywhere">
              {[...new Set(notes)].map((note) => (
                <li key={note}>{note}</li>
              ))}
              {left > notes.length && <li>and {formatCount(left - notes.length)} more</li>}
            </ul>
          </details>
        )}
      </div>
      {(state === 'running' || (state === 'done' && changed > 0)) && (
        <ActionButton size="small" fields={{ intent: 'undo-run', id }}>
          <Icon shape={Undo2} /> {state === 'running' ? 'Stop and undo' : 'Undo'}
        </ActionButton>
      )}
    </div>
  );
}
