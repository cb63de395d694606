import { slotsNamedLoosely } from './text/names';
import { STOP_WORDS } from './text/stop-words';
import type { TextIndex } from './text/text-index';
import { wordsOf } from './text/words';

/** The listings that a query wants something like, and what else it says. */
export interface Intent {
  slots: number[];
  rest: string;
}

const LONGEST_NAME = 4;
/** Each costs a search of its own. */
const MAX_PRODUCTS = 8;
const RIVAL = '(?:alternatives?|competitors?|replacements?|substitutes?)';
const THING = '(?:(?:an?|the|any|best) )?(?:something|anything|(?:ai )?(?:tool|app|agent|site|product|service)s?)';
const OPENING = '(?:(?:an?|the|any|best|good) )*';
const ENDING = String.raw`(?:,? (?:but|only)\b|,|(?= (?:for|with|without|that) )|\??$)(.*)$`;

/** Each gives the words before and after its marker. The name ends the first, or starts the second. */
const NAME_BEFORE = new RegExp(String.raw`^(.+?) ${RIVAL}\b(.*)$`);
const NAME_AFTER = new RegExp(String.raw`^(.*?)\b(?:${RIVAL} (?:to|for|of)|similar to|instead of) (.+)$`);
/** "Like" has other senses, so it counts only at the start, and where the name is all that it governs. */
const LIKE = new RegExp(`^(?:${THING} )?like (.+?)${ENDING}`);
const VERSUS = / (?:vs\.?|versus) /;

/** What is left of "the best alternative to X, but" says nothing. */
const FILLER = new RegExp(String.raw`^[\s,?]*(?:(?:an?|the|but|only)\b[\s,?]*)*(?:${THING}\s*)?$`);

/** Every product claims these, so as a wish they would only find the listings that happen to use the word. */
const PRAISE =
  /\b(?:(?:much|way|far|a lot|more|most) )*(?:better|best|good|great|top|nicer|cheap(?:er|est)?|affordable|less expensive|simpler?|eas(?:y|ier)(?: to use)?|fast(?:er)?|quicker|powerful|reliable|accurate|20\d\d)\b/g;

/** Reads "X alternative", "like X but…" and "X vs Y" in a normalised query. Undefined unless X is a listing. */
export function readIntent(index: TextIndex, phrase: string): Intent | undefined {
  const rivals = phrase.split(VERSUS);
  if (rivals.length > 1) {
    const named = rivals.map((words) => nameAt(index, words, 'start'));
    const slots = named.flatMap((name) => name?.slots ?? []);
    return named.includes(undefined) ? undefined : intentOf(slots, ...named.map((name) => name?.rest ?? ''));
  }

  const [, liked, differences = ''] = LIKE.exec(phrase) ?? [];
  const slots = liked ? slotsNamedLoosely(index, liked) : [];
  if (slots.length > 0) return intentOf(slots, differences);

  const [, opening = '', following] = NAME_AFTER.exec(phrase) ?? [];
  const after = following && nameAt(index, following, 'start');
  if (after) return intentOf(after.slots, opening, after.rest);

  const [, preceding, closing = ''] = NAME_BEFORE.exec(phrase) ?? [];
  const before = preceding && nameAt(index, preceding, 'end');
  return before ? intentOf(before.slots, before.rest, closing) : undefined;
}

/** Where no listing vouches for the name, only the plainest wordings count: "Etsy competitors" may be other shops on it. */
const PLAIN_WORDINGS = [
  LIKE,
  new RegExp(`^${OPENING}(?:${THING} )?(?:alternatives?|similar) to (.+?)${ENDING}`),
  new RegExp(`^${OPENING}(.+?) alternatives?${ENDING}`),
];

/** The words that such a query would have as a product's name, for one that `readIntent` found no listing in. */
export function readUnlistedName(phrase: string): { name: string; rest: string } | undefined {
  const [, name, rest = ''] = PLAIN_WORDINGS.map((wording) => wording.exec(phrase)).find(Boolean) ?? [];
  return name ? { name, rest: withoutFiller([rest]) } : undefined;
}

const intentOf = (slots: number[], ...parts: string[]): Intent => ({
  slots: [...new Set(slots)].slice(0, MAX_PRODUCTS),
  rest: withoutFiller(parts),
});

const withoutFiller = (parts: string[]): string =>
  parts
    .map((part) => part.replace(PRAISE, ''))
    .filter((part) => !FILLER.test(part) && !wordsOf(part).every((word) => STOP_WORDS.has(word)))
    .join(' ')
    .trim();

/** The longest name at one end of some words. */
function nameAt(index: TextIndex, text: string, end: 'start' | 'end'): Intent | undefined {
  const words = text.split(' ');
  for (let length = Math.min(LONGEST_NAME, words.length); length > 0; length--) {
    const from = end === 'start' ? 0 : words.length - length;
    const slots = slotsNamedLoosely(index, words.slice(from, from + length).join(' '));
    if (slots.length > 0) return { slots, rest: words.toSpliced(from, length).join(' ') };
  }
  return undefined;
}
