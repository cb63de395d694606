import { type ReactNode, useState } from 'react';
import { Button, type ButtonLook } from './button';
import { type Confirmation, ConfirmDialog } from './confirm-dialog';
import { useToastingFetcher } from './toasting-fetcher';

interface ActionButtonProps extends ButtonLook {
  /** The fields to post, `intent` among them. */
  fields: Record<string, string>;
  /** Asks first, for what deletes or ends something. */
  confirm?: Confirmation;
  disabled?: boolean;
  'aria-label'?: string;
  children: ReactNode;
}

/** A form that is only a button. It posts without leaving the page and shows the result as a toast. */
export function ActionButton({ fields, confirm, disabled, ...button }: ActionButtonProps): ReactNode {
  const fetcher = useToastingFetcher();
  const [asking, setAsking] = useState(false);

  return (
    <fetcher.Form method="post" className="contents" onSubmit={() => setAsking(false)}>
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
      {asking && confirm && <ConfirmDialog {...confirm} onCancel={() => setAsking(false)} />}
    </fetcher.Form>
  );
}
