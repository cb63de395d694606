import { MailCheck, MailQuestion, Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { data, Form } from 'react-router';
import { confirmSubscription, subscriptionState } from '~/features/newsletter/subscription';
import type { SubscriberState } from '~/shared/schemas/newsletter';
import { privateMeta } from '~/web/page-meta';
import { privateLinkHeaders } from '~/web/private-link-headers';
import type { Reply } from '~/web/reply';
import { Button, ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { visitOf } from '~/web/visit.server';
import type { Route } from './+types/newsletter_.confirm.$token';

export const meta = privateMeta('Confirm your subscription');
export const headers = privateLinkHeaders;

export async function loader(args: Route.LoaderArgs): Reply<{ state: SubscriberState | null }> {
  const state = await subscriptionState(visitOf(args).ctx, 'confirm', args.params.token);
  return data({ state }, state ? 200 : 404);
}

export async function action(args: Route.ActionArgs): Reply<null> {
  return data(null, (await confirmSubscription(visitOf(args).ctx, args.params.token)) ? 200 : 404);
}

export default function ConfirmSubscription({ loaderData: { state } }: Route.ComponentProps): ReactNode {
  if (state === 'confirmed') {
    return (
      <EmptyState
        icon={MailCheck}
        heading="h1"
        title="You are subscribed"
        actions={<ButtonLink to="/agents">Browse All Agents</ButtonLink>}
      >
        Every digest has a link to unsubscribe.
      </EmptyState>
    );
  }
  if (state === 'pending') {
    const confirm = (
      <Form method="post">
        <Button type="submit" variant="primary">
          Confirm subscription
        </Button>
      </Form>
    );
    return (
      <EmptyState icon={MailQuestion} heading="h1" title="Confirm your subscription" actions={confirm}>
        You get no digest until you do.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={Unlink}
      heading="h1"
      title="This link no longer works"
      actions={<ButtonLink to="/newsletter">Ask for a new link</ButtonLink>}
    >
      It is incomplete, more than 30 days old, or from before you unsubscribed.
    </EmptyState>
  );
}
