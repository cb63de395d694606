import type { Directory } from './directory';
import { isOrdinaryWord, mentionsOfUnlisted } from './mentions';
import { slotsNamedLoosely } from './text/names';
import { wishIn } from './wish';

/** The listings that a query wants something like, and what else it wishes for. */
export interface Intent {
  slots: number[];
  rest: string;
}

/** A listing's name among some words, and the others. */
interface Named extends Intent {
  /** Listings mostly use it as a word, as they do "writing" and "make", so it may not be meant as a name. */
  isOrdinary: boolean;
}

const LONGEST_NAME = 4;
/** Each costs a search of its own. */
const MAX_PRODUCTS = 8;
/** Also with its commonest typo, and in the languages of the glossary. */
const ALTERNATIVE = String.raw`alternat(?:iv|if|v)\w*`;
/** Unlike "alternative", these often follow an ordinary word: "background replacement", "human-like". */
const RIVAL = '(?:competitors?|replacements?|substitutes?)';
const OPENING = '(?:(?:an?|the|any|best|good) )*';
const THING = String.raw`(?:something|anything|ai|software|\w*(?:tool|app|agent|site|product|service|platform|assistant|bot|engine|[eo]r)s?)`;
const ENDING = String.raw`(?:,? (?:but|only)\b|,|(?= (?:for|with|without|that) )|\??$)`;
/** What people add to a name that lacks it. */
const NAME_ENDING = / (?:ai|app|tool|pro)$/;

/**
 * Each gives the words `before` and `after` its marker, and says which of them touch it with the name. The first that
 * has a name wins, so that "X alternative for Y" is about X.
 */
const WORDINGS = [
  { marker: `(?:${ALTERNATIVE} (?:to|a|zu)|similar to|instead of)`, name: 'after', takesOrdinary: true },
  { marker: `${RIVAL} to`, name: 'after', takesOrdinary: true },
  { marker: ALTERNATIVE, name: 'before', takesOrdinary: true },
  { marker: `(?:${RIVAL}|(?<=-)like)`, name: 'before', takesOrdinary: false },
  { marker: `(?:${ALTERNATIVE}|${RIVAL}) (?:for|of)`, name: 'after', takesOrdinary: true },
  { marker: '(?:better|cheaper|simpler|easier|faster) than', name: 'after', takesOrdinary: false },
].map(({ marker, ...wording }) => ({ ...wording, pattern: new RegExp(String.raw`^(.*?)[ -]?\b${marker}\b ?(.*)$`) }));

/** "Like" has other senses, so it counts only at the start or after a kind of product, and must govern the name alone. */
const LIKE = new RegExp(`^(?:(?<before>.*?${THING}) )?like (?!an? )(?<name>.+?)${ENDING}(?<after>.*)$`);
const VERSUS = / (?:vs\.?|versus) /;

/** Reads "X alternative", "like X but…" and "X vs Y" in a normalised query. Undefined unless X is a listing. */
export function readIntent(directory: Directory, phrase: string): Intent | undefined {
  if (VERSUS.test(phrase)) return readVersus(directory, phrase);

  const { before = '', name = '', after = '' } = LIKE.exec(phrase)?.groups ?? {};
  const liked = slotsCalled(directory, name);
  if (liked.length > 0) return intentOf(liked, before, after);

  for (const { pattern, name: side, takesOrdinary } of WORDINGS) {
    const [found, opening = '', closing = ''] = pattern.exec(phrase) ?? [];
    if (!found) continue;
    const named = side === 'after' ? nameAt(directory, closing, 'start') : namesEnding(directory, opening);
    if (!named || (named.isOrdinary && !takesOrdinary)) continue;
    return side === 'after' ? intentOf(named.slots, opening, named.rest) : intentOf(named.slots, named.rest, closing);
  }
  return undefined;
}

/** Each side must be a product, and one at least must be listed. */
function readVersus(directory: Directory, phrase: string): Intent | undefined {
  const sides = phrase.split(VERSUS);
  const named = sides.map((words, place) => nameAt(directory, words, place === 0 ? 'end' : 'start'));
  if (sides.some((words, place) => !named[place] && mentionsOfUnlisted(directory, words).length === 0))
    return undefined;
  const slots = named.flatMap((name) => name?.slots ?? []);
  return slots.length > 0 ? intentOf(slots, ...named.map((name) => name?.rest ?? '')) : undefined;
}

/** Where no listing vouches for the name, only the plainest wordings count: "Etsy competitors" may be other shops on it. */
const PLAIN_WORDINGS = [
  LIKE,
  new RegExp(`^${OPENING}(?:${THING} )?(?:${ALTERNATIVE}|similar) to (?<name>.+?)${ENDING}(?<after>.*)$`),
  new RegExp(`^${OPENING}(?<name>.+?) ${ALTERNATIVE}${ENDING}(?<after>.*)$`),
];

/** The words that such a query would have as a product's name, for one that `readIntent` found no listing in. */
export function readUnlistedName(phrase: string): { name: string; rest: string } | undefined {
  const { before = '', name, after = '' } = PLAIN_WORDINGS.map((each) => each.exec(phrase)).find(Boolean)?.groups ?? {};
  return name ? { name: name.replace(NAME_ENDING, ''), rest: wishIn(before, after) } : undefined;
}

const intentOf = (slots: number[], ...parts: string[]): Intent => ({
  slots: [...new Set(slots)].slice(0, MAX_PRODUCTS),
  rest: wishIn(...parts),
});

function slotsCalled({ text }: Directory, name: string): number[] {
  const slots = slotsNamedLoosely(text, name);
  return slots.length > 0 || !NAME_ENDING.test(name) ? slots : slotsNamedLoosely(text, name.replace(NAME_ENDING, ''));
}

/** The name that ends some words, or both in "X and Y". An ordinary word counts only alone: "GitHub Copilot" is no "Copilot". */
function namesEnding(directory: Directory, words: string): Named | undefined {
  const last = nameAt(directory, words, 'end');
  const [, earlier] = /^(.+?)(?:,| and| or)$/.exec(last?.rest ?? '') ?? [];
  const first = earlier ? namesEnding(directory, earlier) : undefined;
  if (first && last) return last.isOrdinary ? first : { ...first, slots: [...first.slots, ...last.slots] };
  return last?.isOrdinary && wishIn(last.rest) ? undefined : last;
}

/** The longest name at one end of some words. */
function nameAt(directory: Directory, text: string, end: 'start' | 'end'): Named | undefined {
  const words = text.split(' ');
  for (let length = Math.min(LONGEST_NAME, words.length); length > 0; length--) {
    const from = end === 'start' ? 0 : words.length - length;
    const name = words.slice(from, from + length).join(' ');
    const slots = slotsCalled(directory, name);
    if (slots.length === 0) continue;
    return { slots, rest: words.toSpliced(from, length).join(' '), isOrdinary: isOrdinaryWord(directory, name) };
  }
  return undefined;
}
