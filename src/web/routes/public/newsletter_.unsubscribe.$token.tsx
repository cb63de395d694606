import { MailX } from 'lucide';
import type { ReactNode } from 'react';
import { data } from 'react-router';
import { subscriptionState, unsubscribe } from '~/features/publishing/newsletter/subscription';
import type { SubscriberState } from '~/shared/domain/publishing/newsletter-schemas';
import { SpentLink, SubscriptionPrompt } from '~/web/components/newsletter/subscription-link';
import { privateMeta } from '~/web/lib/page-meta';
import { privateLinkHeaders } from '~/web/lib/private-link-headers';
import type { Reply } from '~/web/lib/reply';
import { visitOf } from '~/web/server/visit.server';
import { ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import type { Route } from './+types/newsletter_.unsubscribe.$token';

export const meta = privateMeta('Unsubscribe');
export const headers = privateLinkHeaders;

export async function loader(args: Route.LoaderArgs): Reply<{ state: SubscriberState | null }> {
  const state = await subscriptionState(visitOf(args).ctx, 'unsubscribe', args.params.token);
  return data({ state }, state ? 200 : 404);
}

/** Mail providers post here too (RFC 8058), so it needs no cookie, takes any body, and never redirects. */
export async function action(args: Route.ActionArgs): Reply<null> {
  return data(null, (await unsubscribe(visitOf(args).ctx, args.params.token)) ? 200 : 404);
}

export default function Unsubscribe({ loaderData: { state } }: Route.ComponentProps): ReactNode {
  if (state === 'unsubscribed') {
    return (
      <EmptyState
        icon={MailX}
        heading="h1"
        title="You are unsubscribed"
        actions={<ButtonLink to="/newsletter">Subscribe again</ButtonLink>}
      >
        No more digests will go to this address.
      </EmptyState>
    );
  }
  if (state) {
    return (
      <SubscriptionPrompt title="Leave the newsletter?" button="Unsubscribe">
        It takes effect at once.
      </SubscriptionPrompt>
    );
  }
  return (
    <SpentLink action={<ButtonLink to="/contact">Contact us</ButtonLink>}>
      It is incomplete, or your address has been erased. If digests still come, use the link in the newest one.
    </SpentLink>
  );
}
