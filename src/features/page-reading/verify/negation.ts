import type { Clause } from './clauses';
import { anyOf, everywhere, spansOf, words } from './patterns';

/** `unclear` is a negation that may or may not reach the mention. It supports neither answer. */
export type Polarity = 'yes' | 'no' | 'unclear';

const NEGATOR = new RegExp(
  String.raw`\b${anyOf(`not, no, never, none, nothing, neither, nor, cannot, without, zero, non, except, excluding, lacks?,
    lacking, other than, all but, anything but, everything but, far from, hardly, stopped, dropped, discontinued, removed,
    retired, ended, killed, refuses?, unable, impossible, unsupported, unavailable, prohibit\\w*, forbid\\w*`)}\b|n't\b|[✗✘✕❌🚫]`,
  'iu',
);
/** The rules are for English. Elsewhere a negation is noticed but not understood. */
const FOREIGN_NEGATOR =
  /\b(?:nicht|kein\w*|nie|pas|jamais|aucun\w*|não|nunca|ningún|niet|geen|inte|ikke)\b|(?:^|\s)(?:не|нет)\s|[不非无無没未]|ない|ません|않/i;

/** Negative words that deny nothing about the product's facts. */
const HARMLESS =
  words(String.raw`not (?:only|just), no[- ]code, no matter, non-?(?:profit|technical|commercial)s?, ^no(?=,),
  (?:no|without|zero|(?:don't|do not|never) (?:even )?need) (?:an? |any )?${anyOf(`(?:credit )?cards?, costs?, charges?, limits?,
    set-?up, config\\w*, sign-?ups?, accounts?, (?:vendor )?lock-in, strings, catch, (?:hidden )?fees, commitment, ads`)}(?! (?:or|nor)\b)`);

/** Only these may stand between a negation and what it denies: "does not currently offer a free plan". */
const BRIDGE =
  words(String.raw`an?, the, any, be, been, being, is, are, it, we, us, do, does, there, currently, yet, ever, even, actually,
  truly, longer, offer\w*, ha(?:ve|s), provid\w+, support\w*, includ\w+, allow, available, possible, way, option, plans?, to, on,
  for, as, in, with, of, under, runs?, works?, uses?, releas\w+, licen[cs]ed, comes?, such, thing, permanent, our, its, you, can`);

const CONTINUES = String.raw`(?:[\w.-]+,? ){0,5}?`;
const DENIED_AFTER = new RegExp(
  String.raw`^[\s,]*${CONTINUES}(?:(?:is|are|was|were|has|have)(?:n't| not| no longer| never)|not|no longer) (?:\w+ )?${anyOf(
    'available, supported, offered, possible, an option, provided, allowed, permitted, something we, exists?',
  )}|^[\s,]*${CONTINUES}${anyOf(String.raw`unavailable, unsupported, discontinued, impossible, deprecated, does(?:n't| not) exist,
    (?:is|are|was|were|been|has|have) (?:now )?(?:removed|retired|ended|dropped|gone|over|closed|prohibited|forbidden)`)}\b`,
  'i',
);
const DOUBTED_AFTER = /^\s*(?:[\w-]+ ){0,2}(?:is|are|was|were)(?:n't| not| no| never)\b/i;

/** Whether the clause denies what is mentioned in it. `reaches` says whether a negation carries over the words between. */
export function polarityOf({ earlier, before, after, later }: Clause, reaches = isBridge): Polarity {
  if (FOREIGN_NEGATOR.test(`${before} ${after}`) || /(?:\bnot|n't|\bnever)\W*$/i.test(earlier)) return 'unclear';
  const text = before.replace(everywhere(HARMLESS), ' ');
  const negators = spansOf(NEGATOR, text).filter(({ start, end }, index, all) => {
    const rest = text.slice(end);
    // "No servers, open source" is a list of two things; "no Windows, Linux or Android app" denies all three.
    if (/^(no|without|zero|non)$/i.test(text.slice(start, end)) && /[,:]/.test(rest))
      return /\bn?or\b/i.test(rest + after);
    const following = all[index + 1];
    return (
      !following ||
      !/(?:,|\bor|\band)\s*(?:\w+ )?\w*$|\bnor$/i.test(
        text.slice(end, following.start) + (/^nor/i.test(text.slice(following.start)) ? ' nor' : ''),
      )
    );
  });

  const [negator, second] = negators;
  const deniedAfter = DENIED_AFTER.test(after);
  if (second || (negator && deniedAfter)) return 'unclear';
  if (negator) return reaches(text.slice(negator.end).replace(/^.*\bn?or\b/i, '')) ? 'no' : 'unclear';
  if (deniedAfter) return 'no';
  return DOUBTED_AFTER.test(after) || /^\W*(?:but |and )?(?:it |we )?(?:is |do |does )?(?:not|n't)\W*$/i.test(later)
    ? 'unclear'
    : 'yes';
}

const isBridge = (between: string): boolean => !/\w/.test(between.replace(everywhere(BRIDGE), ''));

export const hasNegation = (text: string): boolean => NEGATOR.test(text.replace(everywhere(HARMLESS), ' '));
