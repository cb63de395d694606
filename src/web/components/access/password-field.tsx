import { type ReactNode, useState } from 'react';
import { PASSWORD_LENGTH } from '~/shared/domain/site/password-length';
import { Button } from '~/web/ui/button';
import { Field } from '~/web/ui/fields';

interface PasswordFieldProps {
  label?: string;
  name?: string;
  /** For a password that is being chosen. */
  isNew?: boolean;
  error?: string | undefined;
}

export function PasswordField({
  label = 'Password',
  name = 'password',
  isNew,
  ...field
}: PasswordFieldProps): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <Field
      label={label}
      hint={isNew && `At least ${PASSWORD_LENGTH.min} characters. A few words work well.`}
      {...field}
    >
      {(control) => (
        <div className="flex gap-2">
          <input
            {...control}
            type={shown ? 'text' : 'password'}
            name={name}
            required
            minLength={isNew ? PASSWORD_LENGTH.min : undefined}
            autoComplete={isNew ? 'new-password' : 'current-password'}
            autoCapitalize="none"
            spellCheck={false}
          />
          <Button className="needs-js w-16" aria-controls={control.id} onClick={() => setShown(!shown)}>
            {shown ? 'Hide' : 'Show'}
          </Button>
        </div>
      )}
    </Field>
  );
}
