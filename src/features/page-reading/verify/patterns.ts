import type { Span } from '../quote';

/** The source of a pattern for any of these phrases, which are patterns themselves, separated by commas. */
export const anyOf = (phrases: string): string => `(?:${phrases.trim().split(/,\s+/).join('|')})`;

/** A pattern for any of these phrases, in whole words and any case. */
export const words = (phrases: string): RegExp => new RegExp(`(?<!\\w)${anyOf(phrases)}(?!\\w)`, 'i');

/** The same, as the last words of a text or as its first. */
export const endsIn = (phrases: string): RegExp => new RegExp(`(?<!\\w)${anyOf(phrases)}\\W*$`, 'i');
export const beginsWith = (phrases: string): RegExp => new RegExp(`^[\\s-]*${anyOf(phrases)}(?!\\w)`, 'i');

export const escapePattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

const globalCopies = new WeakMap<RegExp, RegExp>();

export function everywhere(pattern: RegExp): RegExp {
  const copy = globalCopies.get(pattern) ?? new RegExp(pattern, `${pattern.flags.replace('g', '')}g`);
  globalCopies.set(pattern, copy);
  return copy;
}

export function spansOf(pattern: RegExp, text: string): Span[] {
  return [...text.matchAll(everywhere(pattern))].map(({ index, 0: match }) => ({
    start: index,
    end: index + match.length,
  }));
}
