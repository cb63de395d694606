import type { ReactNode } from 'react';
import type { VoteGroup } from '~/features/audience/integrity/vote-groups';
import type { GroupReason, VoteState } from '~/shared/domain/audience/ranking';
import { adminAgentPath } from '~/shared/domain/common/paths';
import { countOf, formatCount } from '~/shared/lib/text';
import { LinkIfPermitted } from '~/web/components/admin/permitted';
import { ActionButton } from '~/web/ui/action-button';
import { Badge, type BadgeTone } from '~/web/ui/badge';
import { DayChart } from '~/web/ui/day-chart';
import { Panel } from '~/web/ui/panel';
import { RelativeTime } from '~/web/ui/time';

const REASONS: Record<GroupReason, string> = {
  crowd: 'One network voted many times on the same agent',
  sweep: 'One network voted repeatedly on many agents',
  burst: 'Far more votes in an hour than the agent had readers',
  chosen: 'Chosen by an administrator',
};

const STATES: Record<VoteState, [label: string, tone: BadgeTone]> = {
  held: ['Held', 'warn'],
  discounted: ['Discounted', 'bad'],
  counted: ['Counted', 'good'],
};

const AGENTS_SHOWN = 8;

export function VoteGroupPanel({ group }: { group: VoteGroup }): ReactNode {
  const { id, state, upvotes, downvotes, networks, proven, agents, days } = group;
  const [label, tone] = STATES[state];
  const decide = (action: string, name: string): ReactNode => (
    <ActionButton size="small" fields={{ intent: 'decide', id, from: state, action }}>
      {name}
    </ActionButton>
  );
  const facts = [
    upvotes > 0 && countOf(upvotes, 'upvote'),
    downvotes > 0 && countOf(downvotes, 'downvote'),
    networks > 0 && countOf(networks, 'network'),
    `${formatCount(proven)} with a proof of work`,
  ].filter(Boolean);
  const chart = (title: string, figure: 'votes' | 'views'): ReactNode => (
    <DayChart label={`${title} ${agents[0]?.name}`} days={days.map((day) => ({ day: day.day, value: day[figure] }))} />
  );

  return (
    <Panel
      title={REASONS[group.reason]}
      description={
        <>
          {facts.join(' · ')} · <RelativeTime at={group.created_at} />
        </>
      }
      actions={
        <>
          <Badge tone={tone}>{label}</Badge>
          {state !== 'discounted' && decide('discount', 'Discount')}
          {state !== 'counted' && decide('restore', 'Restore')}
          {group.earlier_state && decide('undo', 'Undo')}
        </>
      }
    >
      <ul className="mb-4 flex flex-wrap gap-x-4 gap-y-1 text-sm text-faint">
        {agents.slice(0, AGENTS_SHOWN).map((agent) => (
          <li key={agent.id} className="min-w-0">
            <LinkIfPermitted to={adminAgentPath(agent.id)}>{agent.name}</LinkIfPermitted> {formatCount(agent.votes)}
          </li>
        ))}
        {agents.length > AGENTS_SHOWN && <li>and {formatCount(agents.length - AGENTS_SHOWN)} more</li>}
      </ul>
      <div className="grid grid-cols-1 gap-6 sm:grid-cols-2">
        {chart('All votes on', 'votes')}
        {chart('Readers of', 'views')}
      </div>
    </Panel>
  );
}
