import { ShieldAlert } from 'lucide';
import type { ReactNode } from 'react';
import { redirect } from 'react-router';
import { alternativesTo } from '~/features/catalog/search/alternatives';
import { findDestination } from '~/features/income/affiliates/destination';
import { mayLink } from '~/shared/domain/catalog/promotion';
import { agentPath, goPath } from '~/shared/domain/common/paths';
import { type Alternative, Alternatives, toAlternative } from '~/web/components/agent-page/alternatives';
import { privateMeta } from '~/web/lib/page-meta';
import { countForReader, queryOf, visitOf } from '~/web/server/visit.server';
import { ButtonLink, buttonClass } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import type { Route } from './+types/go.($slug)';

interface Warning {
  slug: string;
  name: string;
  host: string;
  alternatives: Alternative[];
}

/** Sends the visitor on at once, unless the product's address has been taken over. */
export async function loader(args: Route.LoaderArgs): Promise<Warning> {
  if (!args.params.slug) throw redirect('/');
  const { ctx } = visitOf(args);
  const destination = await findDestination(ctx, args.params.slug);
  if (!destination) throw redirect('/agents');
  const { agent, host, url, affiliate } = destination;
  if (!url) throw redirect(agentPath(agent.slug));

  if (!mayLink(agent) && !queryOf(args).has('anyway')) {
    const alternatives = (await alternativesTo(ctx, agent, 4)).map(toAlternative);
    return { slug: agent.slug, name: agent.name, host, alternatives };
  }
  const sponsorshipId = queryOf(args).get('sponsor')?.slice(0, 36);
  countForReader(args, { kind: 'click', agentId: agent.id, affiliate, sponsorshipId });
  throw redirect(url, { status: 302, headers: { 'X-Robots-Tag': 'noindex' } });
}

export const meta = privateMeta('This link is paused');

export default function TakeoverWarning({ loaderData: warning }: Route.ComponentProps): ReactNode {
  const actions = (
    <>
      <ButtonLink to={agentPath(warning.slug)} variant="primary">
        Back to the listing
      </ButtonLink>
      <a href={`${goPath(warning.slug)}?anyway`} rel="nofollow noopener" className={buttonClass({ variant: 'ghost' })}>
        Continue anyway
      </a>
    </>
  );
  return (
    <div className="mx-auto max-w-2xl">
      <EmptyState icon={ShieldAlert} heading="h1" title="This link is paused" actions={actions}>
        At the last check, <strong className="text-ink">{warning.host}</strong> was no longer {warning.name}: it was
        parked, for sale or about something else. It may not be safe to visit.
      </EmptyState>
      {warning.alternatives.length > 0 && (
        <>
          <h2 className="mb-3 text-lg">Alternatives</h2>
          <Alternatives to={warning} agents={warning.alternatives} />
        </>
      )}
    </div>
  );
}
