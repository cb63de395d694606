import { MailX } from 'lucide';
import type { ReactNode } from 'react';
import type { LinkState } from '~/features/audience/follows/manage-follows';
import { SpentLink } from '~/web/components/newsletter/subscription-link';
import { ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';

/** For a follower's link that has no follower behind it. */
export function LeftNotice({ state }: { state: LinkState }): ReactNode {
  if (state === 'invalid') {
    return (
      <SpentLink action={<ButtonLink to="/follow">Ask for a new link</ButtonLink>}>
        It is incomplete. Copy all of it from the mail, or ask for another.
      </SpentLink>
    );
  }
  return (
    <EmptyState
      icon={MailX}
      heading="h1"
      title="You follow nothing"
      actions={<ButtonLink to="/agents">Browse All Agents</ButtonLink>}
    >
      No more news will come, and your address has been taken off the list.
    </EmptyState>
  );
}
