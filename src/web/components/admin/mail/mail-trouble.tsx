import type { ReactNode } from 'react';
import { Alert } from '~/web/ui/alert';

export function MailTrouble({ cause }: { cause: string | null }): ReactNode {
  if (!cause) return null;
  return (
    <Alert tone="warn" title="Mail is not going out" className="mb-6">
      <p>{cause}</p>
      <p>Nothing is lost: mail waits in the outbox, and goes once the server in SMTP_URL takes it.</p>
    </Alert>
  );
}
