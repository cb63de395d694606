import type { ReactNode } from 'react';
import { Button } from './button';
import { Dialog } from './dialog';

export interface Confirmation {
  title: string;
  consequence: string;
  /** Of the button that goes ahead. */
  label: string;
}

interface ConfirmDialogProps extends Confirmation {
  cancelLabel?: string;
  onCancel(): void;
  /** Without it, going ahead submits the form that holds the dialog. */
  onConfirm?(): void;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog({
  title,
  consequence,
  label,
  cancelLabel = 'Cancel',
  onCancel,
  onConfirm,
}: ConfirmDialogProps): ReactNode {
  return (
    <Dialog title={title} onClose={onCancel}>
      <p className="text-sm text-soft">{consequence}</p>
      <div className="mt-5 flex justify-end gap-2">
        <Button onClick={onCancel}>{cancelLabel}</Button>
        <Button type={onConfirm ? 'button' : 'submit'} variant="danger" onClick={onConfirm}>
          {label}
        </Button>
      </div>
    </Dialog>
  );
}
