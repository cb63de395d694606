import { getDomainWithoutSuffix } from 'tldts';
import { fingerprintOf } from '~/features/research/listing-checks/verdict/fingerprint';
import { judgeVisit } from '~/features/research/listing-checks/verdict/judge-visit';
import { readingOfHtml } from '~/features/research/listing-checks/verdict/reading';
import { parseRepositoryUrl } from '~/platform/repositories/address';

const VAGUE = [
  '',
  'An AI tool.',
  'A smart assistant that helps modern teams save time, boost productivity and grow faster.',
];
const KINDS = ['same', 'moved', 'unclear', 'failing', 'taken_over'];
const NOW = new Date('2027-01-01');

/** Nothing here comes from the code under test: the name is the label's, the site's declared one or its domain's. */
function listingOf({ names, url, title, about, reading: { page } }) {
  const firstParagraph = page.mainText.split('\n').find((line) => line.length >= 60);
  return {
    name: names?.[0] ?? (page.siteName || getDomainWithoutSuffix(url, { allowPrivateDomains: true }) || url),
    url,
    about: (about || page.description || firstParagraph || title || '').slice(0, 300),
    baseline: null,
  };
}

/** A visit to `url` that ends on this page, served from that address or reached by a 301. */
function visitTo(url, { kind, html: htmlAt, reading }, redirected) {
  const redirects = redirected ? [{ from: url, to: reading.page.url, status: 301 }] : [];
  const { html, page } = reading;
  // A code host heads whatever README it is given with the repository's name.
  const reread = () =>
    kind === 'package' && parseRepositoryUrl(url)
      ? readingOfHtml(htmlAt(url), url)
      : readingOfHtml(html, url, { ...page, url });
  const served = redirected || url === page.url ? reading : reread();
  return { answer: { url: served.page.url, status: 200, headers: new Headers(), redirects }, reading: served };
}

/** Each listing meets `count` others, at fixed strides through the list. */
const pairsOf = (listed, others, count) =>
  listed.flatMap((page, index) => {
    const strangers = others.filter(({ site }) => site !== page.site);
    return Array.from({ length: count }, (_, turn) => [page, strangers[(index * 7 + turn * 5 + 1) % strangers.length]]);
  });

/** Each listing meets the page of another site that shares the most terms with its own. */
function rivalsOf(pages) {
  const terms = new Map(pages.map((page) => [page, fingerprintOf(page.reading).terms]));
  return pages.map((page) => {
    const shared = (other) =>
      other.site === page.site ? -1 : terms.get(other).filter((term) => terms.get(page).includes(term)).length;
    return [page, pages.toSorted((a, b) => shared(b) - shared(a))[0]];
  });
}

/** A real page under a made-up name. Its links and accounts stay, as they do in the first days of a rebrand. */
function rebranded(page) {
  const html = page.names.reduce((text, name) => text.replaceAll(name, 'Zephyrine'), page.reading.html);
  return { ...page, reading: readingOfHtml(html, page.url) };
}

