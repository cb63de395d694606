import { type Constraint, FACT_FILTER_LABELS, type FactFilter } from '~/shared/domain/catalog/agent-query';
import { monthlyDollars } from '~/shared/domain/catalog/price';
import { formatCount } from '~/shared/lib/text';

export type ReadConstraint = Constraint & { maxPrice?: number };

/** Stands alone: not in "hands-free" or "free.ai", and not denied. */
const alone = (words: string): RegExp =>
  new RegExp(
    String.raw`(?<![\p{L}\p{N}-])(?<!\b(?:not|non|no|isn['’]t) (?:an? )?)(?:${words})(?![\p{L}\p{N}]|[-.]\p{L})`,
    'giu',
  );

const FREE_OF_SOMETHING =
  'feel|hands|ads?|royalty|copyright|plagiarism|error|bug|risk|hassle|stress|distraction|toll|tax|gluten|sugar';
const FREE_IN_ANOTHER_SENSE = 'time|up|from|of(?! charge)|text|form|speech|will|slots?|space|trials?|demos?';

const PHRASES: Partial<Record<FactFilter, RegExp>> = {
  free: alone(
    String.raw`(?<!\b(?:${FREE_OF_SOMETHING}) )(?:for |with an? )?free(?! (?:${FREE_IN_ANOTHER_SENSE})\b)(?: of charge|[ -]to[ -]use| tier| plan)?`,
  ),
  open_source: alone('open[ -]?sourced?|foss'),
  self_hosted: alone(
    'self[ -]?host(?:ed|able|ing)?|on[ -]prem(?:ises?)?|(?:(?:that|which) )?(?:can )?(?:runs?|running|hosted) locally|(?<=but )local(?:ly)?$',
  ),
};

const NUMBER = String.raw`\d[\d,]*(?:\.\d+)?k?`;
const PERIOD = String.raw` ?(?:/ ?|an? |per )(?:month|mo|year|yr)\b`;
const PRICE = String.raw`(?:\$ ?${NUMBER}|${NUMBER} ?(?:\$|usd\b|dollars?\b))(?:${PERIOD})?`;
const AT_MOST = String.raw`(?:\b(?:under|below|less than|cheaper than|up to|at most|no more than|max)|<=?) ?`;
const PRICE_LIMIT = new RegExp(String.raw`${AT_MOST}${PRICE}|(?:\bfor )?${PRICE} (?:or less|or under|max)\b`, 'gi');

const tidy = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/ ?,(?: ?,)*/g, ',')
    .replace(/^(?:[ ,]|(?:and|or)\b(?!\S))+|(?:[ ,]|(?<!\S)(?:and|or))+$/gi, '');

/** The filters that a query asks for in words, and the words that remain to be searched. */
export function readConstraints(query: string): { constraints: ReadConstraint[]; rest: string } {
  const constraints: ReadConstraint[] = [];
  let rest = query;
  const take = (pattern: RegExp, constraint: Omit<ReadConstraint, 'without'>): void => {
    constraints.push({ ...constraint, without: tidy(query.replace(pattern, ' ')) });
    rest = tidy(rest.replace(pattern, ' '));
  };

  for (const kind of kindsMentioned(query)) take(PHRASES[kind] as RegExp, { kind, label: FACT_FILTER_LABELS[kind] });
  const limit = query.match(PRICE_LIMIT)?.[0];
  const maxPrice = limit === undefined ? undefined : monthlyDollars(limit);
  if (maxPrice !== undefined) {
    const label = `Up to $${formatCount(Math.round(maxPrice * 100) / 100)} a month`;
    take(PRICE_LIMIT, { kind: 'max_price', label, maxPrice });
  }
  return { constraints, rest };
}

/** The facts that a text speaks of, be it a query or a listing's own description. */
export function kindsMentioned(text: string): FactFilter[] {
  if (!/free|source|foss|host|prem|local/i.test(text)) return [];
  return (Object.keys(PHRASES) as FactFilter[]).filter((kind) => text.search(PHRASES[kind] as RegExp) >= 0);
}
