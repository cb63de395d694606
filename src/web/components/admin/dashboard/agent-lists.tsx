import { Check, CircleCheck, X } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { AdminAgent } from '~/shared/domain/catalog/agent';
import { adminAgentPath } from '~/shared/domain/common/paths';
import { formatCount, singleLine, truncate } from '~/shared/lib/text';
import { hostOf } from '~/shared/lib/url';
import { AgentIcon } from '~/web/components/agents/agent-icon';
import { Button, ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { Icon } from '~/web/ui/icon';
import { Panel } from '~/web/ui/panel';
import { Table } from '~/web/ui/table';
import { RelativeTime } from '~/web/ui/time';
import { useToastingFetcher } from '~/web/ui/toasting-fetcher';
import { SOURCE_LABELS } from '../agents/labels';
import { DecisionList } from '../lists/decision-list';
import { StatusBadge } from '../status-badge';

export function PendingAgents({ agents, total }: { agents: readonly AdminAgent[]; total: number }): ReactNode {
  const queue = total > 0 && (
    <ButtonLink to="/admin/review" size="small">
      {total > agents.length ? `Review all ${formatCount(total)}` : 'Open the review queue'}
    </ButtonLink>
  );
  return (
    <Panel title="Pending Agents" actions={queue} flush>
      {total === 0 && (
        <EmptyState icon={CircleCheck} heading="h3" title="No entry waits for review">
          Submissions, imports and generated drafts appear here.
        </EmptyState>
      )}
      <DecisionList>
        {agents.map((agent) => (
          <PendingAgent key={agent.id} agent={agent} />
        ))}
      </DecisionList>
    </Panel>
  );
}

function PendingAgent({ agent }: { agent: AdminAgent }): ReactNode {
  const fetcher = useToastingFetcher();
  const busy = fetcher.state !== 'idle';
  return (
    <li className="flex flex-wrap items-center gap-3 px-4 py-3">
      <AgentIcon agent={agent} />
      <div className="min-w-0 flex-1 basis-48 text-sm">
        <p className="flex">
          <Link
            to={`/admin/review?id=${encodeURIComponent(agent.id)}`}
            dir="auto"
            className="max-w-full shrink-0 truncate font-semibold hover:underline"
          >
            {agent.name}
          </Link>
          <span className="overflow-hidden text-ellipsis whitespace-pre text-faint">{` · ${hostOf(agent.run_url ?? '') || 'no run URL'} · ${SOURCE_LABELS[agent.source]}`}</span>
        </p>
        <p dir="auto" className="truncate text-soft">
          {agent.description || 'No description'}
        </p>
      </div>
      <fetcher.Form method="post" className="ms-auto flex gap-2">
        <input type="hidden" name="id" value={agent.id} />
        <input type="hidden" name="versions" value={JSON.stringify({ [agent.id]: agent.version })} />
        <Button
          type="submit"
          name="intent"
          value="rejected"
          size="small"
          disabled={busy}
          aria-label={`Reject ${agent.name}`}
        >
          <Icon shape={X} /> Reject
        </Button>
        <Button
          type="submit"
          name="intent"
          value="approved"
          size="small"
          variant="primary"
          disabled={busy}
          aria-label={`Approve ${agent.name}`}
        >
          <Icon shape={Check} /> Approve
        </Button>
      </fetcher.Form>
    </li>
  );
}

export function NewestAgents({ agents }: { agents: readonly AdminAgent[] }): ReactNode {
  const all = (
    <ButtonLink to="/admin/agents" size="small">
      All agents
    </ButtonLink>
  );
  return (
    <Panel title="Agents Overview" description="The ten newest" actions={all} flush>
      <Table label="Newest agents" columns={['Name', 'Description', 'Status', 'Source', 'Added']}>
        {agents.map((agent) => (
          <tr key={agent.id}>
            <td dir="auto" className="truncate font-medium sm:max-w-56">
              <Link to={adminAgentPath(agent.id)} className="hover:underline">
                {agent.name}
              </Link>
            </td>
            <td className="text-soft max-sm:w-full sm:whitespace-nowrap">
              <bdi>{truncate(singleLine(agent.description), 60)}</bdi>
            </td>
            <td>
              <StatusBadge status={agent.status} />
            </td>
            <td className="text-soft">{SOURCE_LABELS[agent.source]}</td>
            <td className="text-faint">
              <RelativeTime at={agent.created_at} />
            </td>
          </tr>
        ))}
      </Table>
    </Panel>
  );
}
