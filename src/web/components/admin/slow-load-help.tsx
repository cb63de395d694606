import type { ReactNode } from 'react';
import { Form, useNavigation } from 'react-router';
import { Button, buttonClass } from '~/web/ui/button';
import { Spinner, useSlow } from '~/web/ui/pending';

const HELP_AFTER_MS = 3000;

function clearStoredData(): void {
  localStorage.clear();
  sessionStorage.clear();
}

/** Offers ways out when an admin page is slow to load. Sending a form may rightly take longer, and shows none. */
export function SlowLoadHelp(): ReactNode {
  const { state, location, formMethod } = useNavigation();
  if (!useSlow(state === 'loading' && formMethod !== 'POST', HELP_AFTER_MS) || !location) return null;
  return (
    <div
      role="status"
      className="fixed inset-x-4 top-20 z-40 mx-auto max-w-md rounded-xl border bg-raised p-5 shadow-float"
    >
      <p className="flex items-center gap-2 font-semibold">
        <Spinner /> This page is taking longer than usual
      </p>
      <div className="mt-4 flex flex-wrap gap-2">
        <a href={location.pathname + location.search} className={buttonClass({ variant: 'primary' })}>
          Retry
        </a>
        <Form method="post" action="/admin/logout" reloadDocument onSubmit={clearStoredData}>
          <Button type="submit">Sign out and clear stored data</Button>
        </Form>
      </div>
      <p className="mt-4 flex gap-4 text-sm">
        <a href="/admin/login" className="link">
          Go to login
        </a>
        <a href="/" className="link">
          Go to home
        </a>
      </p>
    </div>
  );
}
