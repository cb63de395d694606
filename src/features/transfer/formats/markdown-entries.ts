import type { Cell, Link } from '~/shared/import';
import { recognise } from '../columns/recognise-header';
import { isLinkLabel } from '../values/links';
import { leadingEmoji, withoutDecoration } from '../values/names';
import { columnNames } from './grid';
import type { SourceRow } from './list';
import type { Anchor, Block, Line } from './markdown-blocks';
import { type Section, titleOf } from './markdown-sections';

export interface ListedEntry extends SourceRow {
  links: Link[];
  /** The bullets without a link that it is nested under. */
  groups: string[];
}

const SEPARATOR = /\s[-–—|]+\s|\s?[–—：]\s?|:(?:\s|$)/;
const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);
const folded = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** A link that says where it leads ("Website", a bare address, a badge), as opposed to one in a sentence. */
const isSignpost = ({ text }: Anchor): boolean => isLinkLabel(text) || /^www\./i.test(text);

/** The words before a bare link often label it: "Website: https://…". */
function toLink({ url, label, before, text }: Anchor): Link {
  const lead = /([\p{L} ]{2,20})[:：]$/u.exec(before.slice(-30))?.[1];
  return { url, label: lead && (!label || url.includes(text)) ? lead : label };
}

/** A line's text without the links that trail it: "Plans trips. [Website] | [GitHub]". */
function prose({ text, anchors }: Line): string {
  let rest = text;
  for (const anchor of anchors.toReversed().filter((one) => one.text && isSignpost(one))) {
    const at = rest.lastIndexOf(anchor.text);
    const before = rest.slice(0, Math.max(at, 0));
    const isAside = !/[\p{L},] $/u.test(before.slice(-3)) || /^(https?:|www\.)/.test(anchor.text);
    if (at >= 0 && isAside && !hasWords(rest.slice(at + anchor.text.length))) rest = trimEnd(before);
  }
  return rest;
}

const trimEnd = (text: string): string => text.replace(/[\s|·•,:([<\-–—]{1,12}$/, '');
const trimStart = (text: string): string => withoutDecoration(text.replace(/^(\(\s*\)|[\s|·•,:：)\]*\-–—]){1,20}/, ''));

