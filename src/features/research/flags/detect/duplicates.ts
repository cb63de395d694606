import { parse } from 'tldts';
import { addressKey, nameKey } from '~/features/catalog/agents/duplicate-keys';
import { HEALTH_FLAGS } from '~/shared/domain/catalog/promotion';
import { hostOf, parseHttpUrl } from '~/shared/lib/url';
import type { Examined, Finding } from './finding';
import { type WordStatistics, wordStatistics } from './word-statistics';

/** More listings than this under one name or on one site make it a common word or a host, and sharing it says nothing. */
const LARGEST_GROUP = 8;
/** More lookalikes than this, on other sites, are not one product but the imitators of a famous one. */
const MOST_LOOKALIKES = 2;
/** How alike two descriptions must be, from 0 to 1, given what else the listings share. */
const LIKENESS = { sameFrontDoor: 0.12, sameName: 0.25, sameSite: 0.6 };

/** A path that leads to the same product as the bare domain does. */
const FRONT_PATH =
  /^(\/[a-z]{2}([-_][a-z]{2})?)?(\/(home|index(\.\w+)?|app|register|sign-?(up|in)|log-?in|pricing|dashboard))?\/?$/i;
const FRONT_SUBDOMAIN = /^(|www|app|beta|v\d|get|try|go|my|web|home|dashboard|account|en)$/;

interface Product {
  listing: Examined;
  isReferral: boolean;
  address: string | null;
  /** The registrable domain. Each tenant of a host such as github.io has its own. */
  site: string | undefined;
  /** The site's name without its ending, where the address is the site's front door. */
  brand: string | undefined;
  name: string;
}

export interface DuplicateOptions {
  /** The referral links among the listings. */
  referrals: ReadonlyMap<string, Pick<Finding, 'plain_url'>>;
  /** Whether somebody has said that these two differ. */
  areDistinct(a: string, b: string): boolean;
}

/** Flags each listing that is the same product as a better one. The better one is never flagged itself. */
export function flagDuplicates(listings: readonly Examined[], { referrals, areDistinct }: DuplicateOptions): Finding[] {
  const products = listings.map((listing) => toProduct(listing, referrals.get(listing.id)));
  const groups = groupsOf(products);
  const words = wordStatistics(listings);
  const findings = new Map<Product, Finding>();
  const kept = new Set<Product>();
  const lookalikes = new Map<Product, Product[]>();

  for (const product of [...groups.keys()].sort(betterFirst)) {
    const rivals = (groups.get(product) ?? []).filter((other) => kept.has(other)).sort(betterFirst);
    for (const rival of rivals) {
      const shared = !areDistinct(product.listing.id, rival.listing.id) && sharedBy(product, rival, words);
      if (!shared) continue;
      const reason = `It has ${shared} as “${rival.listing.name}” (${hostOf(rival.listing.run_url ?? '') || 'no address'}).`;
      findings.set(product, { agent_id: product.listing.id, kind: 'duplicate', reason, basis: rival.listing.id });
      if (product.site !== rival.site) lookalikes.set(rival, [...(lookalikes.get(rival) ?? []), product]);
      break;
    }
    if (!findings.has(product)) kept.add(product);
  }
  const imitators = [...lookalikes.values()].filter((products) => products.length > MOST_LOOKALIKES);
  for (const product of imitators.flat()) findings.delete(product);
  return [...findings.values()];
}

function toProduct(listing: Examined, referral: Pick<Finding, 'plain_url'> | undefined): Product {
  const address = referral ? referral.plain_url : listing.run_url;
  const url = address ? parseHttpUrl(address) : null;
  const host = url ? parse(url.hostname, { allowPrivateDomains: true }) : undefined;
  const isFrontDoor =
    url && !url.search && !url.hash && FRONT_PATH.test(url.pathname) && FRONT_SUBDOMAIN.test(host?.subdomain ?? '');
  return {
    listing,
    isReferral: referral !== undefined,
    address: addressKey(address),
    site: host?.domain ?? undefined,
    brand: (isFrontDoor && host?.domainWithoutSuffix && bareName(host.domainWithoutSuffix)) || undefined,
    name: bareName(listing.name),
  };
}

