import { redirect } from 'react-router';
import { listComments } from '~/features/audience/comments/list-comments';
import { ownVotes } from '~/features/audience/votes/own-votes';
import { findDestination } from '~/features/income/affiliates/destination';
import { relatedLinks } from '~/features/publishing/landing/related-links';
import { likelyRivals, shownAlternatives } from '~/features/publishing/landing/substance';
import { agentStructuredData } from '~/features/publishing/seo/agent-structured-data';
import { readVisitor } from '~/http/visitor-cookie';
import type { DetailedAgent, Vote } from '~/shared/domain/catalog/agent';
import { describeClosure } from '~/shared/domain/catalog/closure';
import { shortDescription } from '~/shared/domain/catalog/description';
import { DETAIL_LABELS, KIND_LABELS } from '~/shared/domain/catalog/details';
import { agentPath } from '~/shared/domain/common/paths';
import type { PageLink } from '~/shared/domain/publishing/landing';
import { AppError } from '~/shared/lib/errors';
import { type Alternative, toAlternative } from '~/web/components/agent-page/alternatives';
import type { CommentPage } from '~/web/components/agent-page/comments';
import type { ShownAgent } from '~/web/components/agent-page/shown-agent';
import type { Notice } from '~/web/lib/action-result';
import { renderAgentSections } from './agent-sections.server';
import { markCacheable, queryOf, type RouteArgs, visitOf } from './visit.server';

const COMMENTS_PER_PAGE = 20;
const ALTERNATIVES = 6;

/** What a form sent without a script has done. It rides in the `done` parameter of an uncached copy of the page. */
export const OUTCOMES = {
  upvote: { title: 'Success', description: 'Your upvote has been recorded' },
  downvote: { title: 'Success', description: 'Your downvote has been recorded' },
  'vote-withdrawn': { title: 'Your vote has been taken back' },
  'vote-refused': {
    tone: 'bad',
    title: 'Failed to record your vote',
    description: 'Too many votes for this agent have come from your network today.',
  },
  comment: { title: 'Comment added successfully' },
  'comment-held': {
    tone: 'info',
    title: 'Comment received',
    description: 'It will appear once it has been reviewed.',
  },
} satisfies Record<string, Notice>;

export type FormOutcome = keyof typeof OUTCOMES;

export const outcomePath = (slug: string, outcome: FormOutcome): string =>
  `${agentPath(encodeURIComponent(slug))}?done=${outcome}${outcome.startsWith('comment') ? '#comments' : ''}`;

export interface AgentPageData {
  agent: ShownAgent;
  affiliate: boolean;
  /** As HTML. */
  sections: string;
  structuredData: Record<string, unknown>;
  alternatives: Alternative[];
  related: PageLink[];
  comments: CommentPage | null;
  done?: { notice: Notice; about: 'vote' | 'comment'; vote: Vote | undefined };
}

/** Null where no public agent has, or had, this slug. */
export async function loadAgentPage(args: RouteArgs, slug: string): Promise<AgentPageData | null> {
  const { ctx, log } = visitOf(args);
  const destination = await findDestination(ctx, slug);
  if (!destination) return null;
  const { agent, affiliate } = destination;
  if (agent.slug !== slug) throw redirect(agentPath(agent.slug) + args.url.search, 301);

  const cursor = queryOf(args).get('comments') ?? undefined;
  const [sections, alternatives, comments] = await Promise.all([
    renderAgentSections(ctx, agent),
    shownAlternatives(ctx, agent),
    listComments(ctx, agent.id, { limit: COMMENTS_PER_PAGE, cursor }).catch((err: unknown) => {
      if (!(err instanceof AppError)) log.error({ err }, 'Reading comments failed');
      return null;
    }),
  ]);
  const page = {
    agent: toShownAgent(agent, ctx.now()),
    affiliate,
    sections,
    structuredData: agentStructuredData(agent, ctx.config.siteUrl),
    comments,
    alternatives: alternatives.slice(0, ALTERNATIVES).map(toAlternative),
    related: await relatedLinks(ctx, agent, alternatives, likelyRivals(agent, alternatives)),
  };

  const done = queryOf(args).get('done') ?? '';
  if (Object.hasOwn(OUTCOMES, done)) {
    const vote = (await ownVotes(ctx, readVisitor(ctx, args.request.headers)))[agent.id];
    return {
      ...page,
      done: { notice: OUTCOMES[done as FormOutcome], about: done.startsWith('comment') ? 'comment' : 'vote', vote },
    };
  }
  if (comments) markCacheable(args, { agentId: agent.id, tally: { kind: 'view', agentId: agent.id } });
  return page;
}

function toShownAgent({ facts: _facts, details, repository_activity, ...agent }: DetailedAgent, now: Date): ShownAgent {
  const addresses = {
    docs_url: details.docs_url?.value,
    pricing_url: details.pricing_url?.value,
    repository_url: details.repository_url?.value ?? repository_activity?.url,
  };
  return {
    ...agent,
    description: shortDescription(agent.description, 300),
    kindLabel: agent.kind && KIND_LABELS[agent.kind],
    version: details.version?.value,
    closureNotice: agent.closure && describeClosure(agent.closure, now),
    links: Object.entries(addresses).flatMap(([name, url]) =>
      url ? { label: DETAIL_LABELS[name as keyof typeof addresses], url } : [],
    ),
  };
}
