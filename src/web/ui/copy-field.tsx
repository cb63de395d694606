import { Check, Copy } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Button } from './button';
import { Field } from './fields';
import { Icon } from './icon';

/** Text to take elsewhere: a link, a token or a snippet. */
export function CopyField({ label, value, hint }: { label: string; value: string; hint?: ReactNode }): ReactNode {
  const [copied, setCopied] = useState(false);

  async function copy(id: string): Promise<void> {
    // Over plain http there is no clipboard, and the selection is left for the person to copy.
    (document.getElementById(id) as HTMLInputElement).select();
    await navigator.clipboard?.writeText(value).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  }

  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <div className="flex gap-2">
          <input
            {...control}
            className="control font-mono"
            readOnly
            value={value}
            onFocus={(event) => event.target.select()}
          />
          <Button className="needs-js" aria-live="polite" onClick={() => copy(control.id)}>
            {copied ? <Icon shape={Check} /> : <Icon shape={Copy} />} {copied ? 'Copied' : 'Copy'}
          </Button>
        </div>
      )}
    </Field>
  );
}