/** "Acme AI", "Acme.io" and "getacme" are all "acme". */
function bareName(name: string): string {
  const key = nameKey(name.replace(/(?<=..)[ .-](ai|io|com|app|co|net|org|so|sh|dev)$/i, ''));
  return key.replace(/^(get|try|use)(?=.{4})|(?<=.{4})(ai|app|hq)$/g, '');
}

/** For each product that shares an address, a site or a name, the others that do. */
function groupsOf(products: readonly Product[]): Map<Product, Product[]> {
  const byKey = new Map<string, Product[]>();
  for (const product of products) {
    const { address, site, brand, name } = product;
    for (const key of new Set([address && `at ${address}`, site && `on ${site}`, brand, name])) {
      if (key) byKey.get(key)?.push(product) ?? byKey.set(key, [product]);
    }
  }
  const groups = new Map<Product, Product[]>();
  for (const [key, group] of byKey) {
    if (group.length < 2) continue;
    const compared = key.startsWith('at ') ? group.sort(betterFirst).slice(0, LARGEST_GROUP) : group;
    if (compared.length > LARGEST_GROUP) continue;
    for (const product of group) groups.set(product, [...(groups.get(product) ?? []), ...compared]);
  }
  return groups;
}

function sharedBy(a: Product, b: Product, words: WordStatistics): string | undefined {
  const likeness = words.likeness(a.listing, b.listing);
  const hasSameName = a.name === b.name;
  const isAlike = (least: number): boolean => likeness >= least;

  if (a.address && a.address === b.address) {
    // A referral link may lead to any product of its site.
    if (!(a.isReferral || b.isReferral) || hasSameName || isAlike(LIKENESS.sameFrontDoor)) return 'the same address';
  }
  if (a.site && a.site === b.site) {
    if (a.brand && b.brand && (hasSameName || isAlike(LIKENESS.sameFrontDoor))) return 'the same site';
    const isOwnSite = a.site.includes(a.name) || a.site.includes(b.name);
    if (isOwnSite && isAlike(hasSameName ? LIKENESS.sameFrontDoor : LIKENESS.sameSite))
      return 'the same site and much the same description';
    return undefined;
  }
  const sharedName = [a.name, a.brand].find((name) => name && (name === b.name || name === b.brand));
  if (!sharedName) return undefined;
  // Rivals often take the same plain name, such as "AI Logo Maker".
  if (words.isDescriptive(sharedName, [a.listing, b.listing])) return undefined;
  if (!isAlike(LIKENESS.sameName)) return undefined;
  return `the same name${hasSameName ? '' : ' in its domain'} and much the same description`;
}

/** Published, claimed, well, liked and plainly addressed, in that order; then the shorter name, which lacks a suffix. */
function betterFirst(a: Product, b: Product): number {
  const [first, second] = [meritsOf(a), meritsOf(b)];
  const at = first.findIndex((merit, place) => merit !== second[place]);
  return at < 0 ? (a.listing.id < b.listing.id ? -1 : 1) : Number(second[at]) - Number(first[at]);
}

const meritsOf = ({ listing, isReferral, brand }: Product): (number | boolean)[] => [
  listing.status === 'approved',
  listing.verified_maker,
  !HEALTH_FLAGS[listing.health] && listing.health !== 'moved',
  listing.editors_pick,
  listing.upvotes,
  !isReferral,
  brand !== undefined,
  hostOf(listing.run_url ?? '').endsWith('.com'),
  -(listing.run_url ?? '').replace(/^.*?\/\/(www\.)?|\/$/g, '').length,
  -listing.name.length,
];
