import { deleteComments } from '~/features/audience/comments/delete-comments';
import { removeImportedVote } from '~/features/audience/votes/import-votes';
import { removeFromBatch } from '~/features/catalog/agents/batches';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import type { Context } from '~/platform/context';
import { enqueue, type Job } from '~/platform/jobs/job';
import { noteJobProgress } from '~/platform/jobs/progress';
import { nounOf } from '~/shared/domain/operations/import';
import { AppError } from '~/shared/lib/errors';
import { findImport, getImport, moveImport, storedResults } from './import-records';
import { transactThenYield } from './import-rows';
import { undoUpdates } from './update/undo-updates';

export const undoImportJob: Job<{ id: string }> = { name: 'imports.undo' };

/** Stops an import if it is still running, and has a job move what it added to the bin and put back what it changed. */
export async function requestUndo(ctx: Context, admin: Admin, id: string): Promise<void> {
  requirePermission(admin, 'content.write');
  return ctx.transact(async () => {
    const { file_name, state } = await getImport(ctx, id);
    if (state === 'undoing') return;
    if (!(await moveImport(ctx, id, ['running', 'done', 'failed'], { state: 'undoing' }))) {
      throw new AppError('conflict', `This import has ${state === 'undone' ? 'been undone already' : 'not started'}.`);
    }
    await enqueue(ctx, undoImportJob, { id }, { key: id });
    await recordAudit(ctx, admin, {
      action: 'import.undo',
      summary: `Undid the import of “${file_name}”`,
      subjectId: id,
    });
  });
}

export async function undoImport(ctx: Context, id: string, signal?: AbortSignal): Promise<void> {
  const found = await findImport(ctx, id);
  if (found?.state !== 'undoing') return;

  const request = await ctx.db
    .selectFrom('audit_log')
    .select('actor')
    .where((eb) => eb.and({ subject_id: id, action: 'import.undo' }))
    .orderBy('id', 'desc')
    .executeTakeFirst();
  const deletion = { id, summary: `The import of “${found.file_name}”`, actor: request?.actor ?? found.actor };

  if (nounOf(found.survey?.kind ?? 'list') === 'agent') {
    for await (const results of found.updated > 0 ? storedResults(ctx, id) : []) {
      signal?.throwIfAborted();
      if (results.some(({ changes }) => changes))
        await transactThenYield(ctx, () => undoUpdates(ctx, results, deletion.actor));
    }
    for (;;) {
      const { deleted, spared } = await transactThenYield(ctx, () => removeFromBatch(ctx, id, deletion, 200));
      if (deleted + spared === 0) break;
      await noteJobProgress(ctx);
      signal?.throwIfAborted();
    }
  } else {
    for await (const results of storedResults(ctx, id)) {
      signal?.throwIfAborted();
      await transactThenYield(ctx, async () => {
        await deleteComments(
          ctx,
          results.flatMap(({ comment_id }) => comment_id ?? []),
          deletion,
        );
        for (const { vote } of results) if (vote) await removeImportedVote(ctx, vote);
      });
    }
  }
  await moveImport(ctx, id, ['undoing'], { state: 'undone' });
}
