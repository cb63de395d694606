import { Unlink } from 'lucide';
import type { ReactNode } from 'react';
import { type ActionResult, failureOf } from '~/web/lib/action-result';
import { Button } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { TextField } from '~/web/ui/fields';
import { useSubmitting } from '~/web/ui/pending';

interface AccessCardProps {
  title: string;
  description?: ReactNode;
  children: ReactNode;
}

/** The frame of the pages that lead into the admin area. */
export function AccessCard({ title, description, children }: AccessCardProps): ReactNode {
  return (
    <div className="panel mx-auto w-full max-w-md p-5 sm:mt-10 sm:p-8">
      <h1 className="text-2xl">{title}</h1>
      {description && <p className="mt-1.5 text-sm text-soft">{description}</p>}
      <div className="mt-6 space-y-4">{children}</div>
    </div>
  );
}

export function AccessButton({ children }: { children: ReactNode }): ReactNode {
  return (
    <Button type="submit" variant="primary" className="w-full" disabled={useSubmitting()}>
      {children}
    </Button>
  );
}

export function DeadLink({ children, action }: { children: ReactNode; action: ReactNode }): ReactNode {
  return (
    <EmptyState icon={Unlink} heading="h1" title="This link does not work" actions={action}>
      {children}
    </EmptyState>
  );
}

export function EmailField({ result }: { result: ActionResult | undefined }): ReactNode {
  return (
    <TextField
      label="Email"
      name="email"
      type="email"
      autoComplete="username"
      required
      defaultValue={failureOf(result)?.values.email}
    />
  );
}

/** Tells a password manager whose password is being set. */
export function AccountName({ email }: { email: string }): ReactNode {
  return <input type="email" autoComplete="username" value={email} readOnly hidden />;
}