function entryCells(name: string, links: Link[], text: string): Map<string, Cell> {
  const hashtags = /(?:(?:^|\s)#\p{L}[\p{L}\p{N}-]*){1,10}$/u.exec(text)?.[0] ?? '';
  const tags = hashtags.split(/\s*#/).filter(Boolean);
  const description = text.slice(0, text.length - hashtags.length).trim();
  const cells = new Map<string, Cell>([
    ['Name', { text: name }],
    ['Link', { text: '', links }],
    ['Description', { text: hasWords(description) ? description : '' }],
  ]);
  const others = tags.filter((tag) => !/^open-?source$/i.test(tag));
  if (others.length < tags.length) cells.set('Open source', { text: 'yes' });
  if (others.length > 0) cells.set('Tags', { text: others.join(', '), items: others });
  return cells;
}

/** "[Name](url) - text", or "Name - text" with its links after it. */
function readBullet(line: Line): Pick<ListedEntry, 'cells' | 'links'> | undefined {
  if (line.isInternal) return undefined;
  const lead = line.anchors.find(({ text }) => text);
  const signposts = line.anchors.filter((one) => one.text && isSignpost(one)).map(toLink);
  const text = prose(line);

  if (
    lead &&
    !hasWords(withoutDecoration(`${lead.before} .`).replace(/\[.{0,12}\]|^\d+\./g, '')) &&
    !isSignpost(lead)
  ) {
    const links = [{ url: lead.url, label: '' }, ...signposts];
    const rest = text.slice(text.indexOf(lead.text, lead.before.length) + lead.text.length);
    return { links, cells: entryCells(`${leadingEmoji(lead.before) ?? ''}${lead.text}`, links, trimStart(rest)) };
  }
  const cut = SEPARATOR.exec(text);
  const name = trimEnd(text.slice(0, cut?.index).replace(/\s*\(?(https?:\/\/|www\.)\S+/, ''));
  const isDetail = isLinkLabel(name) || recognise(name).some(({ isFallback }) => !isFallback);
  if (name.length > 80 || isDetail) return undefined;

  const own = line.anchors.filter((one) => isSignpost(one) || folded(one.text).includes(folded(name)));
  const links = own.map(toLink);
  if (links.length === 0 && !cut) return undefined;
  const rest = cut ? text.slice(cut.index + cut[0].length).replace(/^(https?:\/\/|www\.)\S+/, '') : '';
  return { links, cells: entryCells(name, links, trimStart(rest)) };
}

/** The entries that a section lists as bullets or as paragraphs that start with a link. */
export function bulletEntries(blocks: readonly Block[]): ListedEntry[] {
  const entries: ListedEntry[] = [];
  let above: { depth: number; label?: string; entry?: ListedEntry | undefined }[] = [];

  for (const block of blocks) {
    if (block.type !== 'item' && block.type !== 'paragraph') continue;
    const found = readBullet(block);
    if (block.type === 'paragraph') {
      const lead = block.anchors[0];
      const isEntry = lead && !hasWords(lead.before) && SEPARATOR.test(block.text.slice(0, lead.text.length + 8));
      if (found && isEntry) entries.push({ row: block.line, groups: [], ...found });
      continue;
    }
    above = above.filter(({ depth }) => depth < block.depth);
    const parent = above.findLast(({ entry }) => entry)?.entry;
    if (parent && !found?.links.length) {
      addDetail(parent.cells, parent.links, block);
      continue;
    }
    const groups = above.flatMap(({ label }) => label ?? []);
    const entry = found && { row: block.line, groups, ...found };
    if (entry) entries.push(entry);
    above.push({ depth: block.depth, entry, ...(block.anchors.length === 0 && !found && { label: block.text }) });
  }
  // Among linked bullets, one without a link is an entry that lacks it. On their own such bullets are prose.
  const linked = entries.filter(({ links }) => links.length > 0);
  return linked.length >= entries.length / 2 ? entries : linked;
}

/** Takes in a line that belongs to an entry: its links, a "Pricing: free", or the description if it has none yet. */
function addDetail(cells: Map<string, Cell>, links: Link[], line: Line): void {
  links.push(...line.anchors.filter(isSignpost).map(toLink));
  const [, label = '', value = ''] = /^([^:：]{2,30})[:：]\s*(.+)/.exec(line.text) ?? [];
  const field = recognise(label).find(({ isFallback }) => !isFallback)?.field;
  const text = field === 'description' ? value : prose(line);
  if (field && field !== 'description') {
    if (field !== 'run_url' && field !== 'name') cells.set(withoutDecoration(label), { text: value });
  } else if (!cells.get('Description')?.text && hasWords(text) && !isLinkLabel(text))
    cells.set('Description', { text });
}

/** The rows of a section's tables, and how many tables were left out for having no links. */
export function tableEntries(
  blocks: readonly Block[],
  needsLinks: boolean,
): { entries: ListedEntry[]; skipped: number } {
  const tables: { names: string[]; entries: ListedEntry[] }[] = [];
  for (const block of blocks) {
    if (block.type !== 'row') continue;
    if (block.isHeader || tables.length === 0) {
      const header = block.cells.map(({ text }) => ({ text: block.isHeader ? text : '' }));
      tables.push({ names: columnNames(header), entries: [] });
    }
    const table = tables.at(-1);
    if (!table || block.isHeader || !block.cells.some(({ text, anchors }) => text || anchors.length > 0)) continue;
    const cells = new Map(table.names.map((name, index): [string, Cell] => [name, toCell(block.cells[index])]));
    const links = block.cells.flatMap(({ anchors }) => anchors);
    table.entries.push({ row: block.line, cells, links, groups: [] });
  }
  const isList = ({ entries }: (typeof tables)[number]): boolean =>
    !needsLinks || entries.filter(({ links }) => links.length > 0).length >= entries.length / 3;
  return {
    entries: tables.filter(isList).flatMap(({ entries }) => entries),
    skipped: tables.filter((one) => !isList(one)).length,
  };
}

function toCell(line: Line | undefined): Cell {
  if (!line || line.anchors.length === 0)
    return { text: line?.isInternal && isLinkLabel(line.text) ? '' : (line?.text ?? '') };
  // A badge beside a name counts stars; it is the link only where there is no other.
  const worded = line.anchors.filter(({ text }) => text);
  return { text: prose(line), links: (worded.length > 0 ? worded : line.anchors).map(toLink) };
}

export interface HeadingEntry extends SourceRow {
  links: Link[];
  /** Its heading is a link, or it has one marked as its site or repository. */
  isSignposted: boolean;
}

/** A section read as one entry that its heading names. */
export function headingEntry({ heading, blocks }: Section): HeadingEntry | undefined {
  if (!heading) return undefined;
  const title = heading.anchors.find((one) => one.text && !isSignpost(one) && !hasWords(one.before.replace(/\d/g, '')));
  const [name = '', ...tagline] = prose(heading)
    .replace(/^\d+[.)]\s+/, '')
    .split(/\s[-–—|]\s/);
  const links: Link[] = title ? [{ url: title.url, label: '' }] : heading.anchors.map(toLink);
  const cells = entryCells(title?.text ?? name, links, '');
  const texts: string[] = [];
  const mentioned: Link[] = [];
  let detail = '';
  // A few words on a line of their own name the category, where a proper description follows them.
  const paragraphs = blocks.filter((block) => block.type === 'paragraph');
  const category = paragraphs
    .slice(
      0,
      Math.max(
        paragraphs.findIndex(({ text }) => text.length > 80),
        1,
      ),
    )
    .find(isCategoryLine);

  for (const block of blocks) {
    if (block.type === 'heading') detail = titleOf(block);
    if (block.type === 'heading' || block.type === 'row') continue;
    const field = recognise(detail)[0]?.field;
    const named = block.anchors.filter((one) => !isSignpost(one) && folded(one.text).includes(folded(name)));
    links.push(...named.map(({ url }) => ({ url, label: '' })));
    mentioned.push(...block.anchors.map(toLink));

    if (field && field !== 'description' && field !== 'run_url') {
      cells.set(detail, { text: [cells.get(detail)?.text, block.text].filter(Boolean).join(', ') });
    } else if (block === category) {
      cells.set('Category', {
        text: block.text
          .split(/\s*[|,]\s*/)
          .map((tag) => tag.replace(/^[^\p{L}\p{N}.]+/u, ''))
          .join(', '),
      });
    } else {
      const own = new Map<string, Cell>();
      addDetail(own, links, block);
      const text = own.get('Description')?.text;
      if (text && field !== 'run_url' && !isLinksOnly(block) && !/^\P{L}*stars?\b/iu.test(text)) texts.push(text);
      for (const [label, cell] of own) if (label !== 'Description') cells.set(label, cell);
    }
  }
  const description = texts.find((text) => text.length >= 30) ?? texts[0] ?? tagline.join(' - ');
  cells.set('Description', { text: description });
  const isSignposted = links.length > 0;
  if (!isSignposted) links.push(...mentioned.slice(0, 1));
  return { row: heading.line, cells, links, isSignposted };
}

const isLinksOnly = ({ text, anchors }: Line): boolean =>
  !hasWords(anchors.reduce((rest, anchor) => rest.replace(anchor.text, ''), text));

/** "🧠 Long-term memory", or two or three capitalised words. A tagline is longer, or a sentence. */
function isCategoryLine({ text, anchors }: Line): boolean {
  if (anchors.length > 0 || /[.:!]|\d{2}|\bstars?\b/.test(text)) return false;
  const hasSymbol = /^[\p{So}\p{Sc}]/u.test(text);
  const fits = hasSymbol ? /^\S+( \S+){1,6}$/ : /^\p{Lu}\S*( \p{Lu}\S*){0,2}$/u;
  return text
    .split(/[|,]/)
    .every((part) => part.length < 60 && (fits.test(part.trim()) || (hasSymbol && !part.trim().includes(' '))));
}
