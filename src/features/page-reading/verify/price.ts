import { PRODUCT_NOUN, withPronoun } from './actor';
import { type Clause, clauseAround } from './clauses';
import { allSentences, type Evidence } from './evidence';
import { isAboutAccessory } from './frame';
import { hasUnknownOwner } from './labels';
import { type Money, moneyIn } from './money';
import { PLAN_WORD } from './other-names';
import { anyOf, beginsWith, endsIn, words } from './patterns';
import { hasOtherWords } from './plain-words';
import type { Sentence } from './sentences';
import { isQuestion, type Stance, stanceOn } from './stance';
import type { Statement } from './statements';

export type Price = Money & Statement;

const OF_PRICING = words`pric\w+, costs?, plans?, tiers?, subscri\w+, start\w*, from, pay\w*, buy, purchase, billed,
  licen[cs]e, only, just, pro, starter, basic, premium, team, business`;
const MOVES_MONEY = anyOf`sav(?:e|es|ed|ings?), rais(?:e|ed|ing), earn\w*, made, worth, valued, donat\w+, wins?, won,
  refund\w*, recover\w*, loses?, wast\w+, spend\w*, spent, manages?, process\w*, cut`;
const NO_PRICE = anyOf`revenue, funding, salar(?:y|ies), budget, prize, bonus, discount, deposit, overages?, add-?ons?,
  extra, additional`;
const OTHER_SUM_BEFORE = endsIn`(?:${MOVES_MONEY}|${NO_PRICE}|fee)(?: [\w']+){0,4}, up to, over, under,
  (?:more|less) than, down from, normally, regularly`;
const OTHER_SUM = anyOf`${NO_PRICE}, off, credits?, savings, arr, seed, series, round, gift, voucher, value, more, less,
  cheaper, set-?up, refund`;
const OTHER_SUM_AFTER = beginsWith`(?:(?:\/|per |an? )\w+ )?(?:(?:in|of) (?:\w+ ){0,2})?${OTHER_SUM},
  (?:\S+ ){0,2}(?:per|for each) (?:extra|additional)`;
const EXTRAS = words`add-?ons?, extras`;
const OFFERED_FOR = endsIn`for(?: only| just)?, (?:starting|starts?) (?:at|from)(?: only| just)?,
  from(?: only| just), it is, (?:get (?:\w+ ){1,4}|(?:plan|tier|pricing|go) )at`;
const PRICE_LEAD = words`pric\w+, costs?, plans?, tiers?, subscriptions?, start\w*, begins?, from, for, at, of, pay,
  payment, paid, then, charges?, packages, pay as you go, runs, single, one[- ]time, flat, fee, monthly, annual,
  licen[cs]e, as (?:low|little) as, per \w+, seats?, after, that, billed, each, priced, upgrade, buy, purchase, lowest,
  cheapest, entry, simple, usage[- ]based, membership`;
const THE_PRODUCT = anyOf`(?:get|hire|buy|use|try|own|keep|unlock|of|to) it, ^it, plans?, ${PLAN_WORD}, everything,
  all (?:of )?(?:this|that|features), access, started, subscribe, upgrade, yours,
  your (?:own |first )?(?:\w+ ){0,2}${PRODUCT_NOUN}`;
const WHOLE_OFFER = endsIn`${THE_PRODUCT}(?: \w+)? (?:for|from|at)(?: only| just)?, it is`;
const OPENS_SENTENCE = new RegExp(String.raw`^(?!${PLAN_WORD}\b)\w+(?= \p{L})`, 'iu');
const ONE_MORE_THING = words`add\w*, extra, another, (?<!need )more, support, training, top[- ]ups?`;
const BEYOND_THE_PLAN = words`beyond, above, exceed\w*, overages?, quota`;
const INTRODUCTORY = words`for (?:the|your) first, for \w+ (?:days|weeks|months), introductory`;
const MAX_PRICES = 200;

export function pricesIn(sentences: readonly Sentence[], evidence: Evidence): Price[] {
  return sentences
    .flatMap((sentence) => moneyIn(sentence.text, sentence.next).map((money) => ({ ...money, sentence })))
    .slice(0, MAX_PRICES)
    .map((price) => ({ ...price, stance: stanceOnPrice(price, evidence) }));
}

function stanceOnPrice(price: Money & { sentence: Sentence }, evidence: Evidence): Stance {
  const clause = clauseAround(price, evidence);
  if (!couldBePrice(price, clause) || isAboutAccessory(clause, evidence)) return 'unrelated';
  const stance = isQuestion(price.sentence.text) ? 'question' : stanceOn(price, evidence);
  if (stance !== 'yes') return stance;
  if (INTRODUCTORY.test(clause.after)) return 'hedged';
  return isNamedAsPrice(clause.before, evidence) ? 'yes' : 'unclear';
}

function couldBePrice({ amount, period, sentence }: Money & { sentence: Sentence }, clause: Clause): boolean {
  const { previous, block } = sentence;
  if (amount >= 1e6 || EXTRAS.test(block.under.at(-1) ?? '')) return false;
  if (OTHER_SUM_BEFORE.test(clause.before) || OTHER_SUM_AFTER.test(clause.after)) return false;
  const label = previous.length < 30 ? previous : '';
  return (
    period !== null || OF_PRICING.test([clause.earlier, clause.before, clause.after, label, ...block.under].join(' '))
  );
}

/** "Pro costs" and "yours for only" lead up to the product's price. "A bookkeeper costs" and "stop paying" do not. */
const isNamedAsPrice = (before: string, evidence: Evidence): boolean =>
  OFFERED_FOR.test(before) || isPlainLead(before, evidence);

function isPlainLead(before: string, evidence: Evidence): boolean {
  // Words with a capital are plans' names: a rival's has been ruled out already.
  const lead = before.replace(/^.*(?:[,:]|\band\b|\bor\b)/, '').replace(/(?<!\w)\p{Lu}[\p{L}+]*/gu, ' ');
  return !hasOtherWords(lead, PRICE_LEAD, evidence);
}

/** A sum may be named as a price and still be that of an extra, or of something else that the reader will need. */
export function isProductsPrice(price: Price, evidence: Evidence): boolean {
  const { earlier, before } = clauseAround(price, evidence);
  if (hasUnknownOwner(price, evidence) || ONE_MORE_THING.test(before) || BEYOND_THE_PLAN.test(earlier)) return false;
  const lead = /\w/.test(before) || !earlier.endsWith('(') ? before : earlier;
  if (lead === before && WHOLE_OFFER.test(withPronoun(lead, evidence))) return true;
  // A sentence's first word has a capital without being a plan's name: "Students pay", "Priority support is".
  const uncapitalised = lead.replace(OPENS_SENTENCE, (word) => word.toLowerCase());
  return isPlainLead(uncapitalised, evidence);
}

/** What the pages say that the product costs. */
export const paidPrices = (evidence: Evidence): Price[] =>
  pricesIn(allSentences(evidence), evidence).filter((price) => price.stance === 'yes' && price.amount > 0);
