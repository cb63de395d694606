import { CURRENCY, currencyOf } from './currencies';

/** `use` is a rate for each token, minute, image or the like. */
export type PricePeriod = 'day' | 'week' | 'month' | 'quarter' | 'year' | 'once' | 'use';

export interface Price {
  /** Of a range, the lower end. */
  amount: number;
  /** An ISO code, or the sign where several currencies share it. A bare "$" is USD. */
  currency: string;
  period: PricePeriod | undefined;
  /** How many periods the amount pays for: 3 in "$30 for 3 months". */
  periods: number;
  /** The words that state it, which parse to the same price. */
  text: string;
}

const MAX_CHARACTERS = 500;

const PERIOD_WORDS: [PricePeriod, string][] = [
  ['month', 'months?|mo|mth|mon|m|monat|mois|mes|mês|mese|maand|мес(?:яц)?|个?月|월'],
  ['year', 'years?|yrs?|y|annum|jahr|an|año|ano|anno|jaar|год|年|년'],
  ['quarter', 'quarter|qtr|季度?'],
  ['week', 'weeks?|wk|woche|semaine|semana|周'],
  ['day', 'days?|tag|jour|día|天|日'],
];
const PERIOD_ADVERBS: [PricePeriod, string][] = [
  ['month', 'monthly|pcm|monatlich|mensuel|mensual|mensal|月額|每月|月付|월'],
  ['year', String.raw`yearly|annual(?:ly)?|p\.a\.|jährlich|annuel|anual|年額|每年|年付`],
  ['quarter', 'quarterly'],
  ['week', 'weekly'],
  ['day', 'daily'],
  ['once', 'once|one[- ]?(?:time|off)|lifetime|einmalig|买断|永久'],
];

const anyPeriod = (table: [PricePeriod, string][]): string =>
  `(?:${table.map(([, words]) => words).join('|')})(?![a-zà-ÿ])`;
const periodIn = (table: [PricePeriod, string][], word: string): PricePeriod | undefined =>
  table.find(([, words]) => new RegExp(`^(?:${words})$`, 'i').test(word))?.[0];

const PER = ' ?(?:/ ?|(?:per|an?|each|every|pro|par|por|al|в) |每)';
const PEOPLE = '(?:user|seat|member|person|editor|agent|dev(?:eloper)?|licen[cs]e|workspace|site|nutzer|用户|人)s?';
const PER_PERSON = `(?:${PER}${PEOPLE}(?![a-z]))?`;
// A space groups thousands in "$1 200 a month", and does not in "$5 100 credits".
const NUMBER = String.raw`(?:\d{1,3}(?:[ '’]\d{3})+(?:[.,]\d\d?)?(?!\d)(?=${PER}| ?(?:${CURRENCY}|${anyPeriod(PERIOD_ADVERBS)}|[^a-z ]|$))|\d+(?:[.,]\d+)*|\.\d+)(?:k(?![a-zč])|万)?`;

const AMOUNT = new RegExp(
  String.raw`(?:(?<before>${CURRENCY})(?: ?\$)? ?|(?<![\w.,]))(?<number>${NUMBER})` +
    `(?:(?: ?(?<inner>${CURRENCY}))?(?: ?[-–—~] ?| to )${CURRENCY}?${NUMBER}(?![-a-z%]))?` +
    String.raw`\+?(?: ?(?<after>${CURRENCY})(?!\d))?\+?`,
  'gi',
);
const PERIOD_AFTER = new RegExp(
  `^${PER_PERSON}(?:(?:${PER}| for (?=\\d|an? |one ))(?:an? |one )?(?<count>\\d+)?[- ]?(?<unit>${anyPeriod(PERIOD_WORDS)})` +
    `|(?:,? (?:billed|paid) | ?[(/]?)(?<adverb>${anyPeriod(PERIOD_ADVERBS)})(?:(?<=\\([^()]+)\\))?| (?<bare>mo|month|yr|year)\\b` +
    `|(?<use> ?(?:/ ?|per |each )(?!${PEOPLE}|free|paid|custom|contact|enterprise)(?:[\\d,.]+[km]? ?|million |m )?[a-z\\u4e00-\\u9fff]+)` +
    `)?${PER_PERSON}(?: (?<code>${CURRENCY})(?! ?\\d))?`,
  'i',
);
const PER_MILLION = /^ ?\/ ?1?m [a-z ]{0,8}tokens/i;
const PERIOD_BEFORE = new RegExp(
  `(?<![a-z])(${anyPeriod(PERIOD_ADVERBS)})(?: (?:plans?|payment|from|at))*[:：]? ?$`,
  'i',
);
const OTHER_SUM_BEFORE = /\b(?:saves?|was|raised) $/i;
const OTHER_SUM_AFTER = /^(?: (?:in |of )?(?:free |trial |api )*(?:credits?|off|bonus|discount)\b|[mb]\b| [mb]illion)/i;

