import { bareName, occurrencesIn, squashed } from '~/features/research/drafting/name-spelling';
import { copyrightHolder, declaredUrls, repositoryOf, SURE_NAME } from '~/features/research/drafting/page-name';
import { hostOf } from '~/shared/lib/url';
import { DOMAIN, fold, type Reading, withoutDomains } from './reading';
import { foldedWordsOf } from './words';

/**
 * How a page uses a name. `own`: it calls itself that. `featured`: the name is in its headlines, or much spoken of.
 * `faint`: the name is only in its address or small print. `mentioned`: by a page that is plainly another's.
 */
export type NameUse = 'own' | 'featured' | 'faint' | 'mentioned' | 'none';

const GENERIC = /^(ai|the|an?|app|agents?|assistant|bot|chat|gpt|labs?|studio|pro|io|com|hq|for|by|and|of|my)$/;
const BEFORE_A_RIVAL = 'vs\\.?|versus|than|alternatives? to|from|for|with|like';
const AFTER_A_RIVAL = 'alternative|competitor|vs|clone|like';
const TEXT_READ = 40_000;

/** The name whole, without its slogan or maker, and without words that any product has. */
function formsOf(name: string): string[] {
  const head = name.split(/\s[-–—|]\s|[:(|]| by /)[0] ?? '';
  const distinctive = foldedWordsOf(head).filter((word) => !GENERIC.test(word));
  const short = [bareName(head), distinctive.join('')].filter((form) => form.length > 2);
  return [...new Set([squashed(name), squashed(head), ...short])].filter(Boolean);
}

/** A pattern for the name in folded text, however it is spaced. */
export function namePattern(name: string): string {
  const spaced = formsOf(name).map((form) => [...form].join('[ ._-]?'));
  return `(?<![a-z\\d])(?:${spaced.join('|') || '(?!)'})(?![a-z\\d])`;
}

export const isNamed = (name: string, other: string): boolean =>
  formsOf(other).some((form) => formsOf(name).includes(form));

/** With its capital, unless the listing has none: "Render" is a product and "render" a verb. */
function countIn(text: string, name: string): number {
  const isProper = (written: string): boolean => written !== written.toLowerCase() || name.includes(written);
  const counts = formsOf(name).map((form) => {
    const found = occurrencesIn(text, form);
    return form.length > 9 ? found.length : found.filter(isProper).length;
  });
  return Math.max(0, ...counts);
}

export function useOfName(name: string, { page, names, html }: Reading): NameUse {
  const pattern = namePattern(name);
  const rival = new RegExp(`(?:${BEFORE_A_RIVAL}) ${pattern}|${pattern}[ -](?:${AFTER_A_RIVAL})`, 'giu');
  const prose = (text: string): string => (name.search(DOMAIN) < 0 ? withoutDomains(text) : text);
  const body = `${page.description}\n${page.text.slice(0, TEXT_READ)}`;
  const mentions = countIn(prose(body), name);
  const [first] = names;
  const least = Math.min(first?.score ?? 0, Math.max(SURE_NAME, (first?.score ?? 0) * 0.6));
  const selfNames = names.filter(({ score }) => score >= least).map((each) => each.name);
  const callsItself = [...selfNames, page.siteName, page.title].filter((each) => isNamed(name, each));
  // A repository's name and a domain are addresses, which stay the same whatever is put there.
  const isAddress = (each: string): boolean => repositoryOf(page) !== undefined || !prose(each).trim();
  if (callsItself.some((each) => mentions > 0 || !isAddress(each))) return 'own';

  const headings = page.blocks.filter(({ level }) => level === 1).map(({ text }) => text);
  const top = [repositoryOf(page) ? '' : page.title, page.description, page.signature?.logo, ...headings.slice(0, 2)];
  const isMuchSpokenOf = mentions >= Math.max(3, first ? countIn(body, first.name) / 2 : 0);
  if (isMuchSpokenOf || countIn(prose(top.join('\n')).replace(rival, ' '), name) > 0) return 'featured';

  // "Acme" signs the page of "Acme Recorder".
  const isMakers = (each: string): boolean => bareName(each).length > 2 && squashed(name).startsWith(bareName(each));
  if (selfNames.some((each) => isMakers(each) && !isAddress(each))) return 'featured';
  const hosts = [...declaredUrls(page), ...(page.signature?.things.flatMap(({ urls }) => urls.slice(0, 1)) ?? [])];
  const smallPrint = [page.title, page.siteName, copyrightHolder(page), ...hosts.map(hostOf), commonestHost(html)];
  const inSmallPrint = new RegExp(pattern, 'u').test(fold(smallPrint.join('\n').replace(rival, ' ')));
  if (!repositoryOf(page) && (inSmallPrint || callsItself.length > 0)) return 'faint';
  if (mentions === 0) return 'none';
  return repositoryOf(page) || (first?.score ?? 0) > SURE_NAME + 1 ? 'mentioned' : 'faint';
}

/** Of the hosts that it links to in full. A relative link leads to whichever host serves it. */
function commonestHost(html: string): string {
  const counts = new Map<string, number>();
  for (const [host] of html.matchAll(/(?<=href=["']https?:\/\/)[\w.-]+/g))
    counts.set(host, (counts.get(host) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '';
}

/** Whether the page says that it used to go by the name. A founder who was "previously at" it does not count. */
export function succeedsName(name: string, newName: string, { text }: Reading): boolean {
  const [old, next] = [namePattern(name), namePattern(newName)];
  const formerly = `(?:^|\\(|${next}[^.\\n]{1,12})(?:formerly|previously|fka)(?: known as| called| named)?:? ["“]?${old}`;
  const renamed = `${old}\\S* (?:(?:is now|has become|becomes)(?: called)? ["“]?${next}|(?:has been|was|has) re(?:named|branded))`;
  return new RegExp(`${formerly}|${renamed}`, 'mu').test(text);
}
