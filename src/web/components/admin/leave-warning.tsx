import type { ReactNode } from 'react';
import { useBeforeUnload, useBlocker, useNavigation } from 'react-router';
import { ConfirmDialog } from '~/web/ui/confirm-dialog';

/** Asks before a link or a closed tab throws away what was typed. */
export function LeaveWarning({ unsaved }: { unsaved: boolean }): ReactNode {
  const atRisk = useNavigation().state === 'idle' && unsaved;
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) => atRisk && currentLocation.pathname !== nextLocation.pathname,
  );
  useBeforeUnload((event) => {
    if (atRisk) event.preventDefault();
  });
  if (blocker.state !== 'blocked') return null;
  return (
    <ConfirmDialog
      title="Leave without saving?"
      consequence="Your changes will be lost."
      label="Leave"
      cancelLabel="Keep editing"
      onCancel={blocker.reset}
      onConfirm={blocker.proceed}
    />
  );
}
