import { SearchX } from 'lucide';
import type { ReactNode } from 'react';
import { redirect } from 'react-router';
import { findAlternativesPage } from '~/features/publishing/landing/alternatives-page';
import { howItDiffers } from '~/features/publishing/landing/contrasts';
import type { PublicAgent } from '~/shared/domain/catalog/agent';
import { agentPath, alternativesPath, categoryPath, versusPath } from '~/shared/domain/common/paths';
import type { Contrast, PageLink } from '~/shared/domain/publishing/landing';
import { AppError } from '~/shared/lib/errors';
import { countOf } from '~/shared/lib/text';
import type { Card } from '~/web/components/agents/agent-card';
import { AgentEntry } from '~/web/components/landing/agent-entry';
import { LandingHeader } from '~/web/components/landing/landing-header';
import { type LandingHead, landingMeta } from '~/web/components/landing/landing-meta';
import { RelatedLinks } from '~/web/components/landing/related-links';
import { NewsletterForm } from '~/web/components/newsletter/newsletter-form';
import { toCards } from '~/web/server/cards.server';
import { markCacheable, visitOf } from '~/web/server/visit.server';
import { ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import type { Route } from './+types/alternatives.$slug';

interface Alternatives {
  head: LandingHead;
  subject: Card;
  alternatives: (Card & { contrasts: Contrast[] })[];
  related: PageLink[];
}

export async function loader(args: Route.LoaderArgs): Promise<Alternatives> {
  const { ctx } = visitOf(args);
  const page = await findAlternativesPage(ctx, args.params.slug);
  if (!page) throw new AppError('not_found', 'Agent not found or not yet approved');
  const { agent, alternatives, indexed } = page;
  const path = alternativesPath(agent.slug);
  if (agent.slug !== args.params.slug) throw redirect(path, 301);

  const [subject, ...cards] = await toCards(ctx, [agent, ...alternatives]);
  const named = alternatives
    .slice(0, 3)
    .map(({ name }) => name)
    .join(', ');
  markCacheable(args);
  return {
    head: {
      title: `Alternatives to ${agent.name}`,
      description: `${countOf(cards.length, 'alternative')} to ${agent.name}, and how each differs${named && `: ${named}`}.`,
      path,
      crumbs: [
        { label: 'Agents', to: '/agents' },
        { label: agent.name, to: agentPath(agent.slug) },
        { label: 'Alternatives' },
      ],
      indexed,
    },
    subject: subject as Card,
    alternatives: cards.map((card, at) => ({
      ...card,
      contrasts: howItDiffers(alternatives[at] as PublicAgent, agent),
    })),
    related: [...page.related, ...agent.tags.map((tag) => ({ label: `${tag} agents`, to: categoryPath(tag) }))],
  };
}

export const meta: Route.MetaFunction = (args) =>
  landingMeta(args, args.loaderData?.head, args.loaderData?.alternatives);

export default function AlternativesPage({ loaderData }: Route.ComponentProps): ReactNode {
  const { head, subject, alternatives, related } = loaderData;
  const hasContrasts = alternatives.some(({ contrasts }) => contrasts.length > 0);
  return (
    <>
      <LandingHeader
        head={head}
        icon={subject}
        actions={<ButtonLink to={agentPath(subject.slug)}>View Details</ButtonLink>}
      >
        <p dir="auto">{subject.description}</p>
      </LandingHeader>
      {alternatives.length === 0 ? (
        <EmptyState
          icon={SearchX}
          title="Nothing like it is listed yet"
          actions={<ButtonLink to="/submit-agent">Submit an Agent</ButtonLink>}
        >
          If you know an alternative, tell us about it.
        </EmptyState>
      ) : (
        <>
          <p className="mb-3 text-sm text-faint">
            {`${countOf(alternatives.length, 'agent')}, the most similar first. Nobody pays for a place here.`}
          </p>
          <ol className="panel divide-y">
            {alternatives.map((agent, index) => {
              const comparison = versusPath(subject.slug, agent.slug);
              const compare = (
                <ButtonLink
                  to={comparison}
                  rel={related.some(({ to }) => to === comparison) ? undefined : 'nofollow'}
                  size="small"
                  aria-label={`Compare ${subject.name} with ${agent.name}`}
                >
                  Compare
                </ButtonLink>
              );
              return (
                <AgentEntry key={agent.id} agent={agent} place={index + 1} action={compare}>
                  {hasContrasts && <Contrasts contrasts={agent.contrasts} otherName={subject.name} />}
                </AgentEntry>
              );
            })}
          </ol>
        </>
      )}
      <RelatedLinks links={related} />
      <NewsletterForm className="mt-12" />
    </>
  );
}

function Contrasts({ contrasts, otherName }: { contrasts: readonly Contrast[]; otherName: string }): ReactNode {
  if (contrasts.length === 0) return <p className="text-faint">No difference is on record.</p>;
  return (
    <dl className="grid grid-cols-[6.5rem_minmax(0,1fr)] gap-x-3 gap-y-2 rounded-lg bg-page p-3 text-[0.8125rem]">
      {contrasts.map(({ label, value, other }) => (
        <div key={label} className="contents">
          <dt className="text-faint">{label}</dt>
          <dd>
            <bdi className="font-medium">{value}</bdi>
            {other && (
              <span className="block text-xs text-faint">
                <bdi>{otherName}</bdi>: <bdi>{other}</bdi>
              </span>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
