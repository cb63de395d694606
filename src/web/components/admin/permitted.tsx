import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link, useRouteLoaderData } from 'react-router';
import type { Permission } from '~/shared/domain/site/permissions';
import { permissionForPage } from '~/web/lib/admin-sections';

/** Tells what the person signed in may do, so that nothing is offered that the server would refuse. */
export function usePermitted(): (permission: Permission | null) => boolean {
  const shell = useRouteLoaderData<{ permissions: readonly Permission[] }>('routes/admin-layout');
  // Where the layout's data failed to load, the menu still leads everywhere.
  return (permission) => !permission || !shell || shell.permissions.includes(permission);
}

export function IfPermitted({ to, children }: { to: Permission; children: ReactNode }): ReactNode {
  return usePermitted()(to) && children;
}

/** Words that link to a path in another admin section, for those who may open it. */
export function LinkIfPermitted({
  to,
  className,
  children,
}: {
  to: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  if (!usePermitted()(permissionForPage(to))) return <bdi className={className}>{children}</bdi>;
  return (
    <Link to={to} dir="auto" className={clsx('link', className)}>
      {children}
    </Link>
  );
}
