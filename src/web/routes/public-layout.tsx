import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { ErrorPage } from '../components/error-page';
import { SiteFooter } from '../components/site-footer';
import { SiteHeader } from '../components/site-header';
import type { Route } from './+types/public-layout';

function Frame({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <SiteHeader />
      <main id="content" className="page-width min-h-[70dvh] pt-6 sm:pt-8">
        {children}
      </main>
      <SiteFooter />
    </>
  );
}

export default function PublicLayout(): ReactNode {
  return (
    <Frame>
      <Outlet />
    </Frame>
  );
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactNode {
  return (
    <Frame>
      <ErrorPage error={error} />
    </Frame>
  );
}
