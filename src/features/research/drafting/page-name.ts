import { getDomainWithoutSuffix } from 'tldts';
import type { ExtractedPage } from '~/platform/html/extract-page';
import { parseRepositoryUrl } from '~/platform/repositories/address';
import { MAX_LENGTH } from '~/shared/domain/common/limits';
import { truncate } from '~/shared/lib/text';
import { hostOf } from '~/shared/lib/url';
import { bareName, countSpellings, spellingsIn, squashed } from './name-spelling';
import { isOnSharedHost } from './read-site';

/** Something that a page may be calling itself. */
export interface PageName {
  name: string;
  /** How much speaks for it. One source alone gives under `SURE_NAME`. */
  score: number;
}

type Vote = [weight: number, names: string[]];

export const SURE_NAME = 4;

const SEPARATOR = /\s+[|·•–—/»>~-]+\s+|\s*[|｜]\s*|[:：]\s+|\s*[–—]\s*|(?<=\p{L})- /u;
const NO_NAME =
  /^(?:(?:go |back )?(?:to )?(?:the )?(?:home|main) ?(?:page)?|welcome|index|official (?:web)?site|logo|menu|docs|documentation|blog|overview|introduction|about(?: us)?|features|pricing|products?|(?:log|sign) ?in|readme|contents|quick ?start|installation|getting started)$/i;
