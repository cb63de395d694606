import type { ReactNode } from 'react';
import type { CheckerStatus } from '~/features/research/listing-checks/attention';
import { LinkIfPermitted } from '~/web/components/admin/permitted';
import { Alert } from '~/web/ui/alert';
import { RelativeTime } from '~/web/ui/time';

/** Says why listings are not being checked. Nothing shows while they are. */
export function CheckerNotice({ checker }: { checker: CheckerStatus }): ReactNode {
  switch (checker.state) {
    case 'running':
      return null;
    case 'off':
      return (
        <Alert title="Listing checks are off">
          Turn them on, and every published agent’s site is visited weekly. Reports and “Check now” work either way.
        </Alert>
      );
    case 'offline':
      return (
        <Alert tone="warn" title="The checker cannot reach the web">
          Over 80% of the sites that it tried did not connect, so it changed nothing. It tries again every 15 minutes.
        </Alert>
      );
    case 'stalled':
      return (
        <Alert tone="bad" title="The checker has stalled">
          It last finished a run {checker.ran_at && <RelativeTime at={checker.ran_at} />}. Look for the cause under{' '}
          <LinkIfPermitted to="/admin/jobs">Jobs</LinkIfPermitted>.
        </Alert>
      );
  }
}
