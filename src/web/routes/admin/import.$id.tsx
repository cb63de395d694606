import { FileSearch, FileX } from 'lucide';
import type { ReactNode } from 'react';
import { reviseOptions } from '~/features/operations/import/revise-options';
import { requestUndo } from '~/features/operations/import/undo-import';
import { discardUpload, startImport } from '~/features/operations/import/uploads';
import { describeImport, type ImportDetails } from '~/features/operations/import/view-imports';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { importOptionsSchema } from '~/shared/domain/operations/import-schemas';
import { countOf } from '~/shared/lib/text';
import { ImportBadge } from '~/web/components/admin/import/import-badge';
import { ImportOutcome } from '~/web/components/admin/import/import-outcome';
import { ImportPreview } from '~/web/components/admin/import/import-preview';
import { privateMeta } from '~/web/lib/page-meta';
import { type ActionReply, formAction, redirectWithNotice, unknownIntent } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { PageHeader } from '~/web/ui/page-header';
import { Panel } from '~/web/ui/panel';
import { useKeptResult } from '~/web/ui/use-kept-result';
import { useRefresh } from '~/web/ui/use-refresh';
import type { Route } from './+types/import.$id';

export const meta = privateMeta('Import');

export function loader(args: Route.LoaderArgs): Promise<ImportDetails> {
  const { ctx, admin } = adminVisitOf(args);
  return describeImport(ctx, admin, args.params.id);
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ intent, values, form }) => {
    const { ctx, admin } = adminVisitOf(args);
    const { id } = args.params;
    if (intent === 'undo') {
      await requestUndo(ctx, admin, id);
      return {};
    }
    if (intent === 'discard') {
      await discardUpload(ctx, admin, id);
      return redirectWithNotice('/admin/import', { title: 'Upload discarded' });
    }
    if (intent !== 'preview' && intent !== 'start') throw unknownIntent(intent);

    const fields = form.getAll('field');
    const map = form.getAll('column').map((column, index) => ({ column, field: fields[index] }));
    await reviseOptions(ctx, admin, id, parseInput(importOptionsSchema, { ...values, map }));
    if (intent === 'start') await startImport(ctx, admin, id);
    return {};
  });

export default function Import({ loaderData: details, actionData }: Route.ComponentProps): ReactNode {
  const result = useKeptResult(actionData);
  const { state, file_name, format, rows, error } = details;
  const isBusy = ['uploading', 'reading', 'running', 'undoing'].includes(state);
  useRefresh(isBusy ? 700 : null);

  return (
    <>
      <PageHeader
        title={file_name}
        crumbs={[{ label: 'Import and export', to: '/admin/import' }, { label: file_name }]}
        description={format && `${countOf(rows, 'row')} of ${format}`}
        actions={<ImportBadge state={state} />}
      />
      {isBusy && <p className="without-js mb-4 text-sm text-soft">Reload this page to see how far it has come.</p>}
      {state === 'ready' && <ImportPreview details={details} result={result} />}
      {state !== 'ready' && format && <ImportOutcome details={details} />}
      {isBusy && !format && (
        <Panel>
          <EmptyState icon={FileSearch} title="Reading the file">
            Every row is read once before anything is imported. A large file can take a minute.
          </EmptyState>
        </Panel>
      )}
      {state === 'unreadable' && (
        <Panel>
          <EmptyState
            icon={FileX}
            title="This file cannot be imported"
            actions={<ButtonLink to="/admin/import">Choose another file</ButtonLink>}
          >
            {error}
          </EmptyState>
        </Panel>
      )}
    </>
  );
}
