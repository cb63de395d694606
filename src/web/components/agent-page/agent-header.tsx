import { BadgeCheck, CircleCheck, Star } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { mayPromote } from '~/shared/domain/catalog/promotion';
import { categoryPath } from '~/shared/domain/common/paths';
import { countOf } from '~/shared/lib/text';
import { AgentIcon } from '~/web/components/agents/agent-icon';
import { useStanding } from '~/web/components/agents/own-votes';
import { Alert } from '~/web/ui/alert';
import { Badge } from '~/web/ui/badge';
import { Icon } from '~/web/ui/icon';
import { formatDate, RelativeTime } from '~/web/ui/time';
import type { ShownAgent } from './shown-agent';

export function AgentHeader({ agent }: { agent: ShownAgent }): ReactNode {
  const { upvotes } = useStanding(agent);
  return (
    <div className="min-w-0">
      <div className="flex items-center gap-4 sm:gap-5">
        <AgentIcon agent={agent} size="large" />
        <div className="min-w-0">
          <h1 className="text-2xl leading-tight sm:text-4xl sm:tracking-[-0.03em]">
            <bdi>{agent.name}</bdi>
          </h1>
          {agent.role && (
            <p dir="auto" className="mt-1 text-left text-soft sm:text-lg">
              {agent.role}
            </p>
          )}
        </div>
      </div>
      <div className="mt-4 flex flex-wrap items-center gap-1.5">
        {agent.kind && (
          <Link to={`/agents?kind=${agent.kind}`} rel="nofollow" className="chip bg-ink text-page">
            {agent.kindLabel}
          </Link>
        )}
        {agent.version && <Badge>{agent.version.replace(/^(?=\d)/, 'v')}</Badge>}
        {agent.sensitive && <Badge tone="bad">Sensitive</Badge>}
        {agent.health === 'ok' && !agent.closure && agent.health_checked_at && (
          <Badge tone="good">
            <Icon shape={CircleCheck} /> {`Checked ${formatDate(agent.health_checked_at)}`}
          </Badge>
        )}
        {agent.verified_maker && (
          <Badge tone="accent">
            <Icon shape={BadgeCheck} /> Verified maker
          </Badge>
        )}
        {agent.editors_pick && mayPromote(agent) && (
          <Badge tone="warn">
            <Icon shape={Star} /> Editors Pick
          </Badge>
        )}
        {agent.tags
          .filter((tag) => tag.toLowerCase() !== agent.kindLabel?.toLowerCase())
          .map((tag) => (
            <Link key={tag} to={categoryPath(tag)} className="chip">
              <span dir="auto" className="truncate">
                {tag}
              </span>
            </Link>
          ))}
        <p className="text-[0.8125rem] w-full text-faint tabular-nums not-first:mt-1.5">
          Added <RelativeTime at={agent.created_at} />
          {` · ${countOf(agent.views, 'view')} · ${countOf(upvotes, 'upvote')}`}
        </p>
      </div>
      <HealthNotice agent={agent} />
    </div>
  );
}

function noticeFor(agent: ShownAgent): { title: string; text: string } | undefined {
  const { health, health_checked_at, closure, closureNotice } = agent;
  const when = health_checked_at ? ` on ${formatDate(health_checked_at)}` : '';
  if (health === 'taken_over') {
    return {
      title: 'This address no longer leads to the product',
      text: `At the last check${when}, it was parked, for sale or about something else.`,
    };
  }
  if (closure && closureNotice) {
    const title =
      closure.kind === 'shutdown' ? 'Its maker has announced its end' : 'This project is no longer maintained';
    return { title, text: closureNotice };
  }
  if (health === 'down') {
    return {
      title: 'This product seems to be offline',
      text: `It was not there on several checks${when && `, the last${when}`}.`,
    };
  }
  if (agent.archived) {
    return { title: 'This listing is archived', text: 'Its page stays for reference, but it has left the directory.' };
  }
}

function HealthNotice({ agent }: { agent: ShownAgent }): ReactNode {
  const notice = noticeFor(agent);
  return (
    notice && (
      <Alert tone="warn" title={notice.title} className="mt-5">
        {notice.text}{' '}
        <a href="#alternatives" className="link">
          See alternatives
        </a>
      </Alert>
    )
  );
}
