import { Download, FileUp } from 'lucide';
import type { ReactNode } from 'react';
import { data, Link, redirect } from 'react-router';
import { receiveUpload } from '~/features/operations/import/uploads';
import { type ImportSummary, listImports } from '~/features/operations/import/view-imports';
import { expectedFailure } from '~/platform/failure';
import { formatCount } from '~/shared/lib/text';
import { ImportBadge } from '~/web/components/admin/import/import-badge';
import { UploadForm } from '~/web/components/admin/import/upload-form';
import { LinkIfPermitted } from '~/web/components/admin/permitted';
import type { Failure } from '~/web/lib/action-result';
import { privateMeta } from '~/web/lib/page-meta';
import { cursorOf } from '~/web/server/admin-lists.server';
import { streamedUpload } from '~/web/server/streamed-upload.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { buttonClass } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { Icon } from '~/web/ui/icon';
import { PageHeader } from '~/web/ui/page-header';
import { CursorPagination } from '~/web/ui/pagination';
import { Panel } from '~/web/ui/panel';
import { Table } from '~/web/ui/table';
import { RelativeTime } from '~/web/ui/time';
import { useKeptResult } from '~/web/ui/use-kept-result';
import { useRefresh } from '~/web/ui/use-refresh';
import type { Route } from './+types/import._index';

export const meta = privateMeta('Import and export');

export function loader(args: Route.LoaderArgs): Promise<{ items: ImportSummary[]; next_cursor: string | null }> {
  const { ctx, admin } = adminVisitOf(args);
  return listImports(ctx, admin, { limit: 20, cursor: cursorOf(args) });
}

export async function action(args: Route.ActionArgs): Promise<Response | ReturnType<typeof data<Failure>>> {
  const { ctx, admin } = adminVisitOf(args);
  try {
    return redirect(`/admin/import/${await receiveUpload(ctx, admin, await streamedUpload(args.request))}`, 303);
  } catch (error) {
    const failure = expectedFailure(error);
    if (!failure) throw error;
    return data<Failure>({ ok: false, title: 'Not uploaded', message: failure.message, values: {} }, failure.status);
  }
}

export default function Imports({ loaderData: { items, next_cursor }, actionData }: Route.ComponentProps): ReactNode {
  const result = useKeptResult(actionData);
  useRefresh(items.some(({ state }) => ['reading', 'running', 'undoing'].includes(state)) ? 2000 : null);
  return (
    <>
      <PageHeader
        title="Import and export"
        description="Start from a list you already have, or take yours elsewhere."
      />
      <div className="grid gap-4 lg:grid-cols-[3fr_2fr]">
        <Panel title="Import a list">
          <UploadForm result={result} />
        </Panel>
        <Panel title="Export">
          <p className="text-sm text-soft">
            Every agent of any status, with its facts, counts and submitter’s address. Either file can be imported
            again. Comments, images and settings are in a <LinkIfPermitted to="/admin/backups">backup</LinkIfPermitted>.
          </p>
          <div className="mt-4 flex flex-wrap gap-2">
            <a href="/admin/export?format=csv" className={buttonClass()}>
              <Icon shape={Download} /> Download CSV
            </a>
            <a href="/admin/export?format=json" className={buttonClass()}>
              <Icon shape={Download} /> Download JSON
            </a>
          </div>
        </Panel>
      </div>

      <Panel title="Past imports" flush className="mt-4">
        {items.length === 0 ? (
          <EmptyState icon={FileUp} title="Nothing has been imported" heading="h3">
            Each import appears here with its report, and can be undone as a whole.
          </EmptyState>
        ) : (
          <Table label="Imports" columns={['File', 'State', 'Created', 'Duplicates', 'Rejected', 'By', 'When']}>
            {items.map((item) => (
              <tr key={item.id}>
                <td>
                  <Link to={item.id} dir="auto" className="link block max-w-64 truncate font-medium">
                    {item.file_name}
                  </Link>
                </td>
                <td>
                  <ImportBadge state={item.state} />
                </td>
                <td className="tabular-nums">
                  {formatCount(item.created)}
                  {item.updated > 0 && (
                    <span className="block text-xs whitespace-nowrap text-faint">
                      {formatCount(item.updated)} updated
                    </span>
                  )}
                </td>
                <td className="tabular-nums">{formatCount(item.duplicates)}</td>
                <td className="tabular-nums">{formatCount(item.rejected)}</td>
                <td className="whitespace-nowrap text-soft">{item.actor}</td>
                <td className="text-soft">
                  <RelativeTime at={item.created_at} />
                </td>
              </tr>
            ))}
          </Table>
        )}
      </Panel>
      <CursorPagination next={next_cursor} />
    </>
  );
}
