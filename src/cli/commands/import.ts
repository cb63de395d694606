import type { Command } from 'commander';
import type { ImportReport } from '~/features/operations/import/import-list';
import { commandLineAdmin } from '~/features/site/admin/admin';
import { listFlagCounts } from '~/shared/domain/catalog/flag';
import { nounOf } from '~/shared/domain/operations/import';
import { listChanges } from '~/shared/domain/operations/import-changes';
import { LISTING_FIELDS } from '~/shared/domain/operations/import-schemas';
import { countOf, formatCount, singleLine, truncate } from '~/shared/lib/text';
import { printResult, withContext } from '../run-command';
import { withProgress } from '../show-progress';

interface Flags {
  approve?: boolean;
  preserve?: boolean;
  update?: boolean;
  dryRun?: boolean;
  map?: string[];
}

const WARNINGS_SHOWN = 20;
const CHANGES_SHOWN = 50;

export function register(program: Command): void {
  program
    .command('import <file>')
    .description('add the agents in a CSV, TSV, XLSX, JSON, JSON Lines or Markdown file, as pending')
    .option('--approve', 'publish those that pass the approval check')
    .option('--preserve', 'move a site: keep ids, slugs, statuses, facts, counts and dates')
    .option('--update', "also write each row's non-empty cells to the agent that it duplicates")
    .option('--dry-run', 'report what would happen and change nothing')
    .option('--map <column=field>', 'say what a column holds; repeatable', (one, all: string[] = []) => [...all, one])
    .addHelpText(
      'after',
      `\nA column is a header or a number. Fields: ${Object.keys(LISTING_FIELDS).join(', ')}, ignore.`,
    )
    .action(async (path: string, flags: Flags, command) => {
      const { approve = false, preserve = false, update = false, dryRun = false, map = [] } = flags;
      const { fileOnDisk } = await import('~/features/operations/import/import-file');
      const { importList } = await import('~/features/operations/import/import-list');
      const { parseColumnChoice } = await import('~/features/operations/import/columns/column-choice');
      const request = { approve, preserve, update, dryRun, map: map.map(parseColumnChoice) };
      const file = await fileOnDisk(path);
      const report = await withContext((ctx) =>
        withProgress(
          (show) =>
            importList(ctx, commandLineAdmin(), file, {
              ...request,
              onProgress: (done, total) => show(progressLine(done, total)),
            }),
          { logs: true },
        ),
      );
      printResult(command, { json: report, text: describe(report, update) });
    });

  program
    .command('undo-import <id>')
    .description('remove all that one import added, and put back what it changed')
    .action(async (id: string, _flags: object, command: Command) => {
      const { requestUndo, undoImport } = await import('~/features/operations/import/undo-import');
      await withContext(async (ctx) => {
        await requestUndo(ctx, commandLineAdmin(), id);
        await undoImport(ctx, id);
      });
      printResult(command, { json: { id, state: 'undone' }, text: 'The import has been undone.' });
    });
}

const progressLine = (done: number, total: number): string =>
  done === total ? '' : `${formatCount(done)} of ${countOf(total, 'row')} (${Math.floor((done / total) * 100)}%)`;

function describe(report: ImportReport, isUpdate: boolean): string {
  const { id, created, published, updated, duplicates, rejected, warnings, changes } = report;
  const noun = nounOf(report.kind);
  const flags = (report.flagged && listFlagCounts(report.flagged)) || undefined;
  const columns = report.columns.map(
    ({ column, field, by }) =>
      `${column === field ? '' : `${column} → `}${field}${by === 'values' ? ' (by its values)' : ''}`,
  );
  const statuses = ` (${formatCount(published)} published, ${formatCount(created - published)} not)`;
  return [
    `Read ${countOf(report.rows, 'row')} of ${report.format}.`,
    columns.length > 0 && `Columns: ${columns.join(', ')}`,
    report.ignored_columns.length > 0 && `Ignored columns: ${report.ignored_columns.join(', ')}`,
    ...changes
      .slice(0, CHANGES_SHOWN)
      .map(({ row, name, fields }) => `Row ${row}, ${name}. ${listChanges(fields, (text) => truncate(text, 120))}`),
    updated > CHANGES_SHOWN && `… and ${formatCount(updated - CHANGES_SHOWN)} more changed, which --json lists.`,
    ...rejected.map(({ row, reason }) => `Row ${row} rejected: ${reason}`),
    ...warnings.slice(0, WARNINGS_SHOWN).map(({ row, reason }) => `Row ${row}: ${reason}`),
    warnings.length > WARNINGS_SHOWN &&
      `… and ${formatCount(warnings.length - WARNINGS_SHOWN)} more, which --json lists.`,
    ...report.notes,
    `${id ? 'Created' : 'Dry run: would create'} ${countOf(created, noun)}${noun === 'agent' && created > 0 ? statuses : ''}` +
      `${isUpdate ? ` and ${id ? 'updated' : 'update'} ${formatCount(updated)}` : ''}; ` +
      `${countOf(duplicates, 'duplicate')}, ${formatCount(rejected.length)} rejected.`,
    flags && `Flagged for clean-up: ${flags}. To see them: rollcall cleanup`,
    id && created + updated > 0 && `To take it back: rollcall undo-import ${id}`,
  ]
    .filter((line) => typeof line === 'string')
    .map(singleLine)
    .join('\n');
}
