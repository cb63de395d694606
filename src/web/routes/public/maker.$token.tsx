import { Unlink } from 'lucide';
import type { ReactNode } from 'react';
import { isRouteErrorResponse } from 'react-router';
import { type AgentFigures, agentFigures } from '~/features/audience/traffic/agent-figures';
import { type EntryOffer, offersForEntry } from '~/features/income/offers/entry-offers';
import { confirmSubmitter } from '~/features/review/queue/maker-links';
import { type CorrectionOutcome, correctEntry } from '~/features/review/submissions/correct-entry';
import { type MakerEntry, makerEntry } from '~/features/review/submissions/maker-entry';
import { suggestedTags } from '~/features/review/submissions/suggested-tags';
import { mailIsFlowing } from '~/features/site/mail/mail-status';
import { agentPath } from '~/shared/domain/common/paths';
import { statementsIn } from '~/shared/domain/review/statement-text';
import { entrySchema } from '~/shared/domain/review/submission-schemas';
import { formatCount } from '~/shared/lib/text';
import { StatusBadge } from '~/web/components/admin/status-badge';
import { AgentIcon } from '~/web/components/agents/agent-icon';
import { ErrorPage } from '~/web/components/layout/error-page';
import { OfferLinks } from '~/web/components/orders/offer-links';
import { BadgeSnippets } from '~/web/components/submit/badge-snippets';
import { CorrectionForm } from '~/web/components/submit/correction-form';
import { EntryStatus } from '~/web/components/submit/entry-status';
import { MAIL_WAITS, THANKS } from '~/web/components/submit/submission-notices';
import type { Notice } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import { privateLinkHeaders } from '~/web/lib/private-link-headers';
import { reloadWhenStale } from '~/web/lib/reload-when-stale';
import { explainReply } from '~/web/lib/request-failure';
import { useSite } from '~/web/lib/site';
import { showExpectedFailure } from '~/web/server/expected-failures.server';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { parseListingForm } from '~/web/server/listing-form.server';
import { saveEdits } from '~/web/server/save-edits.server';
import { queryOf, visitOf } from '~/web/server/visit.server';
import { Alert } from '~/web/ui/alert';
import { Badge } from '~/web/ui/badge';
import { ButtonLink } from '~/web/ui/button';
import { CopyField } from '~/web/ui/copy-field';
import { DayChart } from '~/web/ui/day-chart';
import { EmptyState } from '~/web/ui/empty-state';
import { Panel, Stat } from '~/web/ui/panel';
import type { Route } from './+types/maker.$token';

const OUTCOMES: Record<CorrectionOutcome, Notice> = {
  saved: { title: 'Changes saved' },
  resubmitted: { title: 'Resubmitted', description: 'Your entry is back in the queue.' },
  proposed: { title: 'Correction received', description: 'It goes live once it has been reviewed.' },
  withdrawn: { title: 'Correction withdrawn', description: 'Your entry matches the published version again.' },
};

export const meta = privateMeta('Your entry');
export const headers = privateLinkHeaders;

interface MakerData {
  entry: MakerEntry;
  figures: AgentFigures | null;
  suggestedTags: string[];
  offers: EntryOffer[];
  /** Set where a browser without JavaScript has just submitted the entry. */
  arrival: { mailFlows: boolean } | null;
}

export async function loader(args: Route.LoaderArgs): Promise<MakerData> {
  const { ctx } = visitOf(args);
  const mailed = queryOf(args).get('mailed');
  if (mailed) await confirmSubmitter(ctx, args.params.token, mailed);
  const entry = await makerEntry(ctx, args.params.token);
  const justSubmitted = queryOf(args).has('submitted') && entry.status === 'pending';
  return {
    entry,
    figures: entry.status === 'approved' ? await agentFigures(ctx, entry.agent.id) : null,
    suggestedTags: await suggestedTags(ctx),
    offers: await offersForEntry(ctx, entry.agent.id),
    arrival: justSubmitted ? { mailFlows: await mailIsFlowing(ctx) } : null,
  };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values }) => {
    const { ctx } = visitOf(args);
    const { token } = args.params;
    const correction = await saveEdits(values, {
      async read() {
        const { draft, status, version } = await makerEntry(ctx, token);
        return { text: { ...draft, status }, version };
      },
      decisive: ['status'],
      save: ({ text, changed, version }) =>
        correctEntry(ctx, token, parseListingForm(entrySchema, { ...text, ...statementsIn(changed) }), version),
    });
    return { notice: OUTCOMES[correction] };
  });

export const shouldRevalidate = reloadWhenStale;

export default function MakerPage({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  const { entry, figures, suggestedTags, arrival } = loaderData;
  const { agent, status, draft } = entry;
  const site = useSite();

  return (
    <div className="space-y-6">
      <div className="flex flex-wrap items-center gap-4">
        <AgentIcon agent={agent} size="large" />
        <div className="min-w-40 flex-1">
          <p className="eyebrow">Your private page</p>
          <h1 dir="auto" className="mb-1 text-2xl sm:text-[1.75rem]">
            {agent.name}
          </h1>
          {status === 'approved' && agent.archived ? <Badge>Archived</Badge> : <StatusBadge status={status} />}
        </div>
        {status === 'approved' && <ButtonLink to={agentPath(agent.slug)}>View the listing</ButtonLink>}
      </div>
      {arrival && (
        <Alert tone="good" title={THANKS.title}>
          {THANKS.description} Bookmark this page. {!arrival.mailFlows && MAIL_WAITS.description}
        </Alert>
      )}
      <EntryStatus entry={entry} />
      <OfferLinks offers={loaderData.offers} />
      {figures && (
        <>
          <dl className="grid grid-cols-3 gap-3 sm:gap-4">
            <Stat label="All views" value={formatCount(figures.views)} />
            <Stat label="All clicks" value={formatCount(figures.clicks)} />
            <Stat label="Upvotes" value={formatCount(figures.upvotes)} />
          </dl>
          <Panel title="The last 30 days">
            <div className="grid gap-8 sm:grid-cols-2">
              <DayChart label="Views" days={figures.days.map(({ day, views }) => ({ day, value: views }))} />
              <DayChart label="Clicks to you" days={figures.days.map(({ day, clicks }) => ({ day, value: clicks }))} />
            </div>
          </Panel>
        </>
      )}
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_22rem]">
        <CorrectionForm
          key={agent.id}
          status={status}
          draft={draft}
          suggestedTags={suggestedTags}
          result={actionData}
        />
        <div className="space-y-4">
          <Panel>
            <CopyField
              label="Your private link"
              value={`${site.url}/maker/${params.token}`}
              hint="Keep it to yourself: anyone who has it can change your entry."
            />
          </Panel>
          {status === 'approved' && <BadgeSnippets slug={agent.slug} />}
        </div>
      </div>
    </div>
  );
}

export const middleware: Route.MiddlewareFunction[] = [showExpectedFailure];

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  if (!isRouteErrorResponse(error) || error.status !== 404) return <ErrorPage error={error} />;
  return (
    <EmptyState
      icon={Unlink}
      heading="h1"
      title="This private link does not work"
      actions={<ButtonLink to="/contact">Contact us</ButtonLink>}
    >
      {explainReply(error.status, error.data)}
    </EmptyState>
  );
}
