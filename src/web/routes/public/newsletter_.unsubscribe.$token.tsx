import { MailQuestion, MailX, Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { data, Form } from 'react-router';
import { subscriptionState, unsubscribe } from '~/features/newsletter/subscription';
import type { SubscriberState } from '~/shared/schemas/newsletter';
import { privateMeta } from '~/web/page-meta';
import { privateLinkHeaders } from '~/web/private-link-headers';
import type { Reply } from '~/web/reply';
import { Button, ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { visitOf } from '~/web/visit.server';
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
    const leave = (
      <Form method="post">
        <Button type="submit" variant="primary">
          Unsubscribe
        </Button>
      </Form>
    );
    return (
      <EmptyState icon={MailQuestion} heading="h1" title="Leave the newsletter?" actions={leave}>
        It takes effect at once.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={Unlink}
      heading="h1"
      title="This link no longer works"
      actions={<ButtonLink to="/contact">Contact us</ButtonLink>}
    >
      It is incomplete, or your address has been erased. If digests still come, use the link in the newest one.
    </EmptyState>
  );
}
