import type { KeptStanding } from '~/shared/domain/catalog/address-standing';
import type { ImportOptions } from './import-schemas';

export type ImportState =
  'uploading' | 'reading' | 'unreadable' | 'ready' | 'running' | 'done' | 'failed' | 'undoing' | 'undone';

/** What a file holds. `export` is our own; the last three are the tables of a site that ran on Supabase. */
export type ListKind = 'list' | 'export' | 'ai_agents' | 'agent_votes' | 'agent_comments';

export interface ColumnSurvey {
  name: string;
  /** How many rows have a value here. The other counts are among those. */
  filled: number;
  /** Cells that are a web address, or a link that only says where it leads. */
  addresses: number;
  /** Cells whose text carries a hyperlink. */
  hyperlinks: number;
  images: number;
  /** Cells of words, as opposed to numbers, dates, ids and yes or no. */
  wordy: number;
  /** Cells whose text recurs in the row's address, as a product's name does. */
  echoes: number;
  characters: number;
  /** The share of different values among the first few hundred. */
  variety: number;
  examples: string[];
  /** How it writes a date such as 01/02/2024, where its other dates show it. */
  dayOrder?: DayOrder;
}

export type DayOrder = 'day first' | 'month first' | 'mixed';

/** What one reading of a whole file found. */
export interface Survey {
  format: string;
  kind: ListKind;
  rows: number;
  columns: ColumnSurvey[];
  /** Each set of columns, by position, that some row fills together. */
  shapes: number[][];
  /** The order of all its columns of dates together, for a column that does not show its own. */
  dayOrder?: DayOrder;
  notes: string[];
}

export interface Link {
  url: string;
  /** What the file calls it: "Website", "GitHub". */
  label: string;
}

export interface Cell {
  text: string;
  /** Where the file itself says that the value is a list. */
  items?: string[];
  links?: Link[];
}

/** One of a file's first rows, kept for the preview. */
export interface SampleRow {
  row: number;
  cells: [column: string, cell: Cell][];
  problem?: string;
}

/** `field` is an agent's, or `facts.NAME` or `details.NAME`. */
export interface FieldChange {
  field: string;
  from: unknown;
  to: unknown;
}

/** What became of one row. */
export interface RowResult extends KeptStanding {
  row: number;
  outcome: 'created' | 'updated' | 'duplicate' | 'rejected';
  name: string;
  /** Why it was not created, or what was changed on the way. */
  reason?: string;
  /** The agent that it became, repeats or belongs to. */
  slug?: string;
  published?: boolean;
  /** A duplicate whose reason is a cell that an update had to leave out. */
  warned?: boolean;
  /** What an update changed, and so what undoing puts back. */
  agent_id?: string;
  changes?: FieldChange[];
  /** What went with a change: the reason with the status, and the logo with the image's URL. */
  displaced?: { rejection_reason?: string; image_id?: string };
  /** What undoing has to take back, where the row is not an agent. */
  comment_id?: string;
  vote?: { agent_id: string; visitor_id: string; was_counted: boolean };
}

export interface ImportCounts {
  created: number;
  published: number;
  updated: number;
  duplicates: number;
  rejected: number;
}

/** A dry run of an update under these options, with its first rows that change something or have a problem. */
export interface Comparison {
  options: ImportOptions;
  counts: ImportCounts;
  rows: RowResult[];
  error?: string;
}

export const rowsDone = ({ created, updated, duplicates, rejected }: ImportCounts): number =>
  created + updated + duplicates + rejected;

export function nounOf(kind: ListKind): string {
  if (kind === 'agent_votes') return 'vote';
  return kind === 'agent_comments' ? 'comment' : 'agent';
}
