import { ArrowLeft, SearchX } from 'lucide';
import { type ReactNode, useEffect } from 'react';
import { data, Link, redirect } from 'react-router';
import { addCommentOnce } from '~/features/audience/comments/add-comment';
import { readProof } from '~/features/audience/spam/proof-of-work';
import { identifyVisitor } from '~/http/visitor-cookie';
import { newCommentSchema } from '~/shared/domain/audience/feedback-schemas';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { agentPath } from '~/shared/domain/common/paths';
import { AgentHeader } from '~/web/components/agent-page/agent-header';
import { AgentActions, SidebarFigures } from '~/web/components/agent-page/agent-sidebar';
import { Alternatives } from '~/web/components/agent-page/alternatives';
import { CommentForm, CommentList } from '~/web/components/agent-page/comments';
import { RenderedSections } from '~/web/components/agent-page/rendered-sections';
import { Section } from '~/web/components/agent-page/section';
import { DEFAULT_DESCRIPTION } from '~/web/components/agents/agent-card';
import { FollowForm } from '~/web/components/follows/follow-form';
import { RelatedLinks } from '~/web/components/landing/related-links';
import { LoadFailure } from '~/web/components/layout/load-failure';
import { NewsletterForm } from '~/web/components/newsletter/newsletter-form';
import { pageMeta } from '~/web/lib/page-meta';
import { type AgentPageData, loadAgentPage, OUTCOMES, outcomePath } from '~/web/server/agent-page.server';
import { showExpectedFailure } from '~/web/server/expected-failures.server';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { visitOf, wantsDocument } from '~/web/server/visit.server';
import { Alert } from '~/web/ui/alert';
import { buttonClass } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { Icon } from '~/web/ui/icon';
import { Breadcrumb } from '~/web/ui/page-header';
import { toast } from '~/web/ui/toast';
import type { Route } from './+types/agents.$slug';

export async function loader(args: Route.LoaderArgs): Promise<ReturnType<typeof data<AgentPageData | null>>> {
  const page = await loadAgentPage(args, args.params.slug);
  return data(page, page ? 200 : 404);
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values, headers }) => {
    const { ctx, address } = visitOf(args);
    const { held } = await addCommentOnce(ctx, {
      ...parseInput(newCommentSchema, values),
      slug: args.params.slug,
      address,
      proof: await readProof(ctx, values.proof),
    });
    headers.append('Set-Cookie', identifyVisitor(ctx, args.request.headers).cookie);
    const outcome = held ? 'comment-held' : 'comment';
    return wantsDocument(args) ? redirect(outcomePath(args.params.slug, outcome), 303) : { notice: OUTCOMES[outcome] };
  });

export const meta: Route.MetaFunction = (args) => {
  if (!args.loaderData)
    return pageMeta(args, { title: args.error ? 'Error loading agent' : 'Agent Not Found', noindex: true });
  const { agent, structuredData, done } = args.loaderData;
  const path = agentPath(agent.slug);
  return pageMeta(args, {
    title: agent.name,
    description: agent.description || DEFAULT_DESCRIPTION,
    path,
    image: `/og/agents/${agent.slug}.png`,
    noindex: done !== undefined,
    feeds: [{ title: `Changes to ${agent.name}`, path: `${path}/changes.xml` }],
    jsonLd: () => structuredData,
  });
};

export default function AgentRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return loaderData ? <Agent key={loaderData.agent.id} {...loaderData} /> : <MissingAgent />;
}

function Agent({ agent, affiliate, sections, alternatives, related, comments, done }: AgentPageData): ReactNode {
  const outcome = done && (
    <Alert tone={done.notice.tone ?? 'good'} title={done.notice.title} className="mb-4">
      {done.notice.description}
    </Alert>
  );
  return (
    <>
      <Breadcrumb crumbs={[{ label: 'Agents', to: '/agents' }, { label: agent.name }]} />
      {done?.about === 'vote' && outcome}
      <div className="mt-4 grid grid-cols-1 gap-x-12 gap-y-6 lg:grid-cols-[minmax(0,1fr)_20rem] lg:grid-rows-[auto_1fr]">
        <AgentHeader agent={agent} />
        <div className="space-y-4 max-lg:contents max-lg:space-y-0 lg:sticky lg:top-20 lg:row-span-2 lg:self-start">
          <AgentActions agent={agent} affiliate={affiliate} knownVote={done?.vote} />
          <div className="max-lg:order-last">
            <SidebarFigures agent={agent} />
          </div>
        </div>
        <div className="min-w-0 space-y-10">
          <RenderedSections html={sections} />
          <Section title="Alternatives" id="alternatives">
            {alternatives.length > 0 ? (
              <Alternatives to={agent} agents={alternatives} />
            ) : (
              <p className="text-sm text-faint">No similar agent is listed yet.</p>
            )}
            <RelatedLinks links={related} className="mt-6" />
          </Section>
          {!agent.sensitive && <FollowForm kind="agent" subject={agent.slug} name={agent.name} />}
          <Section title="Comments" id="comments">
            {done?.about === 'comment' && outcome}
            <CommentForm action={agentPath(agent.slug)} />
            <CommentList comments={comments} />
          </Section>
          <BackToAgents />
        </div>
      </div>
      <NewsletterForm className="mt-12" />
    </>
  );
}

function BackToAgents(): ReactNode {
  return (
    <Link to="/agents" className={buttonClass()}>
      <Icon shape={ArrowLeft} /> Back to All Agents
    </Link>
  );
}

function MissingAgent(): ReactNode {
  useEffect(
    () =>
      toast({
        id: 'missing',
        tone: 'bad',
        title: 'Agent not found',
        description: 'The requested agent was not found or has not been approved yet.',
      }),
    [],
  );
  return (
    <EmptyState icon={SearchX} heading="h1" title="Agent Not Found" actions={<BackToAgents />}>
      The agent you're looking for doesn't seem to exist.
    </EmptyState>
  );
}

export const middleware: Route.MiddlewareFunction[] = [showExpectedFailure];

export function ErrorBoundary(): ReactNode {
  return (
    <LoadFailure
      title="Error loading agent"
      message="Failed to load agent. Please try again later."
      toastMessage="Failed to load agent details. Please try again later."
    />
  );
}
