import { type ReactNode, useState } from 'react';
import { Button, type ButtonLook } from './button';
import { Dialog } from './dialog';
import { useToastingFetcher } from './toasting-fetcher';

interface ActionButtonProps extends ButtonLook {
  /** The fields to post, `intent` among them. */
  fields: Record<string, string>;
  /** The route to post to, where it is not the current one. */
  action?: string;
  /** Asks first, for what cannot be undone. */
  confirm?: { title: string; consequence: string; label: string };
  disabled?: boolean;
  'aria-label'?: string;
  children: ReactNode;
}

/** A form that is only a button. It posts without leaving the page and shows the result as a toast. */
export function ActionButton({ fields, action, confirm, disabled, ...button }: ActionButtonProps): ReactNode {
  const fetcher = useToastingFetcher();
  const [asking, setAsking] = useState(false);

  return (
    <fetcher.Form method="post" action={action} className="contents" onSubmit={() => setAsking(false)}>
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <Button
        {...button}
        type="submit"
        disabled={disabled || fetcher.state !== 'idle'}
        onClick={(event) => {
          if (!confirm) return;
          event.preventDefault();
          setAsking(true);
        }}
      />
      {asking && confirm && (
        <Dialog title={confirm.title} onClose={() => setAsking(false)}>
          <p className="text-sm text-soft">{confirm.consequence}</p>
          <div className="mt-5 flex justify-end gap-2">
            <Button onClick={() => setAsking(false)}>Cancel</Button>
            <Button type="submit" variant="danger">
              {confirm.label}
            </Button>
          </div>
        </Dialog>
      )}
    </fetcher.Form>
  );
}
