// The ways to mention a thing without having it are endless, so the rules list the words that they know to be harmless.
import type { Evidence } from './evidence';
import { anyOf, without, words } from './patterns';

/** Words that can lead up to a statement about the product without making it one about anything else. */
const PLAIN = words`(?:all|every \w+) of, it, its, i, my, we, us, you, your, our, this, there, the, an?, any, all,
  every\w*, anyone, both, and, or, nor, is, are, be, been, am, s, re, ll, ve, t, has, have, do, does, can, will,
  (?:is|are|do|does|ca|wo|has|have)n't, cannot, not, no, never, neither, longer, yet, ever, always, also, now, still,
  just, only, even, very, \w+ly, 100%, yes, sorry, as, to, by default, stays?, remains?, offers?, provides?, supports?,
  comes? with, available, lets, allows?, choose, options?, way, possible, product, project, agent, assistant, tool,
  app, software, platform, service, stack, (?:core |basic )?(?:features|version), teams?, developers?, customers?,
  users?, companies, individuals, everything, subscribers, whole, entire, full, itself, small, (?<=you )may`;
const PLAN_NAME = words`(?:(?!(?:is|are|the|an?|not|comes?|with)\b)[\w-]+ ){1,2}(?:plans?|tiers?|editions?|licen[cs]e|customers)`;

/** Verbs by which a product has something, or gives it to the reader. */
export const OFFERING = anyOf`gets?, gives? you, includes?, (?:comes?|ships?) with, we (?:ship|have), brings?,
  (?<!core |basic )features, add(?:s|ed)?, offers?, provides?, unlocks?, introducing, enjoy, pick, choose, select, grab,
  (?:set|spin) up, keep using, opt for, enables?, configure, (?<!an? )(?:switch|move|upgrade|downgrade)[sd]? to`;

/** Words that end a noun phrase. */
export const FUNCTION_WORD = anyOf`and, or, for, on, in, inside, to, with, via, through, over, by, as, at, from, so, if,
  when, where, which, that, under, out, without, since, behind, using, depending, is, are, was, has, can, does, \w+n't,
  too, today, now, only, forever, anywhere, everywhere, alike, later, newer, above, up, you, (?!friendly)\w+ly, built,
  required, right, all, mid`;
const PHRASE_ENDS = new RegExp(String.raw`^(?![\s-]*\w)|^\s*(?:${FUNCTION_WORD}|it|everything)\b`, 'i');

export const endsPhrase = (after: string): boolean => PHRASE_ENDS.test(after);

/** Whether the text has a word that is not the product's name, a plan's, a plain one or one of the `allowed`. */
export function hasOtherWords(text: string, allowed: RegExp, evidence: Evidence): boolean {
  return /\p{L}/u.test(
    [evidence.ownName, PLAN_NAME, allowed, PLAIN].reduce((rest, known) => without(known, rest), text),
  );
}
