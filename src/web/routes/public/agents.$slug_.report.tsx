import { CircleCheck } from 'lucide';
import type { ReactNode } from 'react';
import { Form, Link, redirect } from 'react-router';
import { reportProblem } from '~/features/audience/problem-reports/report-problem';
import { readProof } from '~/features/audience/spam/proof-of-work';
import { getPublicAgent } from '~/features/catalog/agents/get-agent';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { agentPath } from '~/shared/domain/common/paths';
import { MAX_REPORT_LENGTH, PROBLEM_LABELS } from '~/shared/domain/research/listing-health';
import { problemReportSchema } from '~/shared/domain/research/listing-health-schemas';
import { failureOf, fieldError } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { queryOf, visitOf } from '~/web/server/visit.server';
import { Button, ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { Honeypot, TextArea } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import { PageHeader } from '~/web/ui/page-header';
import { useSubmitting } from '~/web/ui/pending';
import { ProofField } from '~/web/ui/proof-field';
import type { Route } from './+types/agents.$slug_.report';

export const meta = privateMeta('Report a problem');

export async function loader(args: Route.LoaderArgs): Promise<{ name: string; path: string; sent: boolean }> {
  const { name, slug } = await getPublicAgent(visitOf(args).ctx, args.params.slug);
  return { name, path: agentPath(slug), sent: queryOf(args).has('sent') };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values }) => {
    const { ctx, address } = visitOf(args);
    const { slug } = args.params;
    const proof = await readProof(ctx, values.proof);
    await reportProblem(ctx, { ...parseInput(problemReportSchema, values), slug, address, proof });
    return redirect(`${agentPath(encodeURIComponent(slug))}/report?sent`, 303);
  });

export default function ReportProblem({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { name, path, sent } = loaderData;
  const typed = failureOf(actionData)?.values;
  const submitting = useSubmitting();

  if (sent) {
    const back = <ButtonLink to={path}>Back to the listing</ButtonLink>;
    return (
      <EmptyState icon={CircleCheck} heading="h1" title="Thank you" actions={back}>
        Your report about {name} is on the editors’ list.
      </EmptyState>
    );
  }
  return (
    <div className="mx-auto max-w-xl">
      <PageHeader
        title="Report a problem"
        description={`Tell the editors what is wrong with the listing for ${name}. Only they see it.`}
        crumbs={[{ label: name, to: path }, { label: 'Report' }]}
      />
      <Form method="post" className="panel space-y-5 p-4 sm:p-6">
        <FormResult result={actionData} />
        <fieldset>
          <legend className="mb-2 text-sm font-medium">What is wrong?</legend>
          <div className="divide-y overflow-hidden rounded-lg border">
            {Object.entries(PROBLEM_LABELS).map(([kind, label]) => (
              <label
                key={kind}
                className="flex min-h-11 cursor-pointer items-center gap-3 px-3 py-2 text-sm hover:bg-sunken has-checked:bg-accent-wash"
              >
                <input
                  type="radio"
                  name="kind"
                  value={kind}
                  required
                  defaultChecked={typed?.kind === kind}
                  className="size-4 shrink-0 accent-accent"
                />
                {label}
              </label>
            ))}
          </div>
        </fieldset>
        <TextArea
          label="Details"
          name="note"
          maxLength={MAX_REPORT_LENGTH}
          defaultValue={typed?.note}
          error={fieldError(actionData, 'note')}
          hint="Optional. A link to the right information helps most."
        />
        <Honeypot />
        <ProofField />
        <Button type="submit" variant="primary" disabled={submitting}>
          Send report
        </Button>
      </Form>
      <p className="mt-4 text-sm text-soft">
        Do you make {name}?{' '}
        <Link to={`${path}/claim`} className="link">
          Claim the listing
        </Link>{' '}
        and correct it yourself.
      </p>
    </div>
  );
}
