import { singleLine, truncate } from '~/shared/lib/text';

const PRICING = /\b(pric(es?|ed|ing)|plans?|free|freemium|premium|trials?|lifetime)\b|\$\s?\d/i;

/** A full stop ends a sentence only before a space and a capital, so "$9.99", "Node.js" and "e.g. this" stay whole. */
const sentencesOf = (text: string): string[] =>
  text
    .split(/(?<=[.!?]["”')]?)\s+(?=[^\p{Ll}\s])|(?<=[。！？])|\n+/u)
    .map((sentence) => sentence.trim())
    .filter(Boolean);

/** The writer's own paragraphs; or, where a long text has none, its sentences in two or three groups. */
export function paragraphsOf(description: string): string[] {
  const written = description.split(/\n\s*\n/).filter((paragraph) => paragraph.trim());
  if (written.length !== 1 || description.includes('\n')) return written;
  const sentences = sentencesOf(description);
  const size = Math.max(2, Math.ceil(sentences.length / 3));
  return Array.from({ length: Math.ceil(sentences.length / size) }, (_, index) =>
    sentences.slice(index * size, (index + 1) * size).join(' '),
  );
}

export const pricingSentences = (description: string): string[] =>
  sentencesOf(description).filter((sentence) => PRICING.test(sentence));

/** Whether a description may be more than one run of plain sentences. */
export const hasMarkdown = (description: string): boolean => /[\n*`]|\]\(/.test(description);

/** A description as one line of words, for a card, a feed or a search engine. */
export function withoutMarkdown(description: string): string {
  if (!hasMarkdown(description)) return description;
  return description
    .replace(/^ {0,3}(?:#{1,6} |[-*+>] |```.*)/gm, '')
    .replace(/!?\[([^[\]]*)\]\([^()\s]*\)/g, '$1')
    .replace(/(\*{1,3}|`)(?=[^\s*`])([^*`\n]*[^\s*`])\1/g, '$2')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The start of a description, as one plain line of at most `length` characters. */
export const shortDescription = (description: string, length: number): string =>
  truncate(singleLine(withoutMarkdown(description)), length);
