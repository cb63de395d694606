import { MailQuestion, Unlink } from 'lucide';
import type { ReactNode } from 'react';
import { Form } from 'react-router';
import { Button } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';

/** Mail scanners open links, so a newsletter link acts only once its button is pressed. */
export function SubscriptionPrompt({
  title,
  button,
  children,
}: {
  title: string;
  button: string;
  children: ReactNode;
}): ReactNode {
  const form = (
    <Form method="post">
      <Button type="submit" variant="primary">
        {button}
      </Button>
    </Form>
  );
  return (
    <EmptyState icon={MailQuestion} heading="h1" title={title} actions={form}>
      {children}
    </EmptyState>
  );
}

export function SpentLink({ action, children }: { action: ReactNode; children: ReactNode }): ReactNode {
  return (
    <EmptyState icon={Unlink} heading="h1" title="This link no longer works" actions={action}>
      {children}
    </EmptyState>
  );
}
