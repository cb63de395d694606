import type { ReactNode } from 'react';
import { redirect } from 'react-router';
import { readProof } from '~/features/audience/spam/proof-of-work';
import { offersForEntry } from '~/features/income/offers/entry-offers';
import { submitAgent } from '~/features/review/submissions/submit-agent';
import { suggestedTags } from '~/features/review/submissions/suggested-tags';
import { mailIsFlowing } from '~/features/site/mail/mail-status';
import { readSetting } from '~/features/site/settings/settings';
import { switchesSetting } from '~/features/site/settings/switches';
import { identifyVisitor } from '~/http/visitor-cookie';
import { expectedFailure } from '~/platform/failure';
import { statementsIn } from '~/shared/domain/review/statement-text';
import { submissionSchema } from '~/shared/domain/review/submission-schemas';
import { AppError } from '~/shared/lib/errors';
import { KeptLinks } from '~/web/components/submit/kept-links';
import { type ControlGroup, controlGroups } from '~/web/components/submit/statement-controls';
import { type SubmissionConfirmation, SubmissionConfirmed } from '~/web/components/submit/submission-confirmation';
import { SubmissionForm } from '~/web/components/submit/submission-form';
import { failureOf } from '~/web/lib/action-result';
import { pageMeta } from '~/web/lib/page-meta';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { parseListingForm } from '~/web/server/listing-form.server';
import { markCacheable, visitOf, wantsDocument } from '~/web/server/visit.server';
import { PageHeader } from '~/web/ui/page-header';
import { Panel } from '~/web/ui/panel';
import type { Route } from './+types/submit-agent';

const DESCRIPTION = 'Tell us about your AI agent. It takes two minutes and needs no account.';

const STEPS = {
  'You get a private link': 'It shows the status, and lets you correct your entry at any time.',
  'We review it': 'If it cannot be listed as it stands, you can fix it and send it back.',
  'It is listed': 'Your private page then shows its views and clicks, and has a badge for your site.',
};

export const meta: Route.MetaFunction = (args) =>
  pageMeta(args, { title: 'Submit an Agent', description: DESCRIPTION });

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ suggestedTags: string[]; groups: ControlGroup[]; canFill: boolean }> {
  markCacheable(args);
  const { ctx } = visitOf(args);
  const switches = await readSetting(ctx, switchesSetting);
  return { suggestedTags: await suggestedTags(ctx), groups: controlGroups(), canFill: switches.fetch_for_entries };
}

interface Outcome {
  typed?: Record<string, string>;
  confirmation?: SubmissionConfirmation;
}

export const action = (args: Route.ActionArgs): ActionReply<Outcome> =>
  formAction<Outcome>(args, async ({ values, intent, headers }) => {
    if (intent === 'preview' || intent === 'edit') return { typed: values };
    const { ctx, address } = visitOf(args);
    const submission = parseListingForm(submissionSchema, { ...values, ...statementsIn(values) });
    try {
      const mailFlows = await mailIsFlowing(ctx);
      const { visitorId, cookie } = identifyVisitor(ctx, args.request.headers);
      const proof = await readProof(ctx, values.proof);
      const { id, privateLink } = await submitAgent(ctx, submission, address, { proof, visitorId });
      headers.append('Set-Cookie', cookie);
      // With no script to keep the link, a timed redirect would lose it. The link itself is the page to land on.
      if (wantsDocument(args)) return redirect(`${privateLink}?submitted`, 303);
      return {
        confirmation: { name: submission.name, privateLink, mailFlows, offers: await offersForEntry(ctx, id) },
      };
    } catch (cause) {
      const failure = expectedFailure(cause);
      if (failure?.code !== 'unavailable') throw cause;
      throw new AppError('unavailable', `Error saving agent: ${failure.message}`, { title: 'Database Error', cause });
    }
  });

export default function SubmitAgent({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const failure = failureOf(actionData);
  const { confirmation, typed = failure?.values } = actionData?.ok ? actionData : {};
  return (
    <>
      <PageHeader title="Submit an Agent" description={DESCRIPTION} crumbs={[{ label: 'Submit an Agent' }]} />
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_20rem]">
        {confirmation ? (
          <SubmissionConfirmed {...confirmation} />
        ) : (
          <SubmissionForm {...loaderData} failure={failure} typed={typed} />
        )}
        <div className="space-y-4">
          <Panel title="What happens next">
            <ol className="space-y-4 text-sm">
              {Object.entries(STEPS).map(([step, detail], index) => (
                <li key={step} className="flex gap-3">
                  <span className="chip size-6 shrink-0 justify-center bg-accent-wash text-accent">{index + 1}</span>
                  <p className="text-soft">
                    <strong className="block font-medium text-ink">{step}</strong> {detail}
                  </p>
                </li>
              ))}
            </ol>
          </Panel>
          <KeptLinks />
        </div>
      </div>
    </>
  );
}
