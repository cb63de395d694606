import type { Cell, ColumnSurvey, ListKind, Survey } from '~/shared/domain/operations/import';
import { singleLine, storableText, truncate } from '~/shared/lib/text';
import { headerKey, recogniseHeader } from './columns/recognise-header';
import { isBlank, type List, MAX_COLUMNS, unreadableFileError } from './formats/list';
import { dayOrderOf, jointOrder } from './values/dates';
import { isImageAddress, isLinkLabel, linksInCell } from './values/links';
import { isFormulaError, isPlaceholder, readBoolean } from './values/scalars';

const VARIETY_SAMPLE = 300;
const MAX_SHAPES = 300;
const EXAMPLES = 3;

const TELLTALE_COLUMNS: [ListKind, string[]][] = [
  ['export', ['id', 'slug', 'runurl', 'facts', 'reviewnotes']],
  ['agent_votes', ['agentid', 'userid', 'votetype']],
  ['agent_comments', ['agentid', 'username', 'content']],
  ['ai_agents', ['id', 'name', 'gptdescription']],
];

interface Tally extends ColumnSurvey {
  position: number;
  seen: Set<string>;
}

/** Reads a whole list once, so that a broken file is refused before any of it is imported. */
export async function surveyList(list: List, signal?: AbortSignal): Promise<Survey> {
  const tallies = new Map<string, Tally>();
  const shapes = new Map<string, number[]>();
  let rows = 0;

  for await (const { cells } of list.rows()) {
    signal?.throwIfAborted();
    rows++;
    const shape: number[] = [];
    const addresses = lettersOf([...cells.values()].flatMap((cell) => linksInCell(cell)[0]?.url ?? []).join());
    for (const [name, cell] of cells) {
      if (!tallies.has(name) && tallies.size < MAX_COLUMNS) tallies.set(name, emptyTally(name, tallies.size));
      const tally = tallies.get(name);
      if (!tally) list.notes.add(`Only the first ${MAX_COLUMNS} columns were considered.`);
      if (!tally || isBlank(cell) || (!cell.links && (isPlaceholder(cell.text) || isFormulaError(cell.text)))) continue;
      const dayOrder = jointOrder(tally.dayOrder, dayOrderOf(cell.text.trim()));
      if (dayOrder) tally.dayOrder = dayOrder;
      count(tally, cell, addresses);
      shape.push(tally.position);
    }
    if (shapes.size < MAX_SHAPES) shapes.set(shape.join(), shape);
  }
  if (rows === 0 && tallies.size === 0 && list.format === 'Markdown') {
    throw unreadableFileError(
      'Found no entries. A Markdown list needs bullets, table rows or headings that link to a site.',
    );
  }

  const keys = new Set([...tallies.keys()].map(headerKey));
  const dayOrder = [...tallies.values()]
    .filter(({ name }) => recogniseHeader(name)[0]?.field.endsWith('_at'))
    .map((column) => column.dayOrder)
    .reduce(jointOrder, undefined);
  return {
    format: list.format,
    kind: TELLTALE_COLUMNS.find(([, columns]) => columns.every((key) => keys.has(key)))?.[0] ?? 'list',
    rows,
    columns: [...tallies.values()].map(({ position: _position, seen, ...column }) => ({
      ...column,
      variety: seen.size / Math.max(Math.min(column.filled, VARIETY_SAMPLE), 1),
    })),
    shapes: [...shapes.values()],
    ...(dayOrder && { dayOrder }),
    notes: [...list.notes],
  };
}

function emptyTally(name: string, position: number): Tally {
  const counts = { filled: 0, addresses: 0, hyperlinks: 0, images: 0, wordy: 0, echoes: 0, characters: 0, variety: 0 };
  return { name, position, ...counts, examples: [], seen: new Set() };
}

function count(tally: Tally, cell: Cell, rowAddresses: string): void {
  const text = cell.text.trim();
  const [address] = linksInCell(cell);
  const isNamedLink = !!cell.links && !cell.items && !isLinkLabel(text) && linksInCell({ text }).length === 0;
  tally.filled++;
  tally.characters += text.length;
  if (address && isNamedLink) tally.hyperlinks++;
  if (address && !isNamedLink) tally[isImageAddress(address.url) ? 'images' : 'addresses']++;
  else if (isWordy(text)) tally.wordy++;
  const letters = text.length < 60 && !address ? lettersOf(text) : '';
  if (letters.length > 2 && rowAddresses.includes(letters)) tally.echoes++;

  if (tally.filled > VARIETY_SAMPLE) return;
  const example = truncate(singleLine(storableText((address && !isNamedLink ? address.url : text).slice(0, 400))), 80);
  if (!tally.seen.has(example) && tally.examples.length < EXAMPLES) tally.examples.push(example);
  tally.seen.add(example);
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');

function isWordy(text: string): boolean {
  if (text.length > 60) return true;
  const isCode = /^[\da-f-]{16,}$|^\d{4}-\d\d-\d\d|^\S+@\S+\.\S+$|^[a-z]{0,3}[-_]?\d+$/i.test(text);
  return /\p{L}/u.test(text) && !isCode && readBoolean(text) === undefined;
}
