import { headerKey, recogniseHeader } from '../columns/recognise-header';
import { linksInCell } from '../values/links';
import { isObject, type JsonObject } from './json-cells';
import type { Piece } from './json-pieces';
import { readCard } from './protocol-cards';

export interface JsonEntry {
  value: unknown;
  /** The key of the array or object that holds it. */
  list: string;
  /** Its own key, where entries are an object's members. */
  key?: string;
  /** The names of the groups around it. */
  groups: string[];
}

const MAX_DEPTH = 40;

const LINK_LISTS = /^(links|urls|sources|socials?|references|images|icons|screenshots|authors|maintainers|skills)$/;

const fieldOf = (key: string): string | undefined => recogniseHeader(key)[0]?.field;

export function hasAddress(value: unknown, depth = 0): boolean {
  if (typeof value === 'string') return linksInCell({ text: value }).length > 0;
  if (typeof value !== 'object' || value === null || depth > 3) return false;
  return Object.entries(value).some(([key, member]) => fieldOf(key) !== 'image_url' && hasAddress(member, depth + 1));
}

const hasText = (value: JsonObject, field: string): boolean =>
  Object.entries(value).some(([key, member]) => typeof member === 'string' && member && fieldOf(key) === field);

/** Finds a document's entries, however they are wrapped, grouped or keyed. */
export function entriesIn({ path, value }: Piece): Iterable<JsonEntry> {
  const [key = '', list = ''] = [path.at(-1), path.slice(0, -1).findLast(Boolean)];
  if (path.length === 0) return within(value, { list, groups: [] }, 0);
  if (key === '') return fromElement(value, { list, groups: [] }, 1);
  if (Array.isArray(value) || holdsEntries(value, 1)) return within(value, { list: key, groups: [] }, 1);
  return isObject(value) ? [{ value, list, key, groups: [] }] : [];
}

type Place = Pick<JsonEntry, 'list' | 'groups'>;

function* fromElement(value: unknown, place: Place, depth: number): Generator<JsonEntry> {
  const isNestedList = Array.isArray(value) && value.some(isObject);
  if (depth < MAX_DEPTH && (isNestedList || isGroup(value, depth))) yield* within(value, place, depth);
  else yield { value, ...place };
}

/** `{category: "Coding", tools: […]}`, as opposed to an entry that lists its own links or parts. */
function isGroup(value: unknown, depth: number): boolean {
  if (!isObject(value) || readCard(value)) return false;
  if (depth > 0 && hasText(value, 'run_url')) return false;
  return Object.entries(value).some(([key, member]) => {
    if (!LINK_LISTS.test(headerKey(key))) return holdsEntries(member, depth + 1);
    return !hasText(value, 'description') && Array.isArray(member) && member.some(isDescribedLink);
  });
}

const isDescribedLink = (value: unknown): boolean =>
  isObject(value) && hasText(value, 'description') && hasText(value, 'run_url');

function holdsEntries(value: unknown, depth: number): boolean {
  if (depth >= MAX_DEPTH) return false;
  if (Array.isArray(value)) return value.slice(0, 50).some((item) => isObject(item) && isEntryOrGroup(item, depth + 1));
  return isObject(value) && (isKeyedList(value) || isGroup(value, depth));
}

function isEntryOrGroup(value: JsonObject, depth: number): boolean {
  const isNamed = hasText(value, 'name') || hasText(value, 'description') || readCard(value) !== undefined;
  return (isNamed && hasAddress(value)) || isGroup(value, depth);
}

function isKeyedList(value: JsonObject): boolean {
  const members = Object.entries(value).slice(0, 50);
  return members.length > 1 && members.every(([key, one]) => !fieldOf(key) && isObject(one) && hasText(one, 'run_url'));
}

function* within(value: unknown, place: Place, depth: number): Generator<JsonEntry> {
  if (Array.isArray(value)) {
    for (const item of value) yield* fromElement(item, place, depth + 1);
    return;
  }
  if (!isObject(value)) return;
  const members = Object.entries(value);
  const isSingle = hasText(value, 'name') && (hasText(value, 'run_url') || !members.some(([, one]) => isList(one)));

  if (isGroup(value, depth)) {
    const label = members.find(([key, one]) => typeof one === 'string' && /^(name|tags)$/.test(fieldOf(key) ?? ''));
    const groups = label && depth > 0 ? [...place.groups, String(label[1])] : place.groups;
    for (const [list, member] of members) {
      if (isList(member) || holdsEntries(member, depth + 1)) yield* within(member, { list, groups }, depth + 1);
    }
  } else if (readCard(value) || isSingle || (hasText(value, 'name') && hasAddress(value))) {
    yield { value, ...place };
  } else {
    // With no entry that we recognise, any list may be the one; the columns are then told by their values.
    for (const [key, member] of members) {
      const wrapsList = isObject(member) && !hasText(member, 'run_url') && Object.values(member).some(isList);
      if (Array.isArray(member) || (wrapsList && depth < MAX_DEPTH)) {
        yield* within(member, { ...place, list: key }, depth + 1);
      } else if (isObject(member) || (hasAddress(member) && !fieldOf(key))) yield { value: member, key, ...place };
    }
  }
}

const isList = (value: unknown): boolean => Array.isArray(value) && value.some(isObject);
