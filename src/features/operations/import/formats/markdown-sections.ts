import { withoutDecoration } from '../values/names';
import type { MarkdownBlock } from './markdown-blocks';

export type Heading = Extract<MarkdownBlock, { type: 'heading' }>;

/** A heading and what stands under it, up to the next heading that is not one of its own details. */
export interface MarkdownSection {
  heading: Heading | undefined;
  /** The headings above it, outermost first. */
  parents: Heading[];
  blocks: MarkdownBlock[];
  hasSubsections: boolean;
  /** One of several parts of a very long section, which is therefore a list and no single entry. */
  isPart: boolean;
  /** One of those that any README has: contents, licence, how to contribute. */
  isAside: boolean;
  /** A second heading straight under the name. */
  tagline?: string;
}

const MAX_BLOCKS = 1000;

const DETAIL =
  /^(categor(y|ies)|tags|description|about|summary|overview|links?|website|(key )?features|pricing|price|licen[cs]e|pros|cons)$/i;
const NOT_THE_LIST =
  /^((table of )?contents?|toc|index|navigation( guide)?|how to contribute|contribut(e|ing|ions?|ors)( guid\w+)?|licen[cs]e|sponsors?|backers|acknowledge?ments?|credits|(special )?thanks|star(gazers)? (history|over time)|citation|contact( us| me)?|hire me|(show your|your) support|support (us|me|this \w+)|donat(e|ions?)|footnotes|faq|disclaimer|change ?log|code of conduct|(quick|getting) start(ed)?|installation|legend|follow (us|me)|目录|贡献|许可证?|致谢)$/i;

export const titleOf = ({ text }: Heading): string => withoutDecoration(text.slice(0, 300)).replace(/[:：]$/, '');

// A heading that is a link names a product, even one called "Legend" or "Index".
const isAside = (heading: Heading): boolean =>
  NOT_THE_LIST.test(titleOf(heading)) && !heading.anchors.some(({ text }) => text);

export async function* sectionsOf(
  blocks: AsyncIterable<MarkdownBlock>,
  taglineLevels: Set<number>,
): AsyncGenerator<MarkdownSection> {
  const empty = { hasSubsections: false, isPart: false };
  let section: MarkdownSection = { heading: undefined, parents: [], blocks: [], isAside: false, ...empty };
  let tableHeader: MarkdownBlock | undefined;

  for await (const block of blocks) {
    const own = section.heading;
    const isInside = block.type === 'heading' && !!own && block.level > own.level;
    if (isInside && taglineLevels.has(block.level) && section.tagline === undefined) {
      section.tagline = block.text;
      continue;
    }
    // Under a linked name, "Links" is a detail even where it slipped to the name's own level.
    const couldBeDetail =
      !!own &&
      own.level > 1 &&
      block.type === 'heading' &&
      block.anchors.length === 0 &&
      (isInside || (block.level === own.level && own.anchors.length > 0));
    if (block.type !== 'heading' || (couldBeDetail && DETAIL.test(titleOf(block)))) {
      if (block.type !== 'row' || block.isHeader) tableHeader = block.type === 'row' ? block : undefined;
      if (section.blocks.push(block) < MAX_BLOCKS) continue;
      section.isPart = true;
      yield section;
      section = { ...section, blocks: tableHeader ? [tableHeader] : [] };
      continue;
    }
    section.hasSubsections = isInside;
    yield section;
    // Only the text directly under a heading such as "Contents" is skipped, since lists often nest all their categories
    // under it.
    const above = [...section.parents, ...(own && !section.isAside ? [own] : [])];
    const parents = above.filter(({ level }) => level < block.level);
    section = { heading: block, parents, blocks: [], isAside: isAside(block), ...empty };
  }
  yield section;
}