/** Every price that a short text states, in order. Credit that is given away and discounts are not prices. */
export function findPrices(written: string): Price[] {
  const text = written.slice(0, MAX_CHARACTERS).replace(/\s+/g, ' ').replaceAll('＄', '$').replaceAll('／', '/');
  return [...text.matchAll(AMOUNT)].flatMap((match) => {
    const { before, number = '', inner, after } = match.groups ?? {};
    const [lead, rest] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
    if (!(before ?? inner ?? after) || OTHER_SUM_BEFORE.test(lead) || OTHER_SUM_AFTER.test(rest)) return [];

    const { period, periods, code, prefix, suffix } = periodAround(lead, rest);
    // "$" gives way to a code beside it, as in "$15 CAD", and to letters that we do not know, as in "RD$15".
    const named = [before, inner, after, code].flatMap((one) => (one && currencyOf(one)) ?? []);
    const unknownDollar = before === '$' && /(?<![A-Za-z])[A-Z]{1,3}$/.exec(lead)?.[0];
    const currency = unknownDollar
      ? `${unknownDollar}$`
      : (named.find((one) => one !== 'USD' && one !== '¥') ?? named[0]);
    const amount = readAmount(number, /^(USD|GBP)$/.test(currency ?? ''), period);
    if (!currency || amount === undefined) return [];
    return { amount, currency, period, periods, text: `${prefix}${unknownDollar || ''}${match[0]}${suffix}` };
  });
}

type Term = Pick<Price, 'period' | 'periods'> & { code: string | undefined; prefix: string; suffix: string };

/** The nearest period is the price's own: "$16/month, billed annually" is for a month. */
function periodAround(lead: string, rest: string): Term {
  const millions = PER_MILLION.exec(rest);
  if (millions) return { period: 'use', periods: 1, code: undefined, prefix: '', suffix: millions[0] };
  const after = PERIOD_AFTER.exec(rest);
  const { count = 1, unit, bare, adverb = '', use, code } = after?.groups ?? {};
  const stated = use ? 'use' : (periodIn(PERIOD_WORDS, unit ?? bare ?? '') ?? periodIn(PERIOD_ADVERBS, adverb));
  const [prefix = '', earlier = ''] = (!stated && PERIOD_BEFORE.exec(lead)) || [];
  const period = stated ?? periodIn(PERIOD_ADVERBS, earlier);
  return { period, periods: Number(count) || 1, code, prefix, suffix: after?.[0] ?? '' };
}

const GROUPED = /^(?<whole>[1-9]\d{0,2}(?<mark>[.,])(?:\d{2,3}\k<mark>)*\d{3})(?:(?!\k<mark>)[.,](?<fraction>\d+))?$/;
const UNGROUPED = /^(?<whole>\d*)(?:[.,](?<fraction>\d+))?$/;

/** Undefined where the separators leave it in doubt, as in "$1.200". */
function readAmount(written: string, usesDecimalPoint: boolean, period: Term['period']): number | undefined {
  const scale = /k$/i.test(written) ? 1000 : written.endsWith('万') ? 10_000 : 1;
  const digits = written.replace(/[ '’k万]/gi, '');
  if (usesDecimalPoint && /^[1-9]\d{0,2}\.\d{3}$/.test(digits)) return period === 'use' ? Number(digits) : undefined;
  const { whole, fraction = '0' } = (GROUPED.exec(digits) ?? UNGROUPED.exec(digits))?.groups ?? {};
  if (whole === undefined) return undefined;
  return Number((Number(`${whole.replace(/\D/g, '')}.${fraction}`) * scale).toPrecision(12));
}

const TRIAL =
  /\bfree[- ](?:\d+[- ]\w+ )?(?:trials?|demos?|to try)\b|\b(?:free|\$0) (?:for|during) (?:the |your )?(?:first )?(?:(?:\d+|an?|one|two|three|seven) )?(?:day|week|month)s?\b|\b(?:\d+|first|one|two)[- ](?:day|week|month)s? (?:for |is )?free\b(?: trial)?|\btry (?:it )?(?:for )?free\b|免费试用|限时免费|無料(?:体験|トライアル)/gi;

/** A text without its offers of a trial, which make nothing free. */
export const withoutTrials = (text: string): string => text.replace(TRIAL, ' ');

// A single payment, like a price that names no period, costs no more than its amount in any month.
const TIMES_A_YEAR = { day: 365, week: 52, month: 12, quarter: 4, year: 1, once: 12 };

/** Undefined for a rate by use. */
function monthlyAmount({ amount, period = 'month', periods }: Price): number | undefined {
  return period === 'use' ? undefined : Math.round((amount * TIMES_A_YEAR[period] * 100) / 12 / periods) / 100;
}

/** A stated price in US dollars a month. Undefined for other currencies, since no rate is known, and for what is unclear. */
export function monthlyDollars(text: string): number | undefined {
  const lasting = withoutTrials(text);
  const price = findPrices(lasting).find(({ currency }) => currency === 'USD');
  if (price) return monthlyAmount(price);
  return /^\s*free\b/i.test(lasting) ? 0 : undefined;
}

/** What two wordings of one price have in common: "$10/mo" and "10 USD a month". Text that is no price stays itself. */
export function priceKey(text: string): string {
  const [price, second] = findPrices(text);
  if (!price || second || price.period === 'use') return text.toLowerCase();
  const isPerPerson = new RegExp(PEOPLE, 'i').test(price.text);
  return [price.amount, price.currency, price.periods, price.period, isPerPerson].join(' ');
}
