import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { MAX_REASON_LENGTH, type QueueKind } from '~/shared/domain/review/review';
import type { Failure } from '~/web/lib/action-result';
import { KeyboardKey } from '~/web/ui/badge';
import { Button } from '~/web/ui/button';
import { Dialog } from '~/web/ui/dialog';
import { TextArea } from '~/web/ui/fields';
import { FormResult } from '~/web/ui/form-result';

const READY_REASONS: Record<QueueKind, string[]> = {
  entries: [
    'This is not an AI agent or tool.',
    'This agent is already listed.',
    'The link does not lead to a working product.',
    'The description does not say plainly what it does.',
    'This looks like spam.',
  ],
  changes: [
    'The product’s own pages do not bear this out.',
    'The new wording is promotional.',
    'The new link does not lead to this product.',
  ],
};

/** A rejection that did not go through. The dialog opens again with it, so that the reason is not lost. */
export interface FailedRejection {
  reason: string;
  failure: Failure;
}

interface RejectDialogProps {
  failed?: FailedRejection | undefined;
  /** What changed, where that is why it failed. */
  differences?: ReactNode;
  title: string;
  kind: QueueKind;
  onReject(reason: string): void;
  onClose(): void;
}

export function RejectDialog({ title, kind, failed, differences, onReject, onClose }: RejectDialogProps): ReactNode {
  const [reason, setReason] = useState(failed?.reason ?? '');
  const ready = READY_REASONS[kind];
  // A digit on its own stands for a ready reason. One that begins a sentence is only text.
  const chosen = ready.find((_, index) => reason.trim() === String(index + 1)) ?? reason;

  function reject(): void {
    onClose();
    onReject(chosen);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    reject();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <TextArea
        label="Reason"
        hint={chosen === reason ? 'Optional. The maker will read it.' : `The maker will read: ${chosen}`}
        rows={2}
        maxLength={MAX_REASON_LENGTH}
        value={reason}
        onChange={({ target }) => setReason(target.value)}
        onKeyDown={onKeyDown}
      />
      <FormResult result={failed?.failure} className="mt-3">
        {differences}
      </FormResult>
      <div className="mt-3 flex flex-col gap-0.5">
        {ready.map((text, index) => (
          <Button
            key={text}
            variant="ghost"
            size="small"
            aria-pressed={chosen === text}
            className="justify-start text-start whitespace-normal"
            onClick={() => setReason(text)}
          >
            <span aria-hidden="true" className="touch:hidden">
              <KeyboardKey>{index + 1}</KeyboardKey>
            </span>
            {text}
          </Button>
        ))}
      </div>
      <div className="mt-4 flex justify-end gap-2">
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="danger" onClick={reject}>
          Reject
        </Button>
      </div>
    </Dialog>
  );
}
