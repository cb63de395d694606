import { createContext, type RouterContext, type RouterContextProvider } from 'react-router';
import type { Admin } from '~/features/auth/admin';
import type { SharedPage, Visit } from '~/http/visit';

export const visitContext: RouterContext<Visit> = createContext<Visit>();
export const adminContext: RouterContext<Admin> = createContext<Admin>();

export interface RouteArgs {
  request: Request;
  context: Readonly<RouterContextProvider>;
}

export const visitOf = ({ context }: RouteArgs): Visit => context.get(visitContext);

/** For routes under the admin layout. Anywhere else there is no administrator, and this throws. */
export const adminVisitOf = (args: RouteArgs): Visit & { admin: Admin } => ({
  ...visitOf(args),
  admin: args.context.get(adminContext),
});

/** Declares that this reply is the same for every visitor, so that it may be cached. */
export function sharePage(args: RouteArgs, page: SharedPage = {}): void {
  visitOf(args).shared = page;
}

export const queryOf = ({ request }: RouteArgs): URLSearchParams => new URL(request.url).searchParams;

/** True for a browser's own navigation, as when a form is posted without JavaScript. */
export const wantsDocument = ({ request }: RouteArgs): boolean =>
  request.headers.get('accept')?.includes('text/html') ?? false;
