import { copyrightHolder, repositoryOf } from '~/features/research/drafting/page-name';
import { isOnSharedHost } from '~/features/research/drafting/read-site';
import type { Reading } from './reading';
import { foldedWordsOf } from './words';

const ACCOUNT_ID = /\b(?:G-(?!X{4})[A-Z0-9]{8,12}|GTM-(?!X{4})[A-Z0-9]{5,9}|UA-\d{5,10})\b/g;
/** A profile or a repository, and not a post or a button for sharing. */
const PROFILE =
  /^(?:(?:x|instagram|facebook|tiktok)\.com|t\.me|discord\.gg|(?:linkedin|youtube|discord)\.com(?:\/(?:company|c|channel|user|invite))?|github\.com(?:\/[\w-]+)?)\/(?!share|intent|watch|login|sponsors|features|topics)[@\w.-]+$/;
/** Templates and site builders ship the same icon to everybody. */
const STOCK_ICON = /^[^/]*\/(?:favicon|icon|logo|apple-touch-icon|vite)[\w-]*\.\w+$|default|webclip\.png/;
const PROOF = 6;

/** One spelling for a link, also as earlier releases stored it. */
const linkMark = (link: string): string =>
  link
    .toLowerCase()
    .replace(/^(?:https?:\/\/)?(?:www\.)?|\/?(?:[?#].*)?$/g, '')
    .replace(/^twitter\.com/, 'x.com');

export const iconMarks = (url: string | null): string[] =>
  url && !STOCK_ICON.test(linkMark(url)) ? [`icon:${linkMark(url).slice(-100)}`] : [];

/** What outlives a rewrite, a translation or a new name: analytics accounts, the company, its profiles and its icon. */
export function marksOf({ page, html }: Reading): string[] {
  const things = page.signature?.things ?? [];
  const links = [...things.flatMap(({ urls }) => urls), ...page.links.map(({ url }) => url)].map(linkMark);
  const profiles = links.filter((link) => PROFILE.test(link));
  // A host's frame is the same around all its tenants. A README, read without one, has only its author's links.
  if (isOnSharedHost(page.url) || repositoryOf(page))
    return page.styleSheetUrls.length > 0 ? [] : [...new Set(profiles)];

  const companies = things.filter(({ types }) => types.includes('Organization')).map(({ name }) => name);
  const holders = [copyrightHolder(page), ...companies].map((name) => foldedWordsOf(name).join(' '));
  const named = holders.filter((name) => name && !/^all rights|your company/.test(name)).map((name) => `©${name}`);
  return [...new Set([...(html.match(ACCOUNT_ID) ?? []), ...named, ...iconMarks(page.iconUrl), ...profiles])];
}

/** An account or a company proves it. Strangers may link to one profile by chance, so it takes two, and a fair share. */
export function isSameOwner(known: readonly string[], marks: readonly string[]): boolean {
  const before = new Set(known.map((mark) => (/^(?:©|icon:|[A-Z])/.test(mark) ? mark : linkMark(mark))));
  const shared = marks.filter((mark) => before.has(mark));
  const linkWeight = shared.length * 4 >= Math.min(before.size, marks.length) ? PROOF / 2 : 1;
  return shared.reduce((sum, mark) => sum + (/^[©A-Z]/.test(mark) ? PROOF : linkWeight), 0) >= PROOF;
}