const LABEL_WORDS =
  /^(?:welcome to|meet|introducing) |(?:'s)?[ -](?:logo|home ?page|home|official (?:web)?site)\b.*$/gi;
const COPYRIGHT =
  /(?:©|\(c\)|copyright)(?:\s|©|copyright|[\d,–-])*([\p{L}][^,|·•\n©]{1,40}?)(?:[,|·•\n]|\.? all rights|\. |\.?$| \d{4})/iu;
/** "Quill is an agent that…" */
const DEFINITION = /^(?:\P{L}{0,4})((?:[\p{L}\d][\p{L}\d.+-]* ){1,3}?)(?:is (?:an?|the|your) |lets you |helps )/u;
const NO_SUBJECT = /^(?:this|it|that|here|there|our|we|what|which|the|an?)\b/i;
const PRODUCT = /Application$|^Product$/;
const OWNER = /Organization$|Corporation|Business$|^(?:WebSite|Brand)$/;
const MAX_WORDS = 5;
const MAX_CANDIDATES = 25;
const TEXT_READ = 30_000;

const partsOf = (text: string): string[] => text.split(SEPARATOR).map(tidy).filter(Boolean);

function tidy(text: string): string {
  const name = text
    .replace(/[®™©]|\p{Extended_Pictographic}|[\u200d\ufe0f]|\(.*?\)/gu, ' ')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(LABEL_WORDS, '')
    .replace(/(?: v?\d[\d.]*\w*)? (?:documentation|docs)$/i, '')
    .replace(/,? (?:inc|llc|ltd|limited|corp|gmbh|pbc)\b\.?$|[\s|.!¶#-]+$/gi, '');
  return NO_NAME.test(name) ? '' : name;
}

export const copyrightHolder = ({ text }: ExtractedPage): string => tidy(COPYRIGHT.exec(text.slice(-3000))?.[1] ?? '');

/** The addresses that a page gives as its own, which still hold where it is served from another. */
export const declaredUrls = ({ canonicalUrl, signature }: ExtractedPage): string[] =>
  [canonicalUrl, signature?.socialUrl].filter((url) => typeof url === 'string');

/** "quill" for the repository me/quill, where that is what the page shows. */
export function repositoryOf(page: ExtractedPage): { owner: string; name: string } | undefined {
  const [, owner, name] = /^(?:GitHub - )?([\w.-]+)\/([\w.-]+)(?::|$| at )/.exec(page.title) ?? [];
  const address = parseRepositoryUrl(page.url);
  const inTitle = owner && name && (address || /GitHub/.test(page.siteName + page.title));
  if (inTitle && !address?.folder) return { owner, name };
  const path = address ? `${address.path}/${address.folder}`.split('/').filter(Boolean) : [];
  return path[0] ? { owner: path[0], name: path.at(-1) ?? '' } : undefined;
}

/** What a page calls itself, the likeliest first. Each place where pages name themselves has a vote. */
export function namesOfPage(page: ExtractedPage): PageName[] {
  const text = `${page.description}\n${page.text.slice(0, TEXT_READ)}`;
  const repository = repositoryOf(page);
  if (repository) return [{ name: nameOfRepository(repository, page, text), score: SURE_NAME }];

  const { signature } = page;
  const shared = isOnSharedHost(page.url);
  const addresses = shared ? [] : [page.url, ...declaredUrls(page)];
  const labels = addresses.flatMap((url) => getDomainWithoutSuffix(url, { allowPrivateDomains: true }) ?? []);
  const things = (kind: RegExp): string[] =>
    signature?.things.filter(({ types }) => types.some((type) => kind.test(type))).map(({ name }) => name) ?? [];
  const heading = page.blocks.find(({ level }) => level === 1)?.text ?? page.headings[0] ?? '';
  const titled = [...partsOf(page.title), ...partsOf(signature?.socialTitle ?? '')];
  const defined = [page.description, ...page.mainText.split('\n', 8)].flatMap(
    (line) => DEFINITION.exec(line)?.[1] ?? [],
  );
  const ofSite = (names: string[]): string[] => (shared ? [] : names.flatMap(partsOf));
  const spelled = labels.flatMap((label) => spellingOfLabel(label, `${page.title}\n${page.siteName}\n${text}`));
  const votes: Vote[] = [
    [2.5, shared ? titled.slice(0, 1) : titled],
    [2.5, ofSite([page.siteName])],
    [2.5, things(PRODUCT).flatMap(partsOf)],
    [2, defined.filter((name) => !NO_SUBJECT.test(name)).map(tidy)],
    [1.5, ofSite(things(OWNER))],
    [1.5, partsOf(heading).slice(0, 1)],
    [1, ofSite([signature?.logo ?? ''])],
    [1, ofSite([copyrightHolder(page)])],
    [spelled.some((name) => /\p{Lu}/u.test(name)) ? 3 : 2, spelled],
    [1, ofSite([signature?.socialAccount ?? '']).flatMap((account) => spellingOfLabel(account, text))],
  ];

  const ranked = countVotes(votes, text);
  const product = ranked[0] && productUnder(ranked[0].name, [...things(PRODUCT), ...titled], addresses, text);
  return product ? [{ name: product, score: ranked[0]?.score ?? 0 }, ...ranked] : ranked;
}

/** The product's name as far as the page tells: "Quill" for "Replies, drafted | Quill". */
export function nameOfPage(page: ExtractedPage): string {
  const name = namesOfPage(page)[0]?.name ?? partsOf(page.title)[0] ?? page.headings[0] ?? hostOf(page.url);
  return truncate(name, MAX_LENGTH.name);
}

function countVotes(votes: Vote[], text: string): PageName[] {
  const fitting = votes
    .flatMap(([, names]) => names)
    .filter((name) => /\p{L}/u.test(name) && name.split(' ').length <= MAX_WORDS && name.length <= 50);
  const isAddress = (name: string): boolean => /\.(?:com|org|net)$/i.test(name);
  const ranked = [...new Set(fitting.map(bareName))].slice(0, MAX_CANDIDATES).map((bare) => {
    const spellings = fitting.filter((name) => bareName(name) === bare);
    const name = spellings.find((each) => !isAddress(each)) ?? spellings[0] ?? '';
    // A logo that says "RecSports" gives "UT RecSports" part of its vote.
    const agreement = (other: string): number =>
      bareName(other) === bare ? 1 : other.length > 3 && ` ${name} `.includes(` ${other} `) ? 0.4 : 0;
    const support = votes.reduce((sum, [weight, names]) => sum + weight * Math.max(0, ...names.map(agreement)), 0);
    return { name, score: support + Math.max(...[...new Set(spellings)].map((each) => useAsName(each, text))) };
  });
  return ranked.sort((a, b) => b.score - a.score);
}

/** The share of a name's words that the text also has as ordinary words. */
function plainness(name: string, text: string): number {
  const words = name.split(' ');
  return words.filter((word) => countSpellings(word, text).lowered > 0).length / words.length;
}

/** A name recurs with its capitals. A slogan is said once, and a description recurs in lower case. */
function useAsName(name: string, text: string): number {
  const { exact, lowered } = countSpellings(name, text);
  const isPlain = lowered > exact / 3 || exact < 2;
  return (
    Math.min(2, Math.log2(1 + exact) / 2) - (isPlain ? plainness(name, text) * 1.5 : 0) - name.split(' ').length / 5
  );
}

/** How the text writes a domain's or an account's name: "UI Bakery" for uibakery, "Quill" for getquill. */
function spellingOfLabel(label: string, text: string): string[] {
  const whole = squashed(label);
  const core = whole.replace(/^(?:get|try|use|join|hello|meet|with|go|my)(?=.{4})|(?<=.{4})(?:hq|app|ai|labs?)$/g, '');
  return [whole, core].flatMap((form) => spellingsIn(text, form).slice(0, 1));
}

/** On a company's site, the page may be about one of its products: "Zoho People" or "Freshdesk". */
function productUnder(brand: string, names: string[], addresses: string[], text: string): string | undefined {
  if (addresses.some((url) => /[/.](?:docs?|wiki|blog|learn)[/.]/.test(url))) return undefined;
  const folders = addresses.flatMap((url) => new URL(url).pathname.split('/').map(squashed));
  return names.flatMap(partsOf).find((name) => {
    const words = name.split(' ');
    if (bareName(name) === bareName(brand) || words.length > 3) return false;
    const own = words.filter((word) => !squashed(brand).includes(squashed(word))).join(' ');
    const { exact, lowered } = countSpellings(name, text);
    if (own !== name) return own !== '' && name.startsWith(brand) && exact >= (folders.includes(squashed(own)) ? 1 : 4);
    if (lowered > 0 || name === name.toUpperCase() || plainness(name, text) === 1) return false;
    return [name, words.at(-1) ?? ''].some((form) => folders.includes(squashed(form)))
      ? exact >= 4
      : exact >= Math.max(8, countSpellings(brand, text).exact * 2);
  });
}

/** The README's own spelling of the repository's name, perhaps with its owner's: "smol developer" for smol-ai/developer. */
function nameOfRepository({ owner, name }: { owner: string; name: string }, page: ExtractedPage, text: string): string {
  const headings = page.blocks.filter(({ level }) => level === 1).flatMap((block) => partsOf(block.text).slice(0, 1));
  const heading = headings.slice(0, 3).find((each) => {
    const [before, after] = squashed(each).split(squashed(name));
    return (
      (after === '' && squashed(owner).startsWith(before ?? '')) || squashed(name).startsWith(squashed(each) || '-')
    );
  });
  if (heading) return heading;
  const spelling = spellingsIn(text, squashed(name))[0];
  const [first = ''] = headings;
  return spelling ?? (first.split(' ').length <= 3 && countSpellings(first, text).exact >= 3 ? first : name);
}
