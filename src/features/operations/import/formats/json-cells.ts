import { DETAIL_LABELS } from '~/shared/domain/catalog/details';
import type { Cell, Link } from '~/shared/domain/operations/import';
import { headerKey } from '../columns/recognise-header';
import { linksInCell, withInlineLink } from '../values/links';

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Our own export's nested fields, which a CSV file holds as JSON text too. */
const KEPT_AS_JSON = new Set(['facts', 'review_notes', 'repository_activity', 'closure']);
const NAMING_KEYS = new Set(['name', 'title', 'label', 'text', 'type', 'kind', 'source', 'category', 'value', 'slug']);
const MAX_NESTING = 3;

/** Other people's lists have members called `details` too. */
const isDetails = (value: JsonObject): boolean =>
  Object.entries(value).every(([name, detail]) => name in DETAIL_LABELS && isObject(detail) && 'value' in detail);

/** An entry's members as cells. Those of a nested object become columns such as `links.website`. */
export function cellsOf(entry: JsonObject, prefix = '', depth = 1, cells = new Map<string, Cell>()): Map<string, Cell> {
  for (const [key, value] of Object.entries(entry)) {
    const name = prefix + key.slice(0, 100);
    if (isObject(value) && (KEPT_AS_JSON.has(name) || (name === 'details' && isDetails(value))))
      cells.set(name, { text: shallowJson(value) });
    else if (!isObject(value)) cells.set(name, cellOf(value));
    else if (depth < MAX_NESTING) cellsOf(value, `${name}.`, depth + 1, cells);
    else cells.set(name, cellOf([value]));
  }
  return cells;
}

export function cellOf(value: unknown): Cell {
  if (!Array.isArray(value)) return withInlineLink(scalarText(value));
  const items = value.map((item) => (isObject(item) ? labelOf(item) : scalarText(item))).filter(Boolean);
  const links = value.flatMap(linksOf);
  const text = (items.length > 0 ? items : links.map(({ url }) => url)).join(', ');
  return { text, items, ...(links.length > 0 && { links }) };
}

const scalarText = (value: unknown): string => (typeof value === 'object' ? '' : String(value ?? ''));

function labelOf(item: JsonObject): string {
  const named = Object.entries(item).find(
    ([key, value]) => typeof value === 'string' && NAMING_KEYS.has(headerKey(key)),
  );
  return String(named?.[1] ?? '');
}

function linksOf(item: unknown): Link[] {
  const members = isObject(item) ? Object.entries(item) : [['', item] as const];
  const label = isObject(item) ? labelOf(item) : '';
  return members.flatMap(([key, value]) =>
    typeof value === 'string' && /^(https?:\/\/|www\.)/i.test(value)
      ? linksInCell({ text: value }).map(({ url }) => ({ url, label: label || key }))
      : [],
  );
}

function shallowJson(value: JsonObject): string {
  try {
    return JSON.stringify(value);
  } catch {
    return 'nested too deeply';
  }
}
