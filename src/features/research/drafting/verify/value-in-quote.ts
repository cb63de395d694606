import type { FactName, FactValue } from '~/shared/domain/catalog/facts';
import { foldText } from '~/shared/lib/text';
import type { Passage } from './evidence';
import { moneyIn } from './money';
import { escapePattern, everywhere, oneOf, words } from './patterns';

/** What of a value its quote lacks, or null. A yes, a no or a level is never spelled out, and is left to the judge. */
export function missingFromQuote(fact: FactName, value: FactValue, passage: Passage): string | null {
  if (typeof value === 'boolean' || fact === 'autonomy') return null;
  if (fact === 'starting_price') return missingPrice(String(value), passage);
  const quote = passage.text.replace(/[‐‑]/g, '-').replaceAll('\n', ' ');
  const missing = [value].flat().find((name) => !namePattern(name, fact)?.test(quote));
  return missing === undefined ? null : `The quote does not contain “${missing}”`;
}

/** Spellings of one thing. */
const SYNONYMS = [
  oneOf`mac ?os, macs?, os ?x`,
  oneOf`ios, iphone`,
  oneOf`vs ?code, visual studio code`,
  oneOf`visual studio(?! code)`,
  oneOf`cli, command[- ]line, terminal`,
  oneOf`web(?! store), browser`,
  oneOf`mcps?, model context protocol`,
  oneOf`a2a, agent ?(?:2|to) ?agent, agent-to-agent`,
  oneOf`lsp, language server protocol`,
  oneOf`rest(?:ful)?(?: api)?`,
];
const LONG_FORMS = new Map([
  ['gpl', 'gpl|(?<!(?:affero|lesser) )general public'],
  ['agpl', 'agpl|affero (?:general public|gpl)'],
  ['lgpl', 'lgpl|lesser general public'],
  ['mpl', 'mpl|mozilla public'],
]);

const LICENCE_WORDING = /\b(?:the|gnu|licen[cs]e|version)\b|v(?=\d)|\.0\b/gi;
/** A page names the family once: "Claude Sonnet 4 and Opus 4". */
const FAMILY = /^claude (?=sonnet|opus|haiku)/i;

/** Matches a name however it is spaced, and no longer name that begins with it: "GPT-4" is not in "GPT-4o" or "GPT-4.1". */
function namePattern(name: string, fact: FactName): RegExp | null {
  const synonyms = SYNONYMS.find((pattern) => new RegExp(`^${pattern}$`, 'i').test(name.replace(/ \(\w+\)$/, '')));
  const bare = name.replace(fact === 'licence' ? LICENCE_WORDING : FAMILY, ' ');
  const parts = bare.toLowerCase().match(/\p{L}[\p{L}+#]*|\d+(?:\.\d+)*/gu);
  if (!parts) return null;
  const gap = fact === 'licence' ? String.raw`(?:[\s,(-]|licen[cs]e|version|v){0,8}` : String.raw`[\s_./·-]{0,2}`;
  const version = fact === 'licence' ? String.raw`(?:\.0){0,2}` : '';
  const spelled = parts
    .map((part) =>
      /^\d/.test(part) ? escapePattern(part) + version : `(?:${LONG_FORMS.get(part) ?? escapePattern(part)})`,
    )
    .join(gap);
  const end =
    fact === 'licence' ? String.raw`(?![a-uw-z\d]|\.\d)` : String.raw`(?!\w|\.\d|(?<=\d\w?)[ -](?:mini|nano|turbo)\b)`;
  return new RegExp(String.raw`(?<!\w)(?:${synonyms ?? spelled})${end}`, 'i');
}

/** Words that a price may be written with although the quote has others. */
const PRICE_WORDING = everywhere(words`from, start\w*, at, per, an?, each, for, month(?:ly)?, mo, year(?:ly)?, yr,
  annual(?:ly)?, week(?:ly)?, day, hour, one, time, once, payment, billed, plan`);

function missingPrice(value: string, { text, before, after }: Passage): string | null {
  const claimed = moneyIn(value);
  if (claimed.length === 0) return 'The value is not an amount in a currency';
  if (claimed[0]?.amount === 0) return 'The starting price is that of the cheapest paid plan';

  // Read in its place, since a quote may stop short of the "CA" before "$20" or the period after it.
  const quoted = moneyIn(`${before}${text}${after}`.replaceAll('\n', ' ')).filter(
    ({ start, end }) => end > before.length && start < before.length + text.length,
  );
  for (const { amount, currency, period } of claimed) {
    const sameAmount = quoted.filter((sum) => sum.amount === amount);
    if (sameAmount.length === 0) return 'The quote does not contain this amount';
    const sameSum = sameAmount.filter((sum) => sum.currency === currency);
    if (sameSum.length === 0) return 'The quote has this amount in another currency';
    if (period && !sameSum.some((sum) => sum.period === period))
      return 'The quote does not give this amount for this period';
  }

  const rest = claimed.reduceRight((left, { start, end }) => `${left.slice(0, start)} ${left.slice(end)}`, value);
  if (/billed (?:annual|year)/i.test(rest) && !/annual|year/i.test(text))
    return 'The quote does not contain “billed annually”';
  const extra = wordsOf(rest.replace(PRICE_WORDING, ' ')).find((word) => !wordsOf(text).includes(word));
  return extra === undefined ? null : `The quote does not contain “${extra}”`;
}

const wordsOf = (text: string): string[] =>
  foldText(text)
    .replace(/\bseat/g, 'user')
    .match(/[\p{L}\p{N}]+/gu) ?? [];
