import type { Evidence } from './evidence';
import { anyOf, beginsWith, everywhere } from './patterns';

/** What a product calls itself. */
export const PRODUCT_NOUN = anyOf`agents?, assistant, co-?pilot, ai \w+(?:er|or|ist|ant), bot, app, tool, platform,
  product, service, software, teammate, co-?worker, employee, engineer, researcher, analyst, sdr, receptionist`;

const THIS_PROJECT = /\bthis (?:library|package|framework|plug-?in|extension|module|server|program)\b/gi;
const PART_BREAK = /[,:;—–]|\b(?:and|but|so|then|while|because)\b/i;
const PRODUCT = new RegExp(
  anyOf`^\W*(?:meet )?(?:(?:an?|the|this|our|your|its|each|every|ai) (?:[\w-]+ ){0,3}?${PRODUCT_NOUN}|agents|the ai)\b(?!'),
    \bit(?:'s|'ll| (?:\w+ly |never |always |just |then )?(?:\w+s|can|cannot|will|\w+n't)\b),
    \b(?:let|lets|ask|watch|does|can|will|is) it\b`,
  'i',
);
const OTHER_SUBJECT = beginsWith`the, an?, your, our, their, its, each, every, all, most, many, some, we, you, they`;
/** A feature list leaves its subject out: "Resolves tickets overnight". */
const OPENING_VERB = beginsWith`(?:\w+ly |always |never |only )?${anyOf`runs, works, acts, operates, handles, resolves,
  completes, finishes, executes, plans, fixes, ships, writes, drafts, sends, books, closes, finds, answers, responds,
  suggests, proposes, asks, waits, pauses, stops, checks, connects, talks, exposes`}`;
const SELF_DESCRIPTION = new RegExp(
  anyOf`(?:^\W*|\b(?:is|it's) )(?:an?|the|your|our) (?:[\w-]+,? ){0,4}?${PRODUCT_NOUN}(?: that| which|(?= |$)),
    \bit(?: is|'s) (?:an?|the) (?:[\w-]+ ){0,3}[\w-]+(?: that|(?= for$))`,
  'i',
);

/** The text with the product's names turned into "it", so that one pattern reads every product's page. */
export const withPronoun = (text: string, { ownName }: Evidence): string =>
  text
    .replace(everywhere(ownName), 'it')
    .replace(THIS_PROJECT, 'it')
    .replace(/\bit's(?! (?:an?|the|\w+ly|\w+ed)\b|\s*$)/gi, 'its');

/** "A fast coding agent that" is "it" too. */
export const withoutSelfDescription = (text: string): string => text.replace(SELF_DESCRIPTION, ' it');

export const partsOf = (text: string): string[] => text.split(PART_BREAK);

/**
 * Whether the last subject in the opening words of a sentence is the product, or one of `others` that will do.
 * A part without a subject goes on from the one before: "It plans, tests and ships".
 */
export function isSaidOfProduct(opening: string, evidence: Evidence, others: readonly RegExp[] = []): boolean {
  const parts = partsOf(withPronoun(opening, evidence));
  for (const part of parts.toReversed()) {
    if ([PRODUCT, ...others].some((subject) => subject.test(part))) return true;
    if (OTHER_SUBJECT.test(part)) return false;
  }
  return parts.some((part) => OPENING_VERB.test(part));
}
