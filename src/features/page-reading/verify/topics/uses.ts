import { isSaidOfProduct, withoutSelfDescription, withPronoun } from '../actor';
import type { Clause } from '../clauses';
import { type Evidence, type Mention, textOf } from '../evidence';
import { belongsToAnother } from '../frame';
import { KNOWN, type ListedFact } from '../known-names';
import { afterList, beforeList } from '../name-list';
import { PLAN_WORD } from '../other-names';
import { anyOf, beginsWith, endsIn, spansOf, without, words } from '../patterns';
import { endsPhrase, hasOtherWords } from '../plain-words';
import { USE_WORDINGS, type UseWording } from './use-wordings';

/** A name in its sentence. For Android: "It runs in" (opening) "our iOS and" (list), "apps" (nouns), "too" (rest). */
interface Naming {
  mention: Mention;
  clause: Clause;
  fact: ListedFact;
  wording: UseWording;
  evidence: Evidence;
  opening: string;
  list: string;
  nouns: string;
  rest: string;
}

/**
 * Whether the sentence says that the product runs on, uses or speaks what is named. A page names many things that it
 * only monitors, imports or writes about, so the sentence must have one of the shapes that say so.
 */
export function isInUse(mention: Mention, clause: Clause, fact: ListedFact, evidence: Evidence): boolean {
  if (!isOfKind(mention, fact, evidence) || isPartOfLongerName(clause.after, fact)) return false;
  const wording = USE_WORDINGS[fact];
  const left = withPronoun(clause.earlier + clause.before, evidence);
  const opening = beforeList(left);
  const list = left.slice(opening.length);
  const naming = { mention, clause, fact, wording, evidence, opening, list, ...splitSequel(clause.after, wording) };
  return [followsVerbOfUse, isMeans, isOwnPart, standsAlone].some((hasShape) => hasShape(naming));
}

/** Words that may stand around a verb of use without changing who does what. */
const AROUND_A_VERB = words`on, in, inside, within, for, from, with, across, between, among, around, of, by, into, top,
  out, today, right, where, wherever, which, what, that, under the hood, first-class, native, built-in, own, desktop,
  mobile, new, up, default, one, open, public, industry, ${PLAN_WORD}, members, subscription, accounts?, models?,
  answers, requests, questions, tasks, chats?, inference, reasoning, search, (?:\w+ )?(?:mode|feature|engine|pipeline)`;
/** What people use, the product need not. */
const PEOPLE = words`(?:teams?|developers?|customers?|users?|companies)(?! can| get| ha(?:ve|s) access| plans?),
  ^support(?= is)`;
const WHO_MAY = /^\W*(?:[\w-]+ ){0,2}(?:users|customers|subscribers|members|teams|admins)(?= can\b| get\b)/i;
const EARLIER_CLAIMS = /^.*(?:[,;:—–|]|\b(?:and|but|so|or)\b)(?=.*\w)/i;

/** The words that lead up to the name, where all are known ones and their subject is the product. */
function plainLead({ mention, clause, fact, wording, evidence, opening }: Naming): string | undefined {
  const lead = withoutSelfDescription(opening).replace(EARLIER_CLAIMS, '').replace(WHO_MAY, 'you');
  const allowed = words`${wording.verb.source}, ${AROUND_A_VERB.source}`;
  const isPlain = !PEOPLE.test(lead) && !hasOtherWords(without(wording.verb, lead), AROUND_A_VERB, evidence);
  return isPlain && !belongsToAnother(mention, clause, allowed, evidence, KNOWN[fact]) ? lead : undefined;
}

/** "It adds Android support to your app". */
const GOES_TO_THE_READERS = beginsWith`to your`;

/** "It runs on macOS and Linux". */
function followsVerbOfUse(naming: Naming): boolean {
  const { fact, wording, nouns, rest } = naming;
  const lead = plainLead(naming);
  if (lead === undefined || !wording.verb.test(lead) || !endsPhrase(rest) || GOES_TO_THE_READERS.test(rest))
    return false;
  // "A tester for iOS apps" works on the reader's apps, and "available in Claude" uses no model.
  return fact === 'platforms' ? !(/\bfor$/.test(lead) && /^app/.test(nouns)) : !/\bavailable (?:in|on)$/i.test(lead);
}

const FRONTED = /^\W*(?:with|using|via|through|thanks to)$/i;
const PASSIVE = /^(?!our |this )(?:[\w-]+ ){1,3}(?:is|are) (?:\w+ly )?\w+(?:ed|en)\b/i;
const CAPABLE = endsIn`(?:access|extens|interoper|reach|call|control+|avail)[ai]ble \w+`;
const INVITATION = beginsWith`connect, bring, stream, add, extend, plug, give, expose, call, run, generate, transcribe,
  chat, access, integrate, trigger, control, drive, reach, use, get, ask, build, create, automate, share, link, hook,
  equip, let, talk, send, power, (?:[\w+]+ ){0,3}(?:integrations|tools)`;
/** In "essays written with" and "it competes with", the name is no means of the product's. */
const NO_MEANS = /(?:\w(?:ed|ten)|made|built) (?:with|using|by)$|\bit (?:\w+|is .*) with$|\bwho\b|\bfrom \w+ing\b/i;
const ONLOOKING = words`follow, find(?!.* in$), join, rate, review, benchmark`;
const YOU_CAN = words`you can`;

