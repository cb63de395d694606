import { CloudOff } from 'lucide';
import { type ReactNode, useEffect } from 'react';
import { isRouteErrorResponse, useRouteError } from 'react-router';
import { explainReply } from '~/web/lib/request-failure';
import { Button } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { toast } from '~/web/ui/toast';

interface LoadFailureProps {
  title: string;
  message: string;
  /** The toast's text, where it differs from the page's. */
  toastMessage?: string;
}

/** What a route's error boundary shows when its data could not be had. */
export function LoadFailure({ title, message, toastMessage = message }: LoadFailureProps): ReactNode {
  const error = useRouteError();
  useEffect(() => toast({ tone: 'bad', title, description: toastMessage }), [title, toastMessage]);
  const retry = (
    <Button variant="primary" className="needs-js" onClick={() => window.location.reload()}>
      Try Again
    </Button>
  );
  return (
    <EmptyState icon={CloudOff} heading="h1" title={title} actions={retry}>
      <p>{message}</p>
      {isRouteErrorResponse(error) && <p className="mt-1">{explainReply(error.status, error.data)}</p>}
    </EmptyState>
  );
}

export function ListFailure(): ReactNode {
  return <LoadFailure title="Error loading agents" message="Failed to load AI agents. Please try again later." />;
}

export function FilteredListFailure(): ReactNode {
  return (
    <LoadFailure
      title="Error fetching agents"
      message="There was a problem loading the agents. Please try again later."
    />
  );
}
