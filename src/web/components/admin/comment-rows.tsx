import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ModeratedComment } from '~/features/comments/moderate-comments';
import { adminAgentPath } from '~/shared/paths';
import { countOf } from '~/shared/text';
import { ActionButton } from '~/web/ui/action-button';
import { Badge } from '~/web/ui/badge';
import { RelativeTime } from '~/web/ui/time';
import { BulkBar, TickBox } from './lists/bulk-bar';
import { useTicks } from './lists/use-ticks';

export function CommentRows({ comments }: { comments: readonly ModeratedComment[] }): ReactNode {
  const ticks = useTicks(comments.map(({ id }) => id));
  return (
    <div hidden={comments.length === 0}>
      <BulkBar ticks={ticks}>
        <Actions ids={ticks.ids} />
      </BulkBar>
      <ul aria-label="Comments" className="divide-y text-sm">
        {comments.map(({ id, user_name, agent_id, agent_name, content, state, created_at }) => (
          <li key={id} className="flex items-start gap-3 px-4 py-3">
            <TickBox ticks={ticks} id={id} name={`the comment by ${user_name}`} />
            <div className="flex min-w-0 flex-1 items-start gap-x-4 gap-y-2 max-sm:flex-col">
              <div className="w-full min-w-0 flex-1">
                <p className="text-faint">
                  <bdi className="font-medium text-ink">{user_name}</bdi> on{' '}
                  <Link to={adminAgentPath(agent_id)} className="link">
                    {agent_name}
                  </Link>
                  , <RelativeTime at={created_at} /> {state === 'held' && <Badge tone="warn">Held</Badge>}
                  {state === 'hidden' && <Badge>Hidden</Badge>}
                </p>
                <p dir="auto" className="mt-1 max-w-[80ch] whitespace-pre-line">
                  {content}
                </p>
              </div>
              <div className="flex gap-1.5">
                <Actions ids={[id]} state={state} />
              </div>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Actions({ ids, state }: { ids: string[]; state?: ModeratedComment['state'] }): ReactNode {
  const fields = (intent: string): Record<string, string> => ({ intent, ids: JSON.stringify(ids) });
  return (
    <>
      {state !== 'visible' && (
        <ActionButton size="small" variant={state === 'held' ? 'primary' : 'secondary'} fields={fields('show')}>
          {state === 'held' ? 'Release' : 'Show'}
        </ActionButton>
      )}
      {state !== 'hidden' && (
        <ActionButton size="small" fields={fields('hide')}>
          Hide
        </ActionButton>
      )}
      <ActionButton
        size="small"
        variant="danger"
        fields={fields('delete')}
        confirm={{
          title: `Delete ${countOf(ids.length, 'comment')}?`,
          consequence: 'This cannot be undone. A hidden comment can be shown again.',
          label: 'Delete for good',
        }}
      >
        Delete
      </ActionButton>
    </>
  );
}
