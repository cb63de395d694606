import { namesOfPage, type PageName } from '~/features/research/drafting/page-name';
import { type ExtractedPage, extractPage } from '~/platform/html/extract-page';
import { foldText } from '~/shared/lib/text';
import { foldedWordsOf } from './words';

/** A page in the forms that the checks ask for. */
export interface Reading {
  page: ExtractedPage;
  html: string;
  /** What it calls itself, the likeliest first. */
  names: PageName[];
  /** The title and the leading headings, folded: what the page says that it is. */
  headlines: string[];
  /** The title, the description and each visible block, folded. */
  text: string;
  /** How many words a reader sees, outside navigation and footer. */
  length: number;
}

const MAX_LINES = 600;
const MAX_LINE_LENGTH = 1500;
const PLACEHOLDER = /^(loading|please wait|redirecting|skip to)|(enable|requires?|without|turn on) javascript/;

export const fold = (text: string): string => foldText(text.slice(0, MAX_LINE_LENGTH)).replace(/[’‘]/g, "'");

export function readingOfHtml(html: string, url: string, page = extractPage(html, url)): Reading {
  const blocks = page.blocks.slice(0, MAX_LINES);
  const content = blocks.filter((block) => block.region !== 'margin');
  const top = content.filter((block) => block.level === 1).slice(0, 3);
  const leading = top.length > 0 ? top : [content.find((block) => block.level > 0) ?? content[0]];
  const lines = [page.title, page.siteName, page.description, ...blocks.map((block) => block.text)];
  const seen = page.mainText.split('\n', MAX_LINES).map(fold);
  return {
    page,
    html,
    names: namesOfPage(page),
    headlines: [page.title, ...leading.map((block) => block?.text.slice(0, 200) ?? '')].filter(Boolean).map(fold),
    text: lines.filter(Boolean).map(fold).join('\n'),
    length: foldedWordsOf(seen.filter((line) => line.length > 200 || !PLACEHOLDER.test(line)).join(' ')).length,
  };
}

export const DOMAIN = /(?<![\p{L}\p{N}@.-])(?:[a-z0-9-]{1,63}\.){1,4}[a-z]{2,12}(?![a-z0-9-])/giu;

/** A domain spells a product's name whoever holds it. */
export const withoutDomains = (text: string): string => text.replace(DOMAIN, ' ');
