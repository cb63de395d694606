import { urlKey } from '~/shared/lib/url';
import { recogniseHeader } from '../columns/recognise-header';
import type { SourceRow } from './list';
import { readBullets } from './markdown-bullets';
import { type HeadingEntry, headingEntry } from './markdown-headings';
import { type ListedEntry, lettersAndDigits } from './markdown-lines';
import { type Heading, type MarkdownSection, titleOf } from './markdown-sections';
import { tableEntries } from './markdown-tables';

/** How a document is laid out, which no single section shows. */
export interface MarkdownLayout {
  /** The levels at which a heading names an entry and not a category. */
  entryLevels: Set<number>;
  /** The levels at which the one heading under an entry's name is its tagline. */
  taglineLevels: Set<number>;
  /** Where those entries link to. A "top ten" that links there too only repeats them. */
  described: Set<string | null>;
  hasLinks: boolean;
  /** Headers such as "Use case" that name the entries of a table which has no "Name". */
  standIns: Set<string>;
  /** The lines of the title and of headings that wrap the whole list, which tell no entry from another. */
  wrappers: Set<number>;
}

export const hasName = (cells: SourceRow['cells']): boolean =>
  [...cells.keys()].some((column) =>
    recogniseHeader(column).some(({ field, isFallback }) => field === 'name' && !isFallback),
  );

/** What a section lists directly, leaving aside the bullets under its own "Links" or "Features". */
function linkedEntries({ blocks }: MarkdownSection): ListedEntry[] {
  const details = blocks.findIndex(({ type }) => type === 'heading');
  const own = details < 0 ? blocks : blocks.slice(0, details);
  return [...readBullets(own).entries, ...tableEntries(own, true).entries].filter(({ links }) => links.length > 0);
}

export function asOneEntry(section: MarkdownSection, listed = linkedEntries(section)): HeadingEntry | undefined {
  const isLink = section.heading?.anchors.some(({ text }) => text) ?? false;
  if (section.isPart || listed.length > (isLink ? 2 : 1)) return undefined;
  const entry = headingEntry(section);
  const isOwnLink = ({ cells }: ListedEntry): boolean => cells.get('Name')?.text === entry?.cells.get('Name')?.text;
  const isOpenToDoubt = section.hasSubsections || listed.length > 0;
  if (!isLink && listed.some((one) => !isOwnLink(one) && one.cells.get('Description')?.text)) return undefined;
  return !isOpenToDoubt || entry?.isSignposted ? entry : undefined;
}

/** Reads the document once, and again where it turns out to have taglines. */
export async function findLayout(
  sections: (taglineLevels: Set<number>) => AsyncIterable<MarkdownSection>,
): Promise<MarkdownLayout> {
  const layout = await measure(sections(new Set()));
  const { taglineLevels } = layout;
  return taglineLevels.size > 0 ? { ...(await measure(sections(taglineLevels))), taglineLevels } : layout;
}

/** The entries and links found under one heading. */
interface Reach {
  direct: number;
  nested: number;
  subsections: number;
}

async function measure(sections: AsyncIterable<MarkdownSection>): Promise<MarkdownLayout> {
  const levels = Array.from({ length: 7 }, () => ({ headings: 0, entries: 0, taglines: 0, links: [] as string[] }));
  const standIns = new Set<string>();
  const reaches = new Map<number, Reach>();
  let [listed, total] = [0, 0];
  let first: Heading | undefined;
  let previous: MarkdownSection | undefined;
  let isFirstAlone = true;

  for await (const section of sections) {
    if (section.isAside) continue;
    const { heading, parents } = section;
    const own = linkedEntries(section);
    for (const { cells } of own) {
      const columns = hasName(cells) ? [] : [...cells.keys()];
      for (const column of columns)
        if (recogniseHeader(column).some(({ field }) => field === 'name')) standIns.add(column);
    }
    const level = levels[heading?.level ?? 0];
    const entry = heading && !(heading.level === 1 && !first && section.hasSubsections) && asOneEntry(section, own);
    const isEntry = !!entry && entry.links.length > 0;
    if (first && heading && heading !== first && heading.level <= first.level) isFirstAlone = false;
    first ??= heading;
    if (level && (entry || !section.hasSubsections)) level.headings++;
    if (level && isEntry) {
      level.entries++;
      level.links.push(...entry.links.map(({ url }) => url));
      if (previous && isTaglineOf(previous, entry)) level.taglines++;
    } else listed += own.length;

    const count = isEntry ? 1 : own.length;
    const path = isEntry || !heading ? parents : [...parents, heading];
    total += count;
    for (const [depth, { line }] of count > 0 ? path.entries() : []) {
      const reach = reaches.get(line) ?? { direct: 0, nested: 0, subsections: 0 };
      reach[depth === path.length - 1 ? 'direct' : 'nested'] += count;
      if (depth === path.length - 2) reach.subsections++;
      reaches.set(line, reach);
    }
    previous = section;
  }

  // A stray section with a link in it, beside hundreds of real entries, is an advertisement or a credit.
  const most = Math.max(listed, ...levels.map(({ entries }) => entries));
  const chosen = levels.filter(
    ({ headings, entries }) => entries > (most > 1 ? 1 : listed) && entries >= headings / 2 && entries >= most / 10,
  );
  const levelsOf = (some: typeof levels): Set<number> => new Set(some.map((level) => levels.indexOf(level)));
  const isTitle = first?.level === 1 && (isFirstAlone || /awesome|list/i.test(first.text));
  const wrappers = [...reaches].filter(([, reach]) => wrapsAll(reach, total)).map(([line]) => line);
  return {
    entryLevels: levelsOf(chosen),
    taglineLevels: levelsOf(chosen.filter(({ entries, taglines }) => taglines > entries / 2)),
    described: new Set(chosen.flatMap(({ links }) => links.map(urlKey))),
    hasLinks: most > 0,
    standIns,
    wrappers: new Set(isTitle && first ? [first.line, ...wrappers] : wrappers),
  };
}

const wrapsAll = ({ direct, nested, subsections }: Reach, total: number): boolean =>
  subsections >= 3 && nested >= total * 0.8 && direct <= nested / 20;

/** A bare heading and then a deeper one are a category and its entry, unless the first fits the link and the second is a phrase. */
function isTaglineOf({ heading, blocks, hasSubsections }: MarkdownSection, { cells, links }: HeadingEntry): boolean {
  if (!heading || heading.level === 1 || !hasSubsections || blocks.length > 0) return false;
  const addresses = lettersAndDigits(links.map(({ url }) => url.replace(/\?.*/, '')).join());
  const isEchoed = (name: string): boolean => hasLetters(name) && addresses.includes(lettersAndDigits(name));
  const below = cells.get('Name')?.text ?? '';
  return isEchoed(titleOf(heading)) || (!isEchoed(below) && below.split(' ').length > 4);
}

const hasLetters = (name: string): boolean => lettersAndDigits(name).length > 2;
