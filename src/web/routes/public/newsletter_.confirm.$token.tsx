import { MailCheck } from 'lucide';
import type { ReactNode } from 'react';
import { data } from 'react-router';
import { confirmSubscription, subscriptionState } from '~/features/publishing/newsletter/subscription';
import type { SubscriberState } from '~/shared/domain/publishing/newsletter-schemas';
import { SpentLink, SubscriptionPrompt } from '~/web/components/newsletter/subscription-link';
import { privateMeta } from '~/web/lib/page-meta';
import { privateLinkHeaders } from '~/web/lib/private-link-headers';
import type { Reply } from '~/web/lib/reply';
import { visitOf } from '~/web/server/visit.server';
import { ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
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
    return (
      <SubscriptionPrompt title="Confirm your subscription" button="Confirm subscription">
        You get no digest until you do.
      </SubscriptionPrompt>
    );
  }
  return (
    <SpentLink action={<ButtonLink to="/newsletter">Ask for a new link</ButtonLink>}>
      It is incomplete, more than 30 days old, or from before you unsubscribed.
    </SpentLink>
  );
}
