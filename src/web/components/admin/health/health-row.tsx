import { Archive, ArchiveRestore, RefreshCw } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { HealthItem } from '~/features/research/listing-checks/health-list';
import { adminAgentPath } from '~/shared/domain/common/paths';
import { OVERRULINGS, type Overruling } from '~/shared/domain/research/listing-health';
import { OutsideLink } from '~/web/components/admin/outside-link';
import { AgentIcon } from '~/web/components/agents/agent-icon';
import { ActionButton } from '~/web/ui/action-button';
import { Badge } from '~/web/ui/badge';
import { Icon } from '~/web/ui/icon';
import { RelativeTime } from '~/web/ui/time';
import { HealthBadge } from './health-badge';
import { HealthIssues } from './health-issues';

const OVERRULE_LABELS: Record<Overruling, string> = {
  ok: 'Mark as OK',
  down: 'Mark as down',
  taken_over: 'Mark as taken over',
};

export function HealthRow({ item }: { item: HealthItem }): ReactNode {
  const { agent, version, overruled } = item;
  const { id, archived } = agent;
  return (
    <li className="flex gap-3 p-4">
      <span className="max-sm:hidden">
        <AgentIcon agent={agent} />
      </span>
      <div className="min-w-0 flex-1 space-y-2.5 text-sm">
        <div>
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <h2 className="min-w-0 text-[0.9375rem]">
              <Link to={adminAgentPath(id)} dir="auto" className="hover:underline">
                {agent.name}
              </Link>
            </h2>
            <HealthBadge health={agent.health} />
            {archived && <Badge>Archived</Badge>}
            {agent.health_checked_at && (
              <span className="ms-auto text-[0.8125rem] text-faint">
                Checked <RelativeTime at={agent.health_checked_at} />
              </span>
            )}
          </div>
          <p className="mt-1 text-[0.8125rem]">{agent.run_url && <OutsideLink url={agent.run_url} />}</p>
        </div>
        {agent.health_reason && (
          <p className="text-soft">
            {agent.health_reason} {overruled?.finding && `The checker says: ${overruled.finding}`}
          </p>
        )}
        <HealthIssues item={item} />
        <div className="flex flex-wrap gap-1.5">
          <ActionButton fields={{ intent: 'check', id }} size="small">
            <Icon shape={RefreshCw} /> Check now
          </ActionButton>
          <ActionButton fields={{ intent: archived ? 'unarchive' : 'archive', id, version }} size="small">
            {archived ? <Icon shape={ArchiveRestore} /> : <Icon shape={Archive} />}{' '}
            {archived ? 'List again' : 'Archive'}
          </ActionButton>
          {OVERRULINGS.filter((health) => health !== agent.health).map((health) => (
            <ActionButton
              key={health}
              fields={{ intent: 'overrule', id, version, health }}
              variant="ghost"
              size="small"
            >
              {OVERRULE_LABELS[health]}
            </ActionButton>
          ))}
          {overruled && (
            <ActionButton fields={{ intent: 'withdraw', id, version }} variant="ghost" size="small">
              Let the checker decide
            </ActionButton>
          )}
        </div>
      </div>
    </li>
  );
}
