import { clsx } from 'clsx';
import { type ComponentProps, type ReactNode, useId } from 'react';

interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: string | undefined;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean;
  /** Goes on the wrapper. */
  className?: string | undefined;
}

interface ControlProps {
  id: string;
  className: string;
  'aria-invalid': true | undefined;
  'aria-describedby': string | undefined;
}

/** A label, a control of any kind, and its hint or error. */
export function Field({
  label,
  hint,
  error,
  hideLabel,
  className,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={clsx('min-w-0', className)}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'mb-1.5 block text-sm font-medium'}>
        {label}
      </label>
      {children({
        id,
        className: 'control',
        'aria-invalid': error ? true : undefined,
        'aria-describedby': note ? `${id}-note` : undefined,
      })}
      {note && (
        <p id={`${id}-note`} className={clsx('mt-1.5 text-[0.8125rem]', error ? 'text-bad' : 'text-faint')}>
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField({
  label,
  hint,
  error,
  hideLabel,
  className,
  ...input
}: FieldProps & ComponentProps<'input'>): ReactNode {
  return (
    <Field {...{ label, hint, error, hideLabel, className }}>{(control) => <input {...control} {...input} />}</Field>
  );
}

export function TextArea({
  label,
  hint,
  error,
  hideLabel,
  className,
  ...area
}: FieldProps & ComponentProps<'textarea'>): ReactNode {
  return (
    <Field {...{ label, hint, error, hideLabel, className }}>
      {(control) => <textarea rows={4} dir="auto" {...control} {...area} />}
    </Field>
  );
}

export function SelectField({
  label,
  hint,
  error,
  hideLabel,
  className,
  ...select
}: FieldProps & ComponentProps<'select'>): ReactNode {
  return (
    <Field {...{ label, hint, error, hideLabel, className }}>{(control) => <select {...control} {...select} />}</Field>
  );
}

export function Checkbox({
  label,
  hint,
  hideLabel,
  className,
  ...input
}: Omit<FieldProps, 'error'> & ComponentProps<'input'>): ReactNode {
  const id = useId();
  return (
    <div className={clsx('flex items-start gap-2.5 text-sm touch:py-1.5', className)}>
      <input
        id={id}
        type="checkbox"
        aria-describedby={hint ? `${id}-note` : undefined}
        className="mt-0.5 size-4 shrink-0 accent-accent touch:mt-0 touch:size-6"
        {...input}
      />
      <div className={hideLabel ? 'sr-only' : 'touch:mt-0.5'}>
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {hint && (
          <p id={`${id}-note`} className="text-[0.8125rem] text-faint">
            {hint}
          </p>
        )}
      </div>
    </div>
  );
}

/** A field that people never see and form-filling programs fill in. */
export function Honeypot(): ReactNode {
  return (
    <div className="hidden" aria-hidden="true">
      <input name="website" tabIndex={-1} autoComplete="off" aria-label="Leave this empty" />
    </div>
  );
}
