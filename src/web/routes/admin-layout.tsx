import { LogOut, UserRound } from 'lucide';
import type { ReactNode } from 'react';
import { data, Form, matchPath, Outlet, redirect, type ShouldRevalidateFunction } from 'react-router';
import { heldGroupCount } from '~/features/audience/integrity/vote-groups';
import { ordersForOwner } from '~/features/income/orders/list-orders';
import { unreadMessageCount } from '~/features/publishing/contact/inbox';
import { countFlags } from '~/features/research/flags/flag-queue';
import { type AttentionSummary, attentionSummary } from '~/features/research/listing-checks/attention';
import { queueCounts } from '~/features/review/queue/queue-counts';
import { authenticate } from '~/features/site/access/authenticate';
import { requirePermission } from '~/features/site/admin/admin';
import { unsentMailCount } from '~/features/site/mail/mail-status';
import { countJobsByState } from '~/platform/jobs/count-jobs';
import { totalFlags } from '~/shared/domain/catalog/flag';
import type { Permission } from '~/shared/domain/site/permissions';
import { Brand } from '~/web/components/layout/brand';
import { permissionForPage } from '~/web/lib/admin-sections';
import { privateMeta } from '~/web/lib/page-meta';
import { showExpectedFailure } from '~/web/server/expected-failures.server';
import { adminContext, adminVisitOf, type RouteArgs, visitOf } from '~/web/server/visit.server';
import { Icon } from '~/web/ui/icon';
import { AdminNavigation, type NavigationCounts } from '../components/admin/admin-navigation';
import { PageFailure } from '../components/admin/page-failure';
import { SlowLoadHelp } from '../components/admin/slow-load-help';
import { Button, ButtonLink } from '../ui/button';
import { MenuDisclosure, SkipLink } from '../ui/menu-disclosure';
import { ThemeToggle } from '../ui/theme';
import { FetcherToasts } from '../ui/toasting-fetcher';
import type { Route } from './+types/admin-layout';

const isReading = ({ request }: RouteArgs): boolean => request.method === 'GET' || request.method === 'HEAD';

const isPlainForm = ({ request }: RouteArgs): boolean =>
  request.method === 'POST' && (request.headers.get('accept') ?? '').includes('text/html');

/** Runs before every loader and action below this layout, so that none of them can forget to ask. */
const requireAdmin: Route.MiddlewareFunction = async (args, next) => {
  const admin = await authenticate(visitOf(args).ctx, args.request.headers);
  if (!admin) {
    // After a redirect the browser would have forgotten the form. From this page, reloading sends it again.
    if (isPlainForm(args)) throw data(null, 401);
    throw redirect(`/admin/login?${new URLSearchParams({ next: args.url.pathname + args.url.search })}`);
  }
  const permission = permissionForPage(args.url.pathname, isReading(args) ? 'read' : 'write');
  if (permission) requirePermission(admin, permission);
  args.context.set(adminContext, admin);
  const response = await next();
  response.headers.set('X-Robots-Tag', 'noindex');
  return response;
};

export const middleware: Route.MiddlewareFunction[] = [showExpectedFailure, requireAdmin];

export const meta = privateMeta('Admin');

const ATTENTION_SHOWN = 5;

interface AdminShell {
  account: string;
  permissions: readonly Permission[];
  counts: NavigationCounts;
  /** The dashboard lists these, and the navigation counts them. */
  attention: AttentionSummary;
}

export async function loader(args: Route.LoaderArgs): Promise<AdminShell> {
  const { ctx, admin } = adminVisitOf(args);
  const { pending, revisions, heldComments } = await queueCounts(ctx);
  const listsAttention = matchPath('/admin/dashboard', args.url.pathname) && admin.permissions.includes('content.read');
  const attention = await attentionSummary(ctx, listsAttention ? ATTENTION_SHOWN : 0);
  const counts = {
    review: pending + revisions,
    comments: heldComments,
    integrity: await heldGroupCount(ctx),
    'clean-up': totalFlags(await countFlags(ctx)),
    health: attention.count,
    inbox: await unreadMessageCount(ctx),
    orders: admin.permissions.includes('income.read') ? (await ordersForOwner(ctx, admin)).length : 0,
    outbox: await unsentMailCount(ctx),
    jobs: (await countJobsByState(ctx)).failed,
  };
  return { account: admin.label, permissions: admin.permissions, counts, attention };
}

/**
 * The counts change with nearly everything that an administrator does, so they are read again on each navigation.
 * Not after a form met an outage, since that reading would fail too.
 */
export const shouldRevalidate: ShouldRevalidateFunction = ({ actionStatus = 200 }) => actionStatus < 500;

function Frame({ shell, children }: { shell: AdminShell | undefined; children: ReactNode }): ReactNode {
  const navigation = <AdminNavigation counts={shell?.counts ?? {}} />;
  return (
    <>
      <header className="sticky top-0 z-30 flex h-14 items-center gap-1 border-b bg-surface ps-4 pe-2 lg:ps-5 lg:pe-4">
        <SkipLink />
        <Brand />
        <span className="chip ms-2 me-auto shrink-0 max-sm:invisible max-sm:w-0 max-sm:p-0">Admin</span>
        <ButtonLink to="/admin/account" variant="ghost" className="px-3">
          <Icon shape={UserRound} />{' '}
          <span className="max-w-56 truncate max-md:sr-only">{shell?.account ?? 'Account'}</span>
        </ButtonLink>
        <ThemeToggle />
        <Form method="post" action="/admin/logout" reloadDocument>
          <Button type="submit" variant="ghost" className="px-3">
            <Icon shape={LogOut} /> <span className="max-md:sr-only">Sign out</span>
          </Button>
        </Form>
        <MenuDisclosure className="lg:hidden">{navigation}</MenuDisclosure>
      </header>
      <div className="flex">
        <div className="sticky top-14 hidden h-[calc(100dvh-3.5rem)] w-56 shrink-0 overflow-y-auto border-e bg-surface px-3 py-4 lg:block">
          {navigation}
        </div>
        <main id="content" className="mx-auto w-full max-w-[80rem] min-w-0 px-4 pt-6 pb-16 lg:px-8">
          {children}
        </main>
      </div>
      <SlowLoadHelp />
      <FetcherToasts />
    </>
  );
}

export default function AdminLayout({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <Frame shell={loaderData}>
      <Outlet context={loaderData.attention} />
    </Frame>
  );
}

export function ErrorBoundary({ error, loaderData }: Route.ErrorBoundaryProps): ReactNode {
  return (
    <Frame shell={loaderData}>
      <PageFailure error={error} />
    </Frame>
  );
}
