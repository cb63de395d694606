import { flagBatch } from '~/features/research/flags/flag-batch';
import type { Context } from '~/platform/context';
import type { Attempt, Job } from '~/platform/jobs/job';
import { noteJobProgress } from '~/platform/jobs/progress';
import { type ImportState, rowsDone, type SampleRow } from '~/shared/domain/operations/import';
import { AppError, messageOf } from '~/shared/lib/errors';
import type { List } from './formats/list';
import { openList } from './formats/open-list';
import { findImport, moveImport } from './import-records';
import { ImportStopped, importRows } from './import-rows';
import { planImport } from './plan-import';
import { deleteStoredFile, storedFile } from './stored-file';
import { surveyList } from './survey-list';

export const readUploadJob: Job<{ id: string }> = { name: 'imports.read', maxAttempts: 3 };
export const runUploadJob: Job<{ id: string }> = { name: 'imports.run' };

const SAMPLE_ROWS = 8;

/** Surveys an upload and keeps its first rows, from which any choice of columns can be previewed at once. */
export async function readUpload(ctx: Context, id: string, attempt: Attempt): Promise<void> {
  const upload = await findImport(ctx, id);
  if (upload?.state !== 'reading') return;
  try {
    const list = await openList(storedFile(ctx, upload));
    const survey = await surveyList(list, attempt.signal);
    const options = { ...upload.options, preserve: survey.kind !== 'list' };
    await moveImport(ctx, id, ['reading'], { state: 'ready', survey, sample: await firstRows(list), options });
  } catch (error) {
    await giveUpUnlessPassing(ctx, id, ['reading', 'unreadable'], error, attempt);
  }
}

/** Imports an upload, carrying on after the last batch that an earlier attempt committed. */
export async function runUpload(ctx: Context, id: string, attempt: Attempt): Promise<void> {
  const upload = await findImport(ctx, id);
  if (upload?.state === 'running' && upload.survey) {
    try {
      const rows = (await openList(storedFile(ctx, upload))).rows();
      const plan = planImport(upload.survey, upload.options);
      for await (const _ of importRows(ctx, { importId: id, plan, rows, skip: rowsDone(upload) })) {
        await noteJobProgress(ctx);
        attempt.signal.throwIfAborted();
      }
      await flagBatch(ctx, id);
      await moveImport(ctx, id, ['running'], { state: 'done' });
    } catch (error) {
      if (!(error instanceof ImportStopped)) return giveUpUnlessPassing(ctx, id, ['running', 'failed'], error, attempt);
      // Another attempt has overtaken this one, and needs the file.
      if ((await findImport(ctx, id))?.state === 'running') throw error;
    }
  }
  await deleteStoredFile(ctx, id);
}

/** Marks the import as failed where the file is at fault. Other errors are rethrown, so that the job is retried. */
async function giveUpUnlessPassing(
  ctx: Context,
  id: string,
  [from, state]: [ImportState, ImportState],
  error: unknown,
  { signal, isLast }: Attempt,
): Promise<void> {
  const isFinal = error instanceof AppError && error.status < 500;
  if (!isFinal && (signal.aborted || !isLast)) throw error;
  await moveImport(ctx, id, [from], { state, error: messageOf(error) });
  await deleteStoredFile(ctx, id);
  if (!isFinal) throw error;
}

async function firstRows(list: List): Promise<SampleRow[]> {
  const rows: SampleRow[] = [];
  for await (const row of list.rows()) if (rows.push({ ...row, cells: [...row.cells] }) === SAMPLE_ROWS) break;
  return rows;
}
