import { Bookmark } from 'lucide';
import type { ReactNode } from 'react';
import { findPublicAgents } from '~/features/catalog/agents/get-agent';
import { MAX_COMPARED, MAX_SHORTLISTED } from '~/shared/domain/common/limits';
import { comparePath, slugsIn } from '~/shared/domain/common/paths';
import { AgentGrid, type Card } from '~/web/components/agents/agent-card';
import { useShownShortlist } from '~/web/components/agents/use-shown-shortlist';
import { privateMeta } from '~/web/lib/page-meta';
import { toCards } from '~/web/server/cards.server';
import { queryOf, visitOf } from '~/web/server/visit.server';
import { ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { PageHeader } from '~/web/ui/page-header';
import type { Route } from './+types/shortlist';

interface NamedList {
  /** The slugs in the address. Some may be former ones, or no longer listed. */
  asked: string[];
  cards: Card[];
}

/** The list lives in the browser, which puts it in the address. That address can be sent to somebody else. */
export async function loader(args: Route.LoaderArgs): Promise<NamedList> {
  const { ctx } = visitOf(args);
  const asked = slugsIn(queryOf(args)).slice(0, MAX_SHORTLISTED);
  return { asked, cards: await toCards(ctx, await findPublicAgents(ctx, asked)) };
}

export const meta = privateMeta('Shortlist');

const DESCRIPTIONS = {
  own: "Saved in this browser, with no account. Share this page's address to share the list.",
  shared: 'This list came with the link. Press the bookmark on an agent to keep it in your own.',
};

export default function ShortlistPage({ loaderData }: Route.ComponentProps): ReactNode {
  const { owner, cards, isLoading } = useShownShortlist(loaderData.asked, loaderData.cards);

  const compare = cards.length > 1 && (
    <ButtonLink to={comparePath(cards.slice(0, MAX_COMPARED).map(({ slug }) => slug))} variant="primary">
      {cards.length > MAX_COMPARED ? 'Compare the first four' : 'Compare these'}
    </ButtonLink>
  );
  return (
    <>
      <PageHeader
        title="Shortlist"
        description={owner ? DESCRIPTIONS[owner] : 'A list of agents to come back to.'}
        crumbs={[{ label: 'Agents', to: '/agents' }, { label: 'Shortlist' }]}
        actions={
          <>
            {owner === 'shared' && <ButtonLink to="/shortlist">Your own shortlist</ButtonLink>}
            {compare}
          </>
        }
      />
      <AgentGrid agents={cards} heading="h2" />
      {cards.length === 0 && !isLoading && (
        <EmptyState
          icon={Bookmark}
          title={owner === 'shared' ? 'None of these agents is listed now' : 'Nothing saved yet'}
          actions={
            <ButtonLink to="/agents" variant="primary">
              Browse All Agents
            </ButtonLink>
          }
        >
          Press the bookmark on any agent to keep it here.
          <noscript> Saving needs JavaScript.</noscript>
        </EmptyState>
      )}
    </>
  );
}
