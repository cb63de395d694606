import type { Cell } from '~/shared/domain/operations/import';
import { countOf, singleLine } from '~/shared/lib/text';
import { recogniseHeader } from '../columns/recognise-header';
import { linksInCell } from '../values/links';
import { isPlaceholder } from '../values/scalars';
import { isBlank, MAX_COLUMNS, type SourceRow, unreadableFileError } from './list';

export interface GridRow {
  row: number;
  cells: (Cell | undefined)[];
  problem?: string | undefined;
}

export const ROWS_TO_FIND_HEADER = 40;

const filledIn = ({ cells }: GridRow): Cell[] => cells.filter((cell): cell is Cell => !isBlank(cell));
const hasAddress = (cell: Cell | undefined): boolean => !!cell && linksInCell(cell).length > 0;
const textOf = (row: GridRow): string =>
  filledIn(row)
    .map(({ text }) => text.trim())
    .join('\t');

/** Names a table's cells by its header, which may lie under a title or be missing. */
export async function* namedRows(grid: AsyncIterable<GridRow>, notes: Set<string>): AsyncGenerator<SourceRow> {
  const opening: GridRow[] = [];
  let name: ((row: GridRow) => SourceRow[]) | undefined;

  function settle(): SourceRow[] {
    const { header, firstRow } = findHeader(opening);
    const above = firstRow - (header ? 1 : 0);
    if (above > 0) notes.add(`Skipped ${countOf(above, 'row')} of titles above the table.`);
    if (!header) notes.add('There is no header row, so the columns are numbered.');
    else if (headerScore(header) === 0) notes.add(`Row ${header.row} was taken for the header.`);
    name = rowNamer(header);
    return opening.slice(firstRow).flatMap(name);
  }

  for await (const row of grid) {
    if (row.cells.every(isBlank)) continue;
    if (row.cells.findLastIndex((cell) => !isBlank(cell)) >= MAX_COLUMNS) {
      throw unreadableFileError(`Row ${row.row} has more than ${MAX_COLUMNS} columns.`);
    }
    if (name) yield* name(row);
    else if (opening.push(row) === ROWS_TO_FIND_HEADER) yield* settle();
  }
  if (!name && opening.length > 0) yield* settle();
}

/** How many of a row's cells are headers that we know. A row with an address in it is data. */
export function headerScore(row: GridRow): number {
  const cells = filledIn(row);
  if (cells.some((cell) => /^https?:\/\//i.test(cell.text.trim()))) return 0;
  return new Set(cells.flatMap(({ text }) => recogniseHeader(text)[0]?.field ?? [])).size;
}

function findHeader(rows: GridRow[]): { header?: GridRow | undefined; firstRow: number } {
  const widths = rows.map((row) => filledIn(row).length);
  const usualWidth = widths.toSorted((a, b) => a - b)[Math.floor(widths.length * 0.75)] ?? 1;
  const isWide = (index: number): boolean => (widths[index] ?? 0) >= Math.max(Math.min(usualWidth, 2), usualWidth / 2);
  const firstWide = Math.max(
    rows.findIndex((_, index) => isWide(index)),
    0,
  );
  const firstData = rows.findIndex((row, index) => (widths[index] ?? 0) >= usualWidth && row.cells.some(hasAddress));

  const scores = rows.slice(0, firstData < 0 ? undefined : firstData + 1).map(headerScore);
  const best = scores.indexOf(Math.max(...scores));
  const isKnown = (scores[best] ?? 0) >= 2 || (scores[best] === 1 && best <= firstWide && best !== firstData);
  if (isKnown) return { header: rows[best], firstRow: best + 1 };

  // A header in an unknown language can still be recognised: it has text where the rows below have addresses.
  const candidate = rows[firstWide];
  const below = rows[firstData]?.cells ?? [];
  const isHeader = firstData < 0 || below.some((cell, at) => hasAddress(cell) && isLabel(candidate?.cells[at]));
  if (isHeader) return { header: candidate, firstRow: firstWide + 1 };
  const firstLinked = rows.findIndex((row) => row.cells.some(hasAddress) && filledIn(row).length > 1);
  return { firstRow: firstLinked < 0 ? firstWide : Math.min(firstWide, firstLinked) };
}

const isLabel = (cell: Cell | undefined): boolean =>
  !isBlank(cell) && !hasAddress(cell) && !isPlaceholder(cell?.text ?? '');

/** A name for each column: its header, numbered where it repeats. */
export function columnNames(header: readonly (Cell | undefined)[]): string[] {
  const seen = new Map<string, number>();
  return Array.from(header, (cell, index) => {
    const name = singleLine(cell?.text ?? '').slice(0, 100) || numbered(index);
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count === 1 ? name : `${name} (${count})`;
  });
}

const numbered = (index: number): string => `Column ${index + 1}`;

function rowNamer(header: GridRow | undefined): (row: GridRow) => SourceRow[] {
  const names = columnNames(header?.cells ?? []);
  const headerText = header && textOf(header);
  const firstHeader = header && filledIn(header)[0]?.text;
  const isTable = !!header && filledIn(header).length > 1;

  return (gridRow) => {
    const { row, cells } = gridRow;
    const filled = filledIn(gridRow);
    // Files that were joined end to end repeat their header.
    if (filled[0]?.text === firstHeader && textOf(gridRow) === headerText) return [];

    const named = new Map(names.map((name): [string, Cell] => [name, { text: '' }]));
    for (const [index, cell] of cells.entries()) {
      if (cell && !isBlank(cell)) named.set(names[index] ?? numbered(index), cell);
    }
    const problem = gridRow.problem ?? (isTable && isRemark(filled) ? 'This is a remark or a total' : undefined);
    return [{ row, cells: named, ...(problem && { problem }) }];
  };
}

function isRemark(filled: Cell[]): boolean {
  const [first = '', ...others] = filled.map(({ text }) => text.trim());
  if (/^(grand |sub)?totals?\b[\s:\d]*(rows?)?$|^\(\d+ rows?\)$/i.test(first)) {
    return others.every((text) => !/\p{L}/u.test(text));
  }
  return others.length === 0 && /^(#\s|\/\/\s|(source|notes?):|(exported|generated|last updated)\b.*\d)/i.test(first);
}
