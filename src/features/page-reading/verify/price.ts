import { foldText } from '~/shared/text';
import { type Clause, clauseAround } from './clauses';
import { allSentences, type Evidence, isQuoted, type Passage } from './evidence';
import { hasOtherWords, isAboutAccessory } from './frame';
import { type Money, moneyIn } from './money';
import { anyOf, beginsWith, endsIn, without, words } from './patterns';
import type { Sentence } from './sentences';
import { isQuestion, OBJECTIONS, type Stance, stanceOn } from './stance';
import { objectionTo, type Statement } from './statements';
import { FREE_TIER } from './topics/free-tier';

type Price = Money & Statement;

const OF_PRICING = words`pric\w+, costs?, plans?, tiers?, subscri\w+, start\w*, from, pay\w*, buy, purchase, billed,
  licen[cs]e, only, just, pro, starter, basic, premium, team, business`;
const MOVES_MONEY = anyOf`sav(?:e|es|ed|ings?), rais(?:e|ed|ing), earn\w*, made, worth, valued, donat\w+, wins?, won,
  refund\w*, recover\w*, loses?, wast\w+, spend\w*, spent, manages?, process\w*, cut`;
const NO_PRICE = anyOf`revenue, funding, salar(?:y|ies), budget, prize, bonus, discount, deposit, overages?, add-?ons?,
  extra, additional`;
const OTHER_SUM_BEFORE = endsIn`(?:${MOVES_MONEY}|${NO_PRICE}|fee)(?: [\w']+){0,4}, up to, over, under, (?:more|less) than,
  down from, normally, regularly`;
const OTHER_SUM = anyOf`${NO_PRICE}, off, credits?, savings, arr, seed, series, round, gift, voucher, value, more, less,
  cheaper, set-?up, refund`;
const OTHER_SUM_AFTER = beginsWith`(?:(?:\/|per |an? )\w+ )?(?:(?:in|of) (?:\w+ ){0,2})?${OTHER_SUM},
  (?:\S+ ){0,2}(?:per|for each) (?:extra|additional)`;
const EXTRAS = words`add-?ons?, extras`;
const LOWEST = words`(?:plans|pricing|prices) (?:start|begin|from)\w*`;
const DISCOUNTED = words`annual\w*, yearly, students?, non-?profits?`;
/** Words that a price may be written with although the quote has others. */
const PRICE_WORDING = words`from, start\w*, at, per, an?, each, for, month(?:ly)?, mo, year(?:ly)?, yr,
  annual(?:ly)?, week(?:ly)?, day, hour, one, time, once, payment, billed, plan`;
const OFFERED_FOR = endsIn`for(?: only| just)?, (?:starting|starts?) (?:at|from)(?: only| just)?,
  from(?: only| just), it is, get (?:\w+ ){1,4}at`;
const PRICE_LEAD = words`pric\w+, costs?, plans?, tiers?, subscriptions?, start\w*, begins?, from, for, at, of, pay,
  payment, paid, then, charges?, one[- ]time, flat, fee, monthly, annual, licen[cs]e, as (?:low|little) as, per \w+,
  seats?, after, that, billed, each`;
const INTRODUCTORY = words`for (?:the|your) first, introductory`;
const MAX_PRICES = 200;

function pricesIn(sentences: readonly Sentence[], evidence: Evidence): Price[] {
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
function isNamedAsPrice(before: string, evidence: Evidence): boolean {
  if (OFFERED_FOR.test(before)) return true;
  // Words with a capital are plans' names: a rival's has been ruled out already.
  const lead = before.replace(/^.*(?:[,:]|\band\b|\bor\b)/, '').replace(/(?<!\w)\p{Lu}[\p{L}+]*/gu, ' ');
  return !hasOtherWords(lead, PRICE_LEAD, evidence);
}

/** What the pages say that the product costs. */
export const paidPrices = (evidence: Evidence): Price[] =>
  pricesIn(allSentences(evidence), evidence).filter((price) => price.stance === 'yes' && price.amount > 0);

export function objectionToPrice(value: string, passage: Passage, evidence: Evidence): string | null {
  if (/^free$/i.test(value)) return objectionTo(true, FREE_TIER, passage, evidence);
  const claims = moneyIn(value);
  if (claims.length === 0) return 'The value is not an amount in a currency';

  const prices = pricesIn(passage.sentences, evidence).filter((price) => isQuoted(price, passage));
  const matched: Price[] = [];
  for (const claim of claims) {
    const sameAmount = prices.filter(({ amount }) => amount === claim.amount);
    if (sameAmount.length === 0) return 'The quote does not contain this amount';
    const sameSum = sameAmount.filter(({ currency }) => currency === claim.currency);
    if (sameSum.length === 0) return 'The quote has this amount in another currency';
    const same = sameSum.filter(({ period }) => claim.period === null || period === claim.period);
    const price = same.find(({ stance }) => stance === 'yes') ?? same[0];
    if (!price) return 'The quote does not give this amount for this period';
    if (price.stance !== 'yes') return OBJECTIONS[price.stance];
    matched.push(price);
  }

  const extra = unquotedWord(value, claims, passage.text);
  if (extra) return `The quote does not contain “${extra}”`;
  return matched[0] && hasCheaperPlan(matched[0], evidence) ? 'The page lists a lower price' : null;
}

function unquotedWord(value: string, claims: readonly Money[], quote: string): string | undefined {
  const wordsOf = (text: string): string[] =>
    foldText(text)
      .replace(/\bseat/g, 'user')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const rest = claims.reduceRight((text, { start, end }) => `${text.slice(0, start)} ${text.slice(end)}`, value);
  const quoted = new Set(wordsOf(quote));
  if (/billed (?:annual|year)/i.test(rest) && !/annual|year/i.test(quote)) return 'billed annually';
  return wordsOf(without(PRICE_WORDING, rest)).find((word) => !quoted.has(word));
}

/** A true quote of the dearest plan is no starting price. A discount for paying yearly is not another plan. */
function hasCheaperPlan(price: Price, evidence: Evidence): boolean {
  if (LOWEST.test(price.sentence.text)) return false;
  const isDiscount = ({ period, start, end, sentence: { text, next } }: Price): boolean =>
    period !== 'year' && DISCOUNTED.test(`${text.slice(Math.max(0, start - 30), end + 40)} ${next.slice(0, 20)}`);
  return paidPrices(evidence)
    .filter(({ currency, period }) => currency === price.currency && period === price.period)
    .some((other) => other.amount < price.amount && !isDiscount(other));
}
