import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { AdminAgent } from '~/shared/domain/catalog/agent';
import { CAN_BE_UNDONE } from '~/shared/domain/site/bin';
import { countOf } from '~/shared/lib/text';
import { IfPermitted } from '~/web/components/admin/permitted';
import { AgentIcon } from '~/web/components/agents/agent-icon';
import { ActionButton } from '~/web/ui/action-button';
import { Panel } from '~/web/ui/panel';
import { DateText } from '~/web/ui/time';
import { useAnyFetcherBusy } from '~/web/ui/use-any-fetcher-busy';
import { ConsequenceList } from '../consequence-list';
import { StatusBadge } from '../status-badge';
import { SOURCE_LABELS } from './labels';
import { StatusButtons } from './status-buttons';

/** Where an agent stands, and the actions that take effect at once rather than with the form's Save. */
export function ListingPanel({ agent }: { agent: AdminAgent }): ReactNode {
  const disabled = useAnyFetcherBusy();
  const posting = (intent: string): { fields: Record<string, string>; disabled: boolean } => ({
    fields: { intent, version: agent.version },
    disabled,
  });
  return (
    <Panel title="Listing" actions={<StatusBadge status={agent.status} />}>
      <div className="flex items-center gap-3 text-[0.8125rem] text-soft">
        <AgentIcon agent={agent} />
        <div>
          <p>
            {SOURCE_LABELS[agent.source]}, <DateText at={agent.created_at} />
          </p>
          <p>
            {[countOf(agent.upvotes, 'upvote'), countOf(agent.views, 'view'), countOf(agent.clicks, 'click')].join(
              ' · ',
            )}
          </p>
        </div>
      </div>
      {agent.rejection_reason && (
        <p className="mt-3 text-sm whitespace-pre-line text-soft">Reason: {agent.rejection_reason}</p>
      )}
      <div className="mt-4 flex flex-wrap gap-1.5">
        <StatusButtons agent={agent} disabled={disabled} />
        <ActionButton size="small" {...posting(agent.editors_pick ? 'unpick' : 'pick')}>
          {agent.editors_pick ? 'Remove editor’s pick' : 'Make editor’s pick'}
        </ActionButton>
        <ActionButton size="small" {...posting(agent.archived ? 'unarchive' : 'archive')}>
          {agent.archived ? 'Unarchive' : 'Archive'}
        </ActionButton>
        <ActionButton size="small" {...posting(agent.sensitive ? 'unmark-sensitive' : 'mark-sensitive')}>
          {agent.sensitive ? 'Not sensitive' : 'Mark sensitive'}
        </ActionButton>
        {agent.verified_maker && (
          <ActionButton
            size="small"
            {...posting('unverify')}
            confirm={{
              title: 'Revoke the claim?',
              consequence:
                'The “Verified maker” mark goes, with the maker’s address and any waiting correction, and their private links stop working. They can claim the listing again.',
              label: 'Revoke',
            }}
          >
            Revoke claim
          </ActionButton>
        )}
        <ActionButton
          size="small"
          variant="danger"
          {...posting('delete')}
          confirm={{
            title: `Delete “${agent.name}”?`,
            consequence: `${CAN_BE_UNDONE} To keep the generator from finding it again, reject it instead.`,
            details: <ConsequenceList of="delete" ids={[agent.id]} />,
            label: 'Delete agent',
          }}
        >
          Delete
        </ActionButton>
      </div>
      <IfPermitted to="comments.read">
        <p className="mt-4 text-sm">
          <Link to={`/admin/comments?${new URLSearchParams({ agent: agent.id })}`} className="link">
            Its comments
          </Link>
        </p>
      </IfPermitted>
    </Panel>
  );
}
