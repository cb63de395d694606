import type { Cell, Link } from '~/shared/domain/operations/import';
import { recogniseHeader } from '../columns/recognise-header';
import type { SourceRow } from './list';
import type { Line, MarkdownBlock } from './markdown-blocks';
import {
  addDetail,
  entryCells,
  hasWords,
  isSignpost,
  labelledValue,
  lettersAndDigits,
  textWithoutTrailingLinks,
  toLink,
} from './markdown-lines';
import { type MarkdownSection, titleOf } from './markdown-sections';
import { isFactRow } from './markdown-tables';

export interface HeadingEntry extends SourceRow {
  links: Link[];
  /** Its heading is a link, or it has one marked as its site or repository. */
  isSignposted: boolean;
}

/** A section read as one entry that its heading names. */
export function headingEntry({ heading, blocks, tagline: subheading }: MarkdownSection): HeadingEntry | undefined {
  if (!heading) return undefined;
  const title = heading.anchors.find((one) => hasWords(one.text) && !hasWords(one.before.replace(/\d/g, '')));
  const [name = '', ...tagline] = textWithoutTrailingLinks(heading)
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

  for (const source of blocks) {
    const block = withRowAsLine(source);
    if (block.type === 'heading') detail = titleOf(block);
    if (block.type === 'heading' || block.type === 'row' || block.isInternal) continue;
    const field = recogniseHeader(detail)[0]?.field;
    const named = block.anchors.filter(
      (one) => !isSignpost(one) && lettersAndDigits(one.text).includes(lettersAndDigits(name)),
    );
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
      const isUnknownFact = source.type === 'row' && !labelledValue(block);
      const text = isUnknownFact ? '' : own.get('Description')?.text;
      if (text && field !== 'run_url' && !isLinksOnly(block) && !/^\P{L}*stars?\b/iu.test(text)) texts.push(text);
      for (const [label, cell] of own) if (label !== 'Description') cells.set(label, cell);
    }
  }
  const description = texts.find((text) => text.length >= 30) ?? texts[0] ?? subheading ?? tagline.join(' - ');
  cells.set('Description', { text: description });
  const isSignposted = links.length > 0;
  if (!isSignposted) links.push(...mentioned.slice(0, 1));
  return { row: heading.line, cells, links, isSignposted };
}

/** "| Website | https://… |" as "Website: https://…". */
function withRowAsLine(block: MarkdownBlock): MarkdownBlock {
  const [label, value] = block.type === 'row' && isFactRow(block.cells) ? block.cells : [];
  if (!label || !value) return block;
  const anchors = value.anchors.map((one) => ({ ...one, before: `${label.text}: ${one.before}`.trim() }));
  return { ...value, type: 'item', depth: 1, line: block.line, text: `${label.text}: ${value.text}`, anchors };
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
