import { Undo2 } from 'lucide';
import type { ReactNode } from 'react';
import type { CategoryRun } from '~/features/review/categories/manage-categorising';
import type { CategoryRunState } from '~/shared/domain/catalog/category';
import { countOf } from '~/shared/lib/text';
import { ActionButton } from '~/web/ui/action-button';
import { Badge, type BadgeTone } from '~/web/ui/badge';
import { Icon } from '~/web/ui/icon';
import { RelativeTime } from '~/web/ui/time';
import { IfPermitted } from '../permitted';

const LOOKS: Record<CategoryRunState, [string, BadgeTone]> = {
  running: ['Running', 'accent'],
  done: ['Done', 'good'],
  failed: ['Stopped', 'bad'],
  undoing: ['Undoing', 'accent'],
  undone: ['Undone', 'plain'],
};

export function CategoryRunList({ runs }: { runs: CategoryRun[] }): ReactNode {
  return (
    <ul className="divide-y text-sm">
      {runs.map(({ id, actor, state, notes, applied, created_at }) => {
        const [label, tone] = LOOKS[state];
        const isUndone = state === 'undoing' || state === 'undone';
        return (
          <li key={id} className="flex flex-wrap items-start gap-x-4 gap-y-2 px-4 py-3">
            <div className="min-w-0 flex-1 basis-64 space-y-1">
              <p className="flex flex-wrap items-center gap-2">
                <Badge tone={tone}>{label}</Badge>
                {!isUndone && <span className="font-medium">{countOf(applied, 'agent')} placed</span>}
                <span className="text-faint wrap-anywhere">
                  {actor}, <RelativeTime at={created_at} />
                </span>
              </p>
              {notes.map((note) => (
                <p key={note} className="text-soft wrap-anywhere">
                  {note}
                </p>
              ))}
            </div>
            {!isUndone && (
              <IfPermitted to="content.write">
                <ActionButton
                  size="small"
                  fields={{ intent: 'undo', run: id }}
                  confirm={{
                    title: 'Undo this run?',
                    consequence: 'Its automatic categories and its suggestions go. What a person has settled stays.',
                    label: 'Undo it',
                  }}
                >
                  <Icon shape={Undo2} /> {state === 'running' ? 'Stop and undo' : 'Undo'}
                </ActionButton>
              </IfPermitted>
            )}
          </li>
        );
      })}
    </ul>
  );
}
