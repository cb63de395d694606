import { layout, prefix, type RouteConfig } from '@react-router/dev/routes';
import { flatRoutes } from '@react-router/fs-routes';

const open = await flatRoutes({ rootDirectory: 'routes/public' });
const guarded = await flatRoutes({ rootDirectory: 'routes/admin' });

// This one admin page has its address outside /admin.
const isAtRoot = ({ path }: { path?: string }): boolean => path === 'trigger-generation';

/** A file's name is its address. Everything in `routes/admin` sits behind the admin layout's sign-in check. */
export default [
  layout('routes/public-layout.tsx', open),
  layout('routes/admin-layout.tsx', [
    ...prefix(
      'admin',
      guarded.filter((route) => !isAtRoot(route)),
    ),
    ...guarded.filter(isAtRoot),
  ]),
] satisfies RouteConfig;
