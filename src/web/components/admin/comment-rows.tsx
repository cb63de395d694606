import { type ReactNode, useState } from 'react';
import { useFetcher } from 'react-router';
import type { ModeratedComment } from '~/features/audience/comments/moderate-comments';
import { SPAM_REASONS } from '~/shared/domain/audience/spam';
import { adminAgentPath } from '~/shared/domain/common/paths';
import { CAN_BE_UNDONE } from '~/shared/domain/site/bin';
import { countOf } from '~/shared/lib/text';
import { LinkIfPermitted } from '~/web/components/admin/permitted';
import type { ActionResult } from '~/web/lib/action-result';
import { limitLines } from '~/web/lib/limit-lines';
import { Badge } from '~/web/ui/badge';
import { Button } from '~/web/ui/button';
import { ConfirmDialog } from '~/web/ui/confirm-dialog';
import { useResultToast } from '~/web/ui/form-result';
import { RelativeTime } from '~/web/ui/time';
import { useDoublePressPause } from '~/web/ui/use-double-press-pause';
import { BulkBar, TickBox } from './lists/bulk-bar';
import { useTicks } from './lists/use-ticks';

export function CommentRows({ comments }: { comments: readonly ModeratedComment[] }): ReactNode {
  const ticks = useTicks(comments.map(({ id }) => id));
  // One fetcher for the list, since the button that was pressed is gone by the time its result shows.
  const fetcher = useFetcher<ActionResult>();
  useResultToast(fetcher.data);
  const [deleting, setDeleting] = useState<string[]>();
  const { isPaused, pause } = useDoublePressPause();

  function send(intent: string, ids: string[]): void {
    setDeleting(undefined);
    pause();
    void fetcher.submit({ intent, ids: JSON.stringify(ids) }, { method: 'post' });
  }
  const actOn = (ids: string[]) => (intent: string) => (intent === 'delete' ? setDeleting(ids) : send(intent, ids));

  return (
    <div hidden={comments.length === 0}>
      <BulkBar ticks={ticks}>
        <Actions onAct={actOn(ticks.ids)} />
      </BulkBar>
      <ul aria-label="Comments" className="divide-y text-sm">
        {comments.map(({ id, user_name, agent_id, agent_name, content, state, held_for, created_at }) => (
          <li key={id} className="flex items-start gap-3 px-4 py-3">
            <TickBox ticks={ticks} id={id} name={`the comment by ${user_name}`} />
            <div className="flex min-w-0 flex-1 items-start gap-x-4 gap-y-2 max-sm:flex-col">
              <div className="w-full min-w-0 flex-1">
                <p className="text-faint">
                  <bdi className="font-medium text-ink">{user_name}</bdi> on{' '}
                  <LinkIfPermitted to={adminAgentPath(agent_id)}>{agent_name}</LinkIfPermitted>,{' '}
                  <RelativeTime at={created_at} /> {state === 'held' && <Badge tone="warn">Held</Badge>}
                  {state === 'held' && held_for && ` ${SPAM_REASONS[held_for]}`}
                  {state === 'hidden' && <Badge>Hidden</Badge>}
                </p>
                <p dir="auto" className="mt-1 w-fit max-w-[min(80ch,100%)] whitespace-pre-line">
                  {limitLines(content)}
                </p>
              </div>
              <div className="flex gap-1.5">
                <Actions onAct={actOn([id])} state={state} disabled={isPaused} />
              </div>
            </div>
          </li>
        ))}
      </ul>
      {deleting && (
        <ConfirmDialog
          title={`Delete ${countOf(deleting.length, 'comment')}?`}
          consequence={`${CAN_BE_UNDONE} A hidden comment can be shown again at any time.`}
          label="Move to bin"
          onCancel={() => setDeleting(undefined)}
          onConfirm={() => send('delete', deleting)}
        />
      )}
    </div>
  );
}

interface ActionsProps {
  /** Absent for the bulk actions. */
  state?: ModeratedComment['state'];
  disabled?: boolean;
  onAct(intent: 'show' | 'hide' | 'delete'): void;
}

function Actions({ state, disabled, onAct }: ActionsProps): ReactNode {
  return (
    <>
      {state !== 'visible' && (
        <Button
          size="small"
          variant={state === 'held' ? 'primary' : 'secondary'}
          disabled={disabled}
          onClick={() => onAct('show')}
        >
          {state === 'held' ? 'Release' : 'Show'}
        </Button>
      )}
      {state !== 'hidden' && (
        <Button size="small" disabled={disabled} onClick={() => onAct('hide')}>
          Hide
        </Button>
      )}
      <Button size="small" variant="danger" onClick={() => onAct('delete')}>
        Delete
      </Button>
    </>
  );
}
