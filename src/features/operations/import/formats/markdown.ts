import { countOf, truncate } from '~/shared/lib/text';
import { urlKey } from '~/shared/lib/url';
import { sectionTags } from '../values/tags';
import type { List, SourceRow } from './list';
import { blocksOf } from './markdown-blocks';
import { readBullets } from './markdown-bullets';
import { htmlPieces } from './markdown-html';
import { asOneEntry, findLayout, hasName } from './markdown-layout';
import { type Heading, type MarkdownSection, sectionsOf, titleOf } from './markdown-sections';
import { tableEntries } from './markdown-tables';
import { type DecodedText, encodingNotes } from './text';

const MAX_NAMED = 10;

/** The parts of the document that had a link but gave no entry, for the report. */
interface Skipped {
  tables: number;
  repeats: number;
  lines: number[];
  asides: Map<string, number>;
}

export async function openMarkdown(text: DecodedText): Promise<List> {
  const notes = encodingNotes(text);
  const sections = (taglines: Set<number>): AsyncIterable<MarkdownSection> =>
    sectionsOf(blocksOf(htmlPieces(text)), taglines);
  const layout = await findLayout(sections);
  const isCategory = ({ line }: Heading): boolean => !layout.wrappers.has(line);

  async function* rows(): AsyncGenerator<SourceRow> {
    const skipped: Skipped = { tables: 0, repeats: 0, lines: [], asides: new Map() };
    for await (const section of sections(layout.taglineLevels)) {
      const { heading, parents, blocks, isAside } = section;
      const path = parents.filter(isCategory).map(titleOf);
      const entry = heading && !isAside && layout.entryLevels.has(heading.level) ? asOneEntry(section) : undefined;
      if (entry && (entry.links.length > 0 || entry.cells.get('Description')?.text)) {
        yield withTags(entry, path);
        continue;
      }

      const [inBullets, inTables] = [readBullets(blocks), tableEntries(blocks, layout.hasLinks)];
      const entries = [...inBullets.entries, ...inTables.entries].sort((a, b) => a.row - b.row);
      if (heading && isAside) {
        const count = entries.filter(({ links }) => links.length > 0).length;
        if (count > 0) skipped.asides.set(titleOf(heading), count + (skipped.asides.get(titleOf(heading)) ?? 0));
        continue;
      }
      skipped.tables += inTables.skipped;
      skipped.lines.push(...inBullets.skipped);
      if (heading?.anchors.some(({ text }) => text) && isCategory(heading) && entries.length === 0)
        skipped.lines.push(heading.line);

      const labels = blocks.filter((block) => block.type === 'paragraph').filter(({ isLabel }) => isLabel);
      const names = new Set(entries.map(({ row }) => row));
      const labelAbove = ({ row }: SourceRow): string =>
        labels.findLast(({ line }) => line < row && !names.has(line))?.text ?? '';
      if (heading && isCategory(heading)) path.push(titleOf(heading));
      for (const listed of entries) {
        if (listed.links[0] && layout.described.has(urlKey(listed.links[0].url))) skipped.repeats++;
        else yield withTags(apartFrom(layout.standIns, listed), [...path, labelAbove(listed), ...listed.groups]);
      }
    }
    for (const note of notesOn(skipped)) notes.add(note);
  }
  return { format: 'Markdown', notes, rows };
}

function notesOn({ tables, repeats, lines, asides }: Skipped): string[] {
  const where = `${lines.slice(0, MAX_NAMED).join(', ')}${lines.length > MAX_NAMED ? '…' : ''}`;
  return [
    tables > 0 && `Skipped ${countOf(tables, 'table')} without links to other sites.`,
    repeats > 0 && `Skipped ${countOf(repeats, 'link')} to entries that have a heading of their own.`,
    lines.length > 0 && `Skipped ${countOf(lines.length, 'line')} with a link and no entry: ${where}.`,
    ...[...asides].map(([title, count]) => `Skipped ${countOf(count, 'link')} under “${truncate(title, 40)}”.`),
  ].filter((note) => typeof note === 'string');
}

function withTags({ row, cells, problem }: SourceRow, headings: string[]): SourceRow {
  const tags = sectionTags(headings);
  if (tags.length > 0 && !cells.has('Section')) cells.set('Section', { text: tags.join(', '), items: tags });
  return { row, cells, ...(problem && { problem }) };
}

/**
 * A header such as "Use case" names the entries only in a table with no "Name". In other tables it is kept as a
 * separate column.
 */
function apartFrom(standIns: Set<string>, source: SourceRow): SourceRow {
  if (standIns.size === 0 || !hasName(source.cells)) return source;
  const renamed = (name: string): string => (standIns.has(name) ? `${name} (beside a name)` : name);
  return { ...source, cells: new Map([...source.cells].map(([name, cell]) => [renamed(name), cell])) };
}
