import type { PageLook } from '~/shared/domain/research/listing-health';
import { looksAlike } from './fingerprint';
import type { CheckedListing, CompareMeaning, Sighting } from './listing';
import { namePattern } from './naming';
import { distinctTerms } from './words';

/** How near a page's subject is to the listing's or the last good page's. `unknown` where neither says enough. */
type Closeness = 'identical' | 'close' | 'middling' | 'far' | 'unknown';

/** From where each step begins: by the model, and by the share of the known terms that the page has. */
const BY_MEANING = { identical: 0.75, close: 0.5, middling: 0.18 };
const BY_TERMS = { identical: 0.85, close: 0.45, middling: 0.08 };
/** A listing with fewer telling words than this could describe anything. */
const VAGUE_UNDER = 5;
/** So could one that is this close in meaning to `ANY_PRODUCT`. */
const VAGUE_FROM = 0.6;
const ANY_PRODUCT = 'An AI-powered assistant that helps you and your business work smarter and get more done.';

const stepOf = (value: number, steps: typeof BY_TERMS): Closeness =>
  (['identical', 'close', 'middling'] as const).find((step) => value >= steps[step]) ?? 'far';

/** The name is weighed apart, and would make a namesake look close. */
const nameless = (text: string, { name }: CheckedListing): string =>
  text.replace(new RegExp(namePattern(name), 'giu'), ' ');
const textOf = ({ title, summary }: PageLook): string => `${title}\n${summary}`;

export function closenessByTerms({ listing, page }: Sighting): Closeness {
  const { about, baseline } = listing;
  if (baseline && baseline.terms.length >= VAGUE_UNDER && looksAlike(baseline, page)) return 'identical';
  const own = distinctTerms(listing.name);
  const found = new Set([...page.terms, ...distinctTerms(textOf(page.look))]);
  const shares = [distinctTerms(about), baseline?.terms.slice(0, 25) ?? []]
    .map((terms) => terms.filter((term) => !own.includes(term)))
    .filter((terms) => terms.length >= VAGUE_UNDER)
    .map((terms) => terms.filter((term) => found.has(term)).length / terms.length);
  return shares.length > 0 ? stepOf(Math.max(...shares), BY_TERMS) : 'unknown';
}

export async function closenessByMeaning(sighting: Sighting, compare: CompareMeaning): Promise<Closeness | undefined> {
  const { listing, page } = sighting;
  const { about, baseline } = listing;
  const said = nameless(about, listing);
  const [vagueness = 0] = distinctTerms(said).length < VAGUE_UNDER ? [1] : ((await compare(said, [ANY_PRODUCT])) ?? []);
  const known = vagueness < VAGUE_FROM ? [said] : [];
  if (baseline?.look) known.push(nameless(textOf(baseline.look), listing));
  // What earlier releases kept of a page is only its terms.
  if (known.length === 0) return baseline ? undefined : 'unknown';
  const values = await compare(nameless(textOf(page.look), listing), known);
  return values && stepOf(Math.max(...values), BY_MEANING);
}