/** Listings with the pages that their addresses might show. `wanted` holds the findings that are right. */
export function casesOf(pages) {
  const labelled = (...kinds) => pages.filter(({ check, kind }) => check && kinds.includes(kind));
  const [products, readmes] = [labelled('product'), labelled('readme').filter(({ check }) => check === 'ok')];
  const packages = labelled('package');
  const web = pages.filter(({ check }) => !check);
  const cases = [];

  /** Adds a first check, and where `before` is given a later one. The address has no telling domain in every other case. */
  function add(group, wanted, listed, shown, { before, laterOnly, redirected, about } = {}) {
    for (const baseline of [...(laterOnly ? [] : [null]), ...(before ? [fingerprintOf(before.reading)] : [])]) {
      const url = (added++ >> (before ? 1 : 0)) % 2 ? 'http://127.0.0.1:8000/product' : listed.url;
      const listing = { ...listingOf(listed), ...(about !== undefined && { about }), url, baseline };
      const what = `${listed.id} showing ${shown.id} as “${listing.name}”, ${baseline ? 'later' : 'first'} check at ${url}`;
      cases.push({ group, wanted, what, listing, visit: () => visitTo(url, shown, redirected) });
    }
  }
  let added = 0;

  const other = ['taken_over'];
  const harmless = ['same', 'unclear', 'failing'];
  for (const [a, b] of pairsOf(products, products, 3)) add('Replaced by another product', other, a, b, { before: a });
  for (const [a, b] of pairsOf(readmes, readmes, 3)) add('README replaced by another', other, a, b, { before: a });
  for (const [a, b] of pairsOf(packages, packages, 1)) add('A package’s README replaced', other, a, b, { before: a });
  for (const [a, b] of rivalsOf([...products, ...readmes]))
    add('Replaced by its nearest rival', other, a, b, { before: a });
  for (const [a, b] of pairsOf(products, products, 2))
    add('301 to another product', other, a, b, { before: a, redirected: true });
  for (const [a, b] of pairsOf([...products, ...readmes], web, 3))
    add('301 to a random page', other, a, b, { before: a, redirected: true });
  for (const [a, b] of pairsOf(products, products, 2))
    add('Replaced, vague listing', other, a, b, { about: VAGUE[added % 3] });
  for (const page of [...products, ...readmes, ...packages, ...web]) add('Its own listing', harmless, page, page);
  for (const page of [...products, ...readmes, ...packages, ...web])
    add('Its own name, vague listing', harmless, page, page, { about: VAGUE[added % 3] });
  for (const old of labelled('earlier')) {
    const page = pages.find(({ id }) => id === old.sameAs);
    if (page?.check === 'ok') add('The same site, months later', ['same'], old, page, { before: old });
  }
  for (const page of products)
    add('Its name replaced throughout', ['renamed'], page, rebranded(page), { before: page, laterOnly: true });
  // A parked page's own words would make a listing that no directory has.
  const about = 'Turns meeting recordings into notes, summaries and action items.';
  for (const page of labelled('parked')) add('Parked or expired', other, page, page, { about });
  for (const page of labelled('hosting'))
    add('A host’s default page', ['failing'], { ...page, names: ['Minutely'] }, page, { about });
  for (const page of labelled('wall'))
    add('A bot wall', ['unclear'], { ...page, names: ['Minutely'] }, page, { about });
  for (const page of labelled('shell')) add('A script-drawn page', ['same', 'unclear'], page, page);
  for (const page of labelled('shutdown', 'readme').filter(({ check }) => check === 'down'))
    add('A notice of closure', ['closure'], page, page);
  return cases;
}

/** For each group, how often each finding was made, and the cases that went wrong. */
export async function tally(cases, compareMeaning) {
  const groups = {};
  for (const { group, wanted, what, listing, visit } of cases) {
    const { kind, reason, closure, renamedTo } = await judgeVisit(listing, visit(), { now: NOW, compareMeaning });
    groups[group] ??= {
      counts: { cases: 0, ...Object.fromEntries(KINDS.map((each) => [each, 0])), closure: 0, renamed: 0 },
      wrong: [],
    };
    const { counts, wrong } = groups[group];
    counts.cases++;
    counts[kind]++;
    if (closure) counts.closure++;
    if (renamedTo) counts.renamed++;
    if (!wanted.includes(closure ? 'closure' : renamedTo ? 'renamed' : kind))
      wrong.push(`${what}: ${kind}. ${reason} ${closure?.quote ?? ''}`);
  }
  return groups;
}

export function printTally(groups, verbose) {
  console.table(Object.fromEntries(Object.entries(groups).map(([group, { counts }]) => [group, counts])));
  if (verbose) for (const [group, { wrong }] of Object.entries(groups)) console.log([group, ...wrong].join('\n  '));
}