/** "It reads invoices using Claude", "Mention it in Slack", "With MCP, it can reach your tools". */
function isMeans({ clause, fact, wording, evidence, opening, rest }: Naming): boolean {
  if (!endsPhrase(rest) || ONLOOKING.test(opening)) return false;
  if (FRONTED.test(opening)) return isSaidOfProduct(clause.later, evidence, fact === 'protocols' ? [YOU_CAN] : []);
  if (wording.link.test(opening)) return !opening.startsWith('it ');
  if (!wording.means.test(opening)) return false;
  return (
    PASSIVE.test(opening) ||
    CAPABLE.test(opening) ||
    (!NO_MEANS.test(opening) && (isSaidOfProduct(opening, evidence) || INVITATION.test(opening)))
  );
}

const IS_SUBJECT = /^\W*(?:(?:the|our) ?)?(?:it)?$/i;
const STATE = beginsWith`is, are, was, has, ends, remains`;
const RELEASED = beginsWith`(?:is|are) (?:\w+ )?(?:available|supported|included|out|here|live|free|ready),
  has (?:arrived|landed|launched)`;
const VERB = beginsWith`\w+s, can`;

const hasNoun = ({ wording, nouns, clause }: Naming): boolean =>
  wording.noun.test(`${nouns} ${/\w+/.exec(clause.after)}`);

/** "Our Chrome extension", "the Quill MCP server", or "The Android app" at the start of a sentence. */
function isOwnPart(naming: Naming): boolean {
  const { opening, list, nouns, rest } = naming;
  const isOurs = /\bour\b/i.test(list) || (opening ? /\bthe it$/i.test(opening) : /^the /i.test(list));
  if (!isOurs || !hasNoun(naming) || /^(?:of|from)\b/.test(rest)) return false;
  if (STATE.test(rest)) return RELEASED.test(rest);
  return endsPhrase(rest) || (IS_SUBJECT.test(opening) && (VERB.test(rest) || nouns.endsWith('s')));
}

const ON_OFFER = beginsWith`(?:(?:is|are|comes?) )?(?:(?:now|also|all|both|\w+ly) )?${anyOf`supported, available,
  included, built[- ]in, required, only(?= for now|\W*$), (?:the|by) default, under the hood`}`;

/** With no verb before the name, what follows it or stands above it must say so: "Linux is supported", "MCP client". */
function standsAlone(naming: Naming): boolean {
  const { opening, nouns, rest } = naming;
  const isPlain = plainLead(naming) !== undefined;
  if ((!isPlain && !opening.endsWith(':')) || /\b(?:for|in|on|from|with|by)$/i.test(opening)) return false;
  if (ON_OFFER.test(rest) || nouns.startsWith('power')) return true;
  const isFragment = endsPhrase(rest) && !STATE.test(rest) && !/^from \p{Lu}/u.test(rest);
  return isFragment && !GOES_TO_THE_READERS.test(rest) && (hasNoun(naming) || (isPlain && isListedAs(naming)));
}

function isListedAs({ mention: { sentence }, fact, wording: { kind, verb }, evidence }: Naming): boolean {
  const heading = withPronoun(sentence.block.under.at(-1) ?? 'it', evidence);
  if (heading === 'it') return spansOf(KNOWN[fact], sentence.text).length > 1;
  const isPlain = !hasOtherWords(without(verb, without(kind, heading)), AROUND_A_VERB, evidence);
  return isPlain && (kind.test(heading) || verb.test(heading));
}

/** Parts "desktop app today" into the nouns that belong to the name, and the rest. */
function splitSequel(after: string, { noun, variant }: UseWording): Pick<Naming, 'nouns' | 'rest'> {
  const sequel = afterList(after).replace(/^-/, '');
  const [nouns = ''] = beginsWith`(?: ?(?:${noun.source}|${variant.source}))+`.exec(sequel) ?? [];
  return { nouns, rest: sequel.slice(nouns.length).trim() };
}

/** Without their capitals these are ordinary words. */
const ORDINARY_WORD = /^(?:windows|rest|edge|teams|slack|opus|haiku|sonnet|whisper|sip|discord)$/;

function isOfKind(mention: Mention, fact: ListedFact, evidence: Evidence): boolean {
  const name = textOf(mention);
  const { text, block } = mention.sentence;
  if (ORDINARY_WORD.test(name) || evidence.ownName.exec(name)?.[0] === name) return false;
  if (KNOWN[fact].test(name)) return true;
  if (Object.values(KNOWN).some((known) => known.test(name)) || !/[\p{Lu}\d]/u.test(name)) return false;
  const { kind } = USE_WORDINGS[fact];
  if (kind.test(block.under.at(-1) ?? '')) return true;
  return (mention.start > 0 || /\d/.test(name)) && (kind.test(text) || KNOWN[fact].test(text));
}

/** "Linux Foundation" is no platform, and "Claude Code" no model. */
function isPartOfLongerName(after: string, fact: ListedFact): boolean {
  const next = /^ (\p{Lu}\p{Ll}+)(?![\w-])/u.exec(after)?.[1];
  const { noun, variant } = USE_WORDINGS[fact];
  return next !== undefined && ![KNOWN[fact], noun, variant].some((known) => known.test(next)) && !endsPhrase(next);
}
