import type { ReactNode } from 'react';
import { useBeforeUnload, useBlocker, useNavigation } from 'react-router';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';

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
    <Dialog title="Leave without saving?" onClose={blocker.reset}>
      <p className="text-sm text-soft">Your changes will be lost.</p>
      <div className="mt-5 flex justify-end gap-2">
        <Button onClick={blocker.reset}>Keep editing</Button>
        <Button variant="danger" onClick={blocker.proceed}>
          Leave
        </Button>
      </div>
    </Dialog>
  );
}
