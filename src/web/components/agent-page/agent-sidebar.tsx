import { ArrowUpRight } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Vote } from '~/shared/domain/catalog/agent';
import { agentPath, comparePath } from '~/shared/domain/common/paths';
import { formatCount } from '~/shared/lib/text';
import { hostOf } from '~/shared/lib/url';
import { useStanding } from '~/web/components/agents/own-votes';
import { PickButtons } from '~/web/components/agents/pick-buttons';
import { ShareLinks } from '~/web/components/agents/share-links';
import { TryLink } from '~/web/components/agents/try-link';
import { VoteButtons } from '~/web/components/agents/vote-buttons';
import { useSite } from '~/web/lib/site';
import { buttonClass } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';
import type { ShownAgent } from './shown-agent';

interface AgentActionsProps {
  agent: ShownAgent;
  affiliate: boolean;
  knownVote: Vote | undefined;
}

export function AgentActions({ agent, affiliate, knownVote }: AgentActionsProps): ReactNode {
  return (
    <div className="panel space-y-2 p-4">
      <TryLink
        agent={agent}
        affiliate={affiliate}
        label="Try This Agent"
        variant="primary"
        className="flex min-h-11 text-[0.9375rem]"
      />
      <p className="pb-1.5 text-center text-xs text-faint">
        {hostOf(agent.run_url ?? '')}
        {affiliate && (
          <span className="block">
            <Link to="/affiliate-disclosure" className="link">
              Affiliate link
            </Link>
            : this site may earn a commission.
          </span>
        )}
      </p>
      <VoteButtons agent={agent} knownVote={knownVote} />
      <PickButtons agent={agent} />
      <a href={comparePath([agent.slug])} rel="nofollow" className={buttonClass({ className: 'without-js flex' })}>
        Compare
      </a>
      {agent.links.length > 0 && (
        <div className="-mx-4 mt-4 -mb-4 border-t p-1.5 text-sm max-lg:flex max-lg:flex-wrap max-lg:justify-around">
          {agent.links.map(({ label, url }) => (
            <a
              key={label}
              href={url}
              target="_blank"
              rel="nofollow noopener"
              className="choice font-medium max-lg:w-auto max-lg:gap-1 max-lg:px-1.5 max-lg:text-[0.8125rem]"
            >
              {label}
              <span className="flex-1 truncate text-end text-xs font-normal text-faint max-lg:hidden">
                {hostOf(url)}
              </span>
              <Icon shape={ArrowUpRight} className="size-4 shrink-0 text-faint" />
            </a>
          ))}
        </div>
      )}
    </div>
  );
}

export function SidebarFigures({ agent }: { agent: ShownAgent }): ReactNode {
  const { upvotes } = useStanding(agent);
  const path = agentPath(agent.slug);
  return (
    <div className="panel divide-y text-sm">
      <dl className="grid grid-cols-2 divide-x text-center">
        {Object.entries({ Upvotes: upvotes, Views: agent.views }).map(([label, count]) => (
          <div key={label} className="flex flex-col-reverse py-3">
            <dt className="text-xs text-faint">{label}</dt>
            <dd className="text-xl font-semibold tabular-nums">{formatCount(count)}</dd>
          </div>
        ))}
      </dl>
      <div className="flex flex-wrap items-center justify-between px-4 py-3">
        <span className="text-soft">Share</span>
        <ShareLinks text={`${agent.name} on ${useSite().name}`} path={path} />
      </div>
      <div className="flex flex-wrap justify-between px-1.5 py-1.5">
        <Link to={`${path}/report`} rel="nofollow" className="button button-ghost button-small">
          Report a problem
        </Link>
        <Link to={`${path}/claim`} rel="nofollow" className="button button-ghost button-small">
          Claim this listing
        </Link>
      </div>
    </div>
  );
}
