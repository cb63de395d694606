import { ArrowLeft, Check, Pencil, Undo2, X } from 'lucide';
import type { ComponentProps, ReactNode } from 'react';
import { IfPermitted } from '~/web/components/admin/permitted';
import { KeyboardKey } from '~/web/ui/badge';
import { Button } from '~/web/ui/button';
import { Icon } from '~/web/ui/icon';

interface DecisionBarProps {
  approveLabel: string;
  canUndo: boolean;
  /** A decision is on its way, and another would be ignored. */
  busy: boolean;
  justApproved: boolean;
  onBack(): void;
  onApprove(): void;
  onReject(): void;
  onEdit(): void;
  onUndo(): void;
}

/** Stays at the top of the preview, where no toast covers it. */
export function DecisionBar({
  approveLabel,
  canUndo,
  busy,
  justApproved,
  onBack,
  onApprove,
  onReject,
  onEdit,
  onUndo,
}: DecisionBarProps): ReactNode {
  return (
    <div className="needs-js sticky top-14 z-10 flex min-h-12 items-center gap-1.5 rounded-t-xl border-b bg-surface px-2 py-1.5 sm:px-4">
      <Button size="small" variant="ghost" className="md:hidden" aria-label="Back to the list" onClick={onBack}>
        <Icon shape={ArrowLeft} />
      </Button>
      <Button
        size="small"
        variant="primary"
        aria-keyshortcuts="a"
        aria-disabled={busy || justApproved}
        onClick={onApprove}
      >
        <Icon shape={Check} className="max-sm:hidden" /> {approveLabel}
      </Button>
      <Button size="small" variant="danger" aria-keyshortcuts="r" aria-disabled={busy} onClick={onReject}>
        <Icon shape={X} className="max-sm:hidden" /> Reject
      </Button>
      <IfPermitted to="content.write">
        <Button size="small" aria-keyshortcuts="e" onClick={onEdit}>
          <Icon shape={Pencil} /> <span className="max-sm:sr-only">Edit</span>
        </Button>
      </IfPermitted>
      <UndoButton className="ms-auto" disabled={!canUndo} onClick={onUndo} />
    </div>
  );
}

export function UndoButton(button: ComponentProps<typeof Button>): ReactNode {
  return (
    <Button size="small" variant="ghost" aria-keyshortcuts="u" {...button}>
      <Icon shape={Undo2} /> <span className="max-sm:sr-only">Undo</span>
    </Button>
  );
}

const KEYS = {
  j: 'next',
  k: 'previous',
  a: 'approve',
  r: 'reject',
  e: 'edit',
  x: 'select',
  u: 'undo',
  Shift: '+ x, a or r in bulk',
};

export function KeyLegend(): ReactNode {
  return (
    <ul aria-label="Keys" className="needs-js flex flex-wrap gap-x-3 gap-y-1 text-xs text-faint touch:hidden">
      {Object.entries(KEYS).map(([key, meaning]) => (
        <li key={key}>
          <KeyboardKey>{key}</KeyboardKey> {meaning}
        </li>
      ))}
    </ul>
  );
}
