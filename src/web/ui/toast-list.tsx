import { CircleAlert, CircleCheck, Info, X } from 'lucide-react';
import { Toast } from 'radix-ui';
import type { ReactNode } from 'react';
import { buttonClass } from './button';
import type { ShownToast } from './toast';

const ICONS = {
  good: <CircleCheck className="size-4 text-good" />,
  bad: <CircleAlert className="size-4 text-bad" />,
  info: <Info className="size-4 text-soft" />,
};

export default function ToastList({
  toasts,
  onDismiss,
}: {
  toasts: ShownToast[];
  onDismiss: (id: string) => void;
}): ReactNode {
  return (
    <Toast.Provider>
      {toasts.map(({ id, title, description, tone = 'good', action }) => (
        <Toast.Root
          key={id}
          type={tone === 'bad' ? 'foreground' : 'background'}
          onOpenChange={() => onDismiss(id)}
          className="pointer-events-auto flex translate-x-(--radix-toast-swipe-move-x) items-start gap-3 rounded-xl border bg-raised py-2 ps-3.5 pe-2 text-sm shadow-float transition-transform starting:translate-y-3"
        >
          <span className="mt-2">{ICONS[tone]}</span>
          <div className="min-w-0 flex-1 py-1.5">
            <Toast.Title className="font-semibold">{title}</Toast.Title>
            {description && <Toast.Description className="mt-0.5 text-soft">{description}</Toast.Description>}
          </div>
          {action && (
            <Toast.Action altText={action.label} onClick={action.run} className={buttonClass({ size: 'small' })}>
              {action.label}
            </Toast.Action>
          )}
          <Toast.Close
            aria-label="Dismiss"
            className={buttonClass({ variant: 'ghost', size: 'small', className: 'px-2' })}
          >
            <X />
          </Toast.Close>
        </Toast.Root>
      ))}
      <Toast.Viewport className="pointer-events-none fixed right-0 bottom-0 z-50 flex w-full max-w-sm flex-col gap-2 p-4 outline-none" />
    </Toast.Provider>
  );
}
