import type { Span } from '../quote';
import { oneOf, words } from './patterns';

type Period = 'hour' | 'day' | 'week' | 'month' | 'year' | 'once' | 'use';

export interface Money extends Span {
  amount: number;
  currency: string;
  period: Period | null;
}

const CURRENCY_BY_SIGN: Record<string, string> = {
  $: 'USD',
  US$: 'USD',
  DOLLAR: 'USD',
  C$: 'CAD',
  CA$: 'CAD',
  A$: 'AUD',
  AU$: 'AUD',
  NZ$: 'NZD',
  S$: 'SGD',
  HK$: 'HKD',
  R$: 'BRL',
  '€': 'EUR',
  EURO: 'EUR',
  '£': 'GBP',
  POUND: 'GBP',
  '¥': 'JPY',
  YEN: 'JPY',
  '₹': 'INR',
  '₩': 'KRW',
  元: 'CNY',
  RMB: 'CNY',
  ZŁ: 'PLN',
};
const CODE = `(?<![a-z])(?:USD|EUR|GBP|CAD|AUD|NZD|SGD|HKD|BRL|JPY|CNY|RMB|INR|KRW|CHF|SEK|NOK|DKK|PLN|MXN)(?![a-z])`;
const SIGN = String.raw`(?:(?<![a-z])(?:US|CA?|AU?|NZ|S|HK|R))?\$|[€£¥₹₩]`;
const NUMBER = String.raw`(?<![\d.,])(?:\d{1,3}(?:[,. ]\d{3}){1,4}(?!\d)|\d{1,12})(?:[.,]\d{1,6})?(?: ?(?:k|m|bn?|million|billion)\b)?`;
const MONEY = new RegExp(
  String.raw`(?:(${CODE}) ?)?(${SIGN}|${CODE}) ?(${NUMBER})(?: ?(${CODE}))?|(${NUMBER}) ?(${CODE}|(?:${SIGN})(?! ?\d)|元|zł|(?:dollar|euro|pound)s?\b|yen\b)`,
  'gi',
);

const PER = String.raw`(?:\/ ?|\b(?:per|an?|each|every|pro|par|al|por) )(?:(?:user|seat|member|person|agent|editor|developer)[ /])?`;
const PERIODS: [Period, RegExp][] = [
  ['month', new RegExp(String.raw`${PER}(?:month|mo|mth|m|monat|mois|mes)\b|\bmonthly\b|\/ ?月`, 'i')],
  ['year', new RegExp(String.raw`${PER}(?:year|yr|y|annum|jahr|año)\b|\b(?:annual(?:ly)?|yearly)\b|\/ ?年`, 'i')],
  ['week', new RegExp(String.raw`${PER}(?:week|wk)\b|\bweekly\b`, 'i')],
  ['day', new RegExp(String.raw`${PER}day\b|\bdaily\b`, 'i')],
  ['hour', new RegExp(String.raw`${PER}(?:hour|hr|h)\b|\bhourly\b`, 'i')],
  ['once', words`one[- ](?:time|off), once, lifetime`],
  [
    'use',
    new RegExp(
      String.raw`(?:\/ ?|\b(?:per|an?|each) )(?:[\d,.]+ ?[km]? |million |thousand )?(?:\w+ )?${oneOf`token, request, call, run, task, credit, minute, min, message, resolution, conversation, page, image, query, action, ticket`}s?\b`,
      'i',
    ),
  ],
];

/**
 * Every sum in a text, each with its place and the period that follows it. `findPrices` would not do: it reads only a
 * short text, leaves out discounts, credit and millions, and knows no hourly rate.
 */
export function moneyIn(text: string): Money[] {
  const matches = /\d/.test(text) ? [...text.matchAll(MONEY)] : [];
  return matches.map((match, index) => {
    const [whole, leadingCode, sign, number, trailingCode, bareNumber, trailingSign] = match;
    const end = match.index + whole.length;
    const unit = (leadingCode ?? trailingCode ?? sign ?? trailingSign ?? '').toUpperCase().replace(/(?<=\w{4})S$/, '');
    const rest = text.slice(end, Math.min(matches[index + 1]?.index ?? text.length, end + 60));
    const lead = text.slice(Math.max(match.index - 40, 0), match.index);
    return {
      start: match.index,
      end,
      amount: amountOf(number ?? bareNumber ?? ''),
      currency: CURRENCY_BY_SIGN[unit] ?? unit,
      period: periodAfter(rest) ?? (index === 0 ? periodBefore(lead) : null),
    };
  });
}

/** The nearest one, and only in the same breath: in "$99 for 500 tasks a month" it is the tasks that are monthly. */
function periodAfter(rest: string): Period | null {
  const near = rest.split(/[;.] |\b(?:with|includes?|including|and|or|up to)\b|\bfor \d/i)[0] ?? '';
  const found = PERIODS.map(([period, pattern]) => ({ period, at: near.search(pattern) })).filter(({ at }) => at >= 0);
  return found.sort((a, b) => a.at - b.at)[0]?.period ?? null;
}

function periodBefore(lead: string): Period | null {
  if (/\bmonthly\b/i.test(lead)) return 'month';
  if (/\b(?:annual|yearly)\b/i.test(lead)) return 'year';
  return /\b(?:one[- ](?:time|off)|once|lifetime)\b/i.test(lead) ? 'once' : null;
}

/** "1,200", "1.200" and "1 200" are one number; "9,99" and "9.99" another. */
function amountOf(written: string): number {
  const [, digits = '', scale = ''] = /^([\d., ]*\d) ?([a-z]*)$/i.exec(written) ?? [];
  const ungrouped = digits.startsWith('0') ? digits : digits.replace(/[,. ](?=\d{3}(?!\d))/g, '');
  const factor = { k: 1e3, m: 1e6, b: 1e9 }[scale.charAt(0).toLowerCase()] ?? 1;
  return Number(ungrouped.replace(',', '.')) * factor;
}
