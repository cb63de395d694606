// Each of these tags takes phrases separated by commas. A phrase is itself a regular expression.
type Tag<Result> = (phrases: TemplateStringsArray, ...parts: string[]) => Result;

/** The source of a pattern for any of the phrases. */
export const oneOf: Tag<string> = (...list) =>
  `(?:${String.raw(...list)
    .trim()
    .split(/,\s+/)
    .join('|')})`;

/** Any of the phrases, in whole words and any case. */
export const words: Tag<RegExp> = (...list) => new RegExp(`(?<!\\w)${oneOf(...list)}(?!\\w)`, 'i');

export const everywhere = (pattern: RegExp): RegExp => new RegExp(pattern, `${pattern.flags}g`);

export const escapePattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
