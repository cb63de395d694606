import { MailCheck } from 'lucide';
import type { ReactNode } from 'react';
import { Form, redirect } from 'react-router';
import { requestFollowerLink } from '~/features/audience/follows/request-follow';
import { readProof } from '~/features/audience/spam/proof-of-work';
import { FOLLOW_KINDS } from '~/shared/domain/audience/follow';
import { followerLinkSchema } from '~/shared/domain/audience/follow-schemas';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { FollowForm } from '~/web/components/follows/follow-form';
import { failureOf, type Notice } from '~/web/lib/action-result';
import { pageMeta } from '~/web/lib/page-meta';
import { followFromForm, followNotice } from '~/web/server/follow.server';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { markCacheable, queryOf, visitOf } from '~/web/server/visit.server';
import { Button, ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { Honeypot, TextField } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';
import { PageHeader } from '~/web/ui/page-header';
import { Panel } from '~/web/ui/panel';
import { ProofField } from '~/web/ui/proof-field';
import type { Route } from './+types/follow';

const DESCRIPTION = 'Every agent, category and search here can be followed by mail, from its own page.';
const LINK_SENT = 'If this address follows anything, our newest mail has the link to its page.';

export const meta: Route.MetaFunction = (args) =>
  pageMeta(args, { title: 'Follow by mail', description: DESCRIPTION, noindex: true });

export async function loader(args: Route.LoaderArgs): Promise<{ notice?: Notice }> {
  const requested = queryOf(args).get('requested');
  if (requested !== null) return { notice: await followNotice(args, requested === 'link' ? LINK_SENT : undefined) };
  markCacheable(args);
  return {};
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ intent, values }) => {
    if (intent !== 'link') {
      await followFromForm(args, values);
      return redirect('/follow?requested', 303);
    }
    const { ctx, address } = visitOf(args);
    const proof = await readProof(ctx, values.proof);
    await requestFollowerLink(ctx, { ...parseInput(followerLinkSchema, values), address, proof });
    return redirect('/follow?requested=link', 303);
  });

export default function Follow({ loaderData: { notice }, actionData }: Route.ComponentProps): ReactNode {
  const failure = failureOf(actionData);
  const kind = FOLLOW_KINDS.find((each) => each === failure?.values.kind);
  if (notice && !failure) {
    return (
      <EmptyState
        icon={MailCheck}
        heading="h1"
        title={notice.title}
        actions={<ButtonLink to="/agents">Browse All Agents</ButtonLink>}
      >
        {notice.description}
      </EmptyState>
    );
  }
  return (
    <div className="mx-auto max-w-xl">
      <PageHeader title="Follow by mail" description={DESCRIPTION} crumbs={[{ label: 'Follow by mail' }]} />
      {kind ? (
        <FollowForm kind={kind} subject={failure?.values.subject ?? ''} name={`this ${kind}`} result={failure} />
      ) : (
        <Panel title="Already following?" description="Get the link to the page where you manage it all.">
          <Form method="post" className="space-y-4">
            <FormResult result={actionData} />
            <TextField
              label="Email address"
              name="email"
              type="email"
              required
              autoComplete="email"
              defaultValue={failure?.values.email}
            />
            <Honeypot />
            <ProofField />
            <Button type="submit" variant="primary" name="intent" value="link">
              Mail me my link
            </Button>
          </Form>
        </Panel>
      )}
    </div>
  );
}
