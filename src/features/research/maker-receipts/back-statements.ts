import { findQuote, quoteAppearsIn } from '~/features/research/drafting/quote';
import { type Evidence, gatherEvidence } from '~/features/research/drafting/verify/evidence';
import { moneyIn } from '~/features/research/drafting/verify/money';
import { proveClaims } from '~/features/research/drafting/verify/prove-claims';
import { missingFromQuote } from '~/features/research/drafting/verify/value-in-quote';
import type { ExtractedPage } from '~/platform/html/extract-page';
import type { DetailName, DetailValue, DetailValues, PricingTier } from '~/shared/domain/catalog/details';
import type { Fact, FactName, FactValue } from '~/shared/domain/catalog/facts';
import type { Known } from '~/shared/domain/review/statements';
import { singleLine, truncate } from '~/shared/lib/text';

type Page = Evidence['pages'][number];
type SourcedQuote = { source_url: string; quote: string };

const MAX_QUOTE_LENGTH = 500;
/** How far a tier's price may stand from its name. */
const TIER_LENGTH = 250;
const MAX_PASSAGES_TRIED = 20;

/** A yes, a no or a level is never spelled out on a page, so it stays the maker's word. */
const SPELLED_FACTS: FactName[] = ['starting_price', 'licence', 'platforms', 'models', 'protocols'];

const namesOf = (items: { name: string }[]): string[] => items.map(({ name }) => name);

/** The words of a detail that a page must have. */
const WORDS: { [Name in DetailName]?: (value: DetailValues[Name]) => string[] } = {
  features: (features) => features,
  integrations: (names) => names,
  packages: namesOf,
  endpoints: (endpoints) => endpoints.map(({ url }) => url),
  keys: namesOf,
  tools: namesOf,
  skills: namesOf,
};

/** Those of a maker's statements that one of the pages has in full, each with its receipt. What they mean there is the reviewer's to judge. */
export function backStatements({ facts, details }: Known, pages: readonly ExtractedPage[], now: Date): Known {
  const evidence = gatherEvidence(pages.map((page) => ({ ...page, blocks: page.blocks.filter((one) => !one.quoted) })));
  const backed = <Value>(stated: object, find: (name: string, value: Value) => SourcedQuote | undefined): object =>
    Object.fromEntries(
      Object.entries<Fact<Value>>({ ...stated }).flatMap(([name, fact]) => {
        const receipt = find(name, fact.value);
        return receipt ? [[name, { ...fact, ...receipt, checked_at: now.toISOString() }]] : [];
      }),
    );
  return {
    facts: backed<FactValue>(facts, (name, value) => factReceipt(name as FactName, value, evidence)),
    details: backed<DetailValue>(details, (name, value) => detailReceipt(name as DetailName, value, evidence)),
  };
}

/** The shortest line, or pair of lines, that passes the exact checks that a model's claim must pass. */
function factReceipt(name: FactName, value: FactValue, evidence: Evidence): SourcedQuote | undefined {
  if (!SPELLED_FACTS.includes(name)) return undefined;
  const quotes = evidence.pages
    .flatMap(({ blocks }) => blocks.flatMap(({ text }, at) => [text, `${blocks[at - 1]?.text ?? ''}\n${text}`]))
    .filter((text) => text.length <= MAX_QUOTE_LENGTH && holds(text, name, value))
    .sort((one, other) => one.length - other.length);
  for (const quote of [...new Set(quotes)].slice(0, MAX_PASSAGES_TRIED)) {
    const [claim] = proveClaims({ [name]: { value, quote } }, evidence).proven;
    if (claim) return { source_url: claim.passage.url, quote: claim.quote };
  }
  return undefined;
}

const holds = (text: string, name: FactName, value: FactValue): boolean =>
  missingFromQuote(name, value, { url: '', text, before: '', after: '', under: [], isOtherVoice: false }) === null;

function detailReceipt(name: DetailName, value: DetailValue, { pages }: Evidence): SourcedQuote | undefined {
  const words = (WORDS[name] as ((value: DetailValue) => string[]) | undefined)?.(value) ?? [];
  for (const page of pages) {
    const found =
      name === 'pricing_tiers'
        ? tiersOn(page, value as PricingTier[])
        : words.map((item) => findQuote(item, page.folded).map(({ start, end }) => page.text.slice(start, end))[0]);
    if (found.length === 0 || found.includes(undefined)) continue;
    return { source_url: page.url, quote: truncate(singleLine(found.join(' … ')), MAX_QUOTE_LENGTH) };
  }
  return undefined;
}

/** For each tier, the text from its name to its price, which must come before any other tier's name or sum. */
function tiersOn({ text, folded }: Page, tiers: PricingTier[]): (string | undefined)[] {
  const starts = tiers.map(({ name }) => findQuote(name, folded).map(({ start }) => start));
  return tiers.map(({ price }, tier) => {
    const others = starts.filter((_, other) => other !== tier).flat();
    const openings = (starts[tier] ?? []).flatMap((start) => {
      const end = Math.min(start + TIER_LENGTH, ...others.filter((other) => other > start));
      const lines = text.slice(start, end).split('\n');
      const firstSum = lines.findIndex((line) => moneyIn(line).length > 0);
      return lines.slice(0, firstSum + 1 || undefined).map((_, last) => lines.slice(0, last + 1).join('\n'));
    });
    return openings.find((opening) => holds(opening, 'starting_price', price) || quoteAppearsIn(price, opening));
  });
}
