import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { PublicAgent } from '~/shared/domain/catalog/agent';
import { shortDescription } from '~/shared/domain/catalog/description';
import { agentPath, comparePath } from '~/shared/domain/common/paths';
import { AgentIcon } from '~/web/components/agents/agent-icon';
import { buttonClass } from '~/web/ui/button';

/** The page cache knows by the `id` that a page shows this agent. */
export type Alternative = Pick<PublicAgent, 'id' | 'slug' | 'name' | 'description' | 'image_icon' | 'image_path'>;

export function toAlternative({ id, slug, name, description, image_icon, image_path }: PublicAgent): Alternative {
  return { id, slug, name, description: shortDescription(description, 130), image_icon, image_path };
}

/** The closest agents, each a click from a comparison with this one. */
export function Alternatives({
  to,
  agents,
}: {
  to: { slug: string; name: string };
  agents: readonly Alternative[];
}): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-3 text-start sm:grid-cols-2">
      {agents.map((agent) => (
        <li
          key={agent.slug}
          className="panel relative flex flex-wrap content-start items-center gap-x-3 gap-y-2 p-3.5 hover:border-line-strong"
        >
          <AgentIcon agent={agent} size="small" />
          <div className="min-w-0 flex-1 basis-24">
            <Link to={agentPath(agent.slug)} dir="auto" className="card-link font-semibold hover:underline">
              {agent.name}
            </Link>
          </div>
          <Link
            to={comparePath([to.slug, agent.slug])}
            rel="nofollow"
            className={buttonClass({ size: 'small', className: 'relative' })}
            aria-label={`Compare ${to.name} with ${agent.name}`}
          >
            Compare
          </Link>
          <p dir="auto" className="line-clamp-2 w-full text-sm text-soft">
            {agent.description}
          </p>
        </li>
      ))}
    </ul>
  );
}
