import type { Clause } from '../clauses';
import { type Evidence, type Mention, textOf } from '../evidence';
import { hasNegation } from '../negation';
import { anyOf, beginsWith, without, words } from '../patterns';
import { hasOtherWords } from '../plain-words';
import { isQuestion, type Stance } from '../stance';
import type { Topic } from '../statements';

const DATA = anyOf`data, code(?:base)?, content, prompts?, inputs?, outputs?, conversations?, chats?, messages?,
  files?, documents?, information, e-?mails?, recordings?, transcripts?, meetings?, calls?, uploads?, work, queries,
  interactions, notes, tickets, repositories, text`;
const USER_DATA = words`(?:your|my|customers?'?s?|users?'?s?|clients?'?s?|personal) (?:[\w-]+ ){0,2}?${DATA},
  (?:what|anything|everything|nothing|${DATA}) (?:that )?you \w+, (?<!\w )(?:no )?${DATA}(?= (?:is|are|will)\b),
  your \w+(?= (?:is|are|will|to train|for training)\b),
  (?<=\bon )your (?!behalf|own)\w+(?! (?!(?:and|or|to|ever|for|in|without|unless)\b)\w),
  (?:anonymi[sz]ed|de-identified|uploaded|submitted) ${DATA}`;
const SOURCE = /\b(?:on|with|using|from)\b.*/i;
const PREAMBLE = /^.*(?:[,:]|\b(?:agree|acknowledge) that|\b(?:allow|permit|authori[sz]e) us)/;
const INSTEAD = words`instead, rather, than`;
const A_CHORE = words`required, needed, necessary`;
const REFERS_BACK = /\b(?:it|them)\b|^\s*(?:is|are|will|never)\b/i;
/** What may stand between a negation and the training that it denies, and between the maker and a training that it admits. */
const HANDLING = words`(?<=^ )you \w+, use[sd]?, using, for, of, on, in, from, order, store[sd]?, retain\w*, keep,
  collect\w*, process\w*, log\w*, ai, models?, llms?, machine learning, purposes?, them, improve, helps?, large,
  language, own, by, else, underlying, systems?, algorithms?, circumstances, under, point, time, at,
  (?:its|our) (?:\w+ )?(?:providers|vendors|partners|sub-?processors), ends? up, goes?, into, anonymi[sz]ed,
  de-identified, aggregated, uploaded, submitted, ${DATA}`;
const BY_THE_READER = /^\W*$|\b(?:you|you can|can be|easily|simply|just)\s+$/i;
const OF_PEOPLE = beginsWith`your, (?:our|new) (?:staff|team|employees), staff, sessions?, videos?`;
const FOR_THE_CUSTOMER = words`private (?:ai )?model, custom, dedicated, your own, just for you, so (?:that )?it`;
const FOR_THE_MAKER = words`we, our, models?, improve, used, do you`;
const NEEDS_CONSENT = words`opt(?:ing)?[- ]?out of, opt(?:s|ed)?[- ]in, disable, turn off, off by default,
  only (?:when|if|with), with (?:\w+ ){1,2}(?:consent|permission)`;
const ONLY_SOMETIMES = words`enterprise, business, paid, paying, pro, premium, (?:team|free) (?:plan|tier)s?,
  (?:privacy|private) mode, (?<!(?:or|and|any) )third[- ]party (?:ai )?models, when, unless, except, without,
  opt(?:s|ed|ing)?[- ]?(?:in|out)`;
const BY_CONSENT = words`unless you (?:\w+ )?(?:opt[- ]in|agree|consent|ask),
  without (?:\w+ ){0,2}(?:consent|permission)`;
const IN_PART = words`yet, all, most, currently`;
const PROMISING = words`promise, shares?, pledge, guarantee, commit\w*, that, excluded, zero, anything, sets?, period,
  new, future, generative, foundation, with, sold, shared`;
const ON_EVERY_PLAN = words`(?:any|all|every) (?:plan|tier)s?, free (?:or|and) paid`;

const isOnlyHandling = (text: string, evidence: Evidence): boolean =>
  !hasOtherWords(without(USER_DATA, text), HANDLING, evidence);

export const TRAINS_ON_USER_DATA: Topic = {
  cue: words`(?:re)?train(?:s|ed|ing)?, fine-?tun(?:e|es|ed|ing), improv(?:e|ing) (?:our|the|its) (?:ai )?models?`,
  // "We never sell the data we train on" denies no training.
  reaches: (between, evidence) =>
    isOnlyHandling(between, evidence) && !/(?<!\b(?:do|will)) we\b|\bha(?:ve|s) to\b/i.test(between),
  admits: ({ stance, sentence }) =>
    stance === 'hedged' && /\b(?:may|might|can)\b/i.test(sentence.text) && !hasNegation(sentence.text),
  refine(stance, mention, clause, evidence) {
    if (!isAboutUserData(stance, mention, clause)) return 'unrelated';
    const { earlier, before, after, later } = clause;
    const sentence = `${earlier}${before} ${after}${later}`;
    if (stance === 'no') return isUnqualified(sentence, clause, evidence) ? 'no' : 'unclear';
    if (stance !== 'yes') return stance;
    // "We train on public code, never on your data".
    const toData = after.slice(0, USER_DATA.exec(after)?.index ?? 0);
    if (hasNegation(toData)) return 'no';
    const isAdmitted =
      FOR_THE_MAKER.test(sentence) &&
      !INSTEAD.test(toData) &&
      isOnlyHandling(before.replace(PREAMBLE, ''), evidence) &&
      !/^\s*use\b/i.test(earlier ? '' : before);
    return isAdmitted && !NEEDS_CONSENT.test(sentence) && !FOR_THE_CUSTOMER.test(sentence) ? 'yes' : 'unclear';
  },
};

/** A denial counts only where nothing around it narrows it: not "yet", "in the EU" or "you can ask us not to". */
function isUnqualified(sentence: string, { before, after }: Clause, evidence: Evidence): boolean {
  if (ON_EVERY_PLAN.test(sentence)) return true;
  const [head = ''] = before.split(/\b(?:not|no|never|nothing|none|\w+n't)\b/i);
  const [tail = ''] = without(BY_CONSENT, after).split(/[,:]|\b(?:and|or)\b/);
  const edges = `${head.replace(/^.*[,:]/, '')} ${tail}`;
  return (
    !ONLY_SOMETIMES.test(without(BY_CONSENT, sentence)) &&
    !IN_PART.test(tail) &&
    isOnlyHandling(without(PROMISING, edges), evidence)
  );
}

/** Teaching an agent one's own documents is a feature and not a policy, and teaching people is neither. */
function isAboutUserData(stance: Stance, mention: Mention, { earlier, before, after }: Clause): boolean {
  const { text, previous } = mention.sentence;
  const refersBack = REFERS_BACK.test(before + after) && USER_DATA.test(`${earlier} ${previous}`);
  const isTrainedOn = USER_DATA.test(SOURCE.exec(after)?.[0] ?? '');
  if (!(USER_DATA.test(before) || isTrainedOn || refersBack) || OF_PEOPLE.test(after) || A_CHORE.test(after))
    return false;
  if (stance === 'no' || isQuestion(text) || after.includes(':')) return true;
  const isFeature = /^trained$/i.test(textOf(mention)) && !/\b(?:models?|ai) (?:is|are)\b/i.test(before);
  return !isFeature && !BY_THE_READER.test(before);
}
