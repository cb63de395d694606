import { parse as parseDomain } from 'tldts';
import { MAX_LENGTH } from '~/shared/domain/common/limits';
import type { Cell, Link } from '~/shared/domain/operations/import';
import { hostOf, isCodeHost, parseHttpUrl } from '~/shared/lib/url';

const SOCIAL_HOST =
  /^((m|mobile|old|(?!ai)[a-z]{2})\.)?(twitter\.com|x\.com|t\.co|(facebook|fb|instagram|linkedin|tiktok|youtube|reddit|pinterest|weibo|bilibili|patreon|discord(app)?|whatsapp)\.com|youtu\.be|discord\.gg|t\.me|telegram\.me|threads\.(net|com)|bsky\.app|mastodon\.social|twitch\.tv|join\.slack\.com|news\.ycombinator\.com)$/;
const SOCIAL_PRODUCT = /^\/(i\/grok|\w+bot)\/?$/i;
const REFERENCE_HOST =
  /(^|\.)(arxiv\.org|doi\.org|wikipedia\.org|medium\.com|substack\.com|producthunt\.com|crunchbase\.com|ycombinator\.com|npmjs\.com|pypi\.org|api\.github\.com)$/;
const BADGE = /^https?:\/\/([\w.-]*\.)?(shields\.io|badgen\.net|badge\.fury\.io|awesome\.re|star-history\.com)\b/i;

const SITE_LABEL = /\b(web ?site|home ?page|home|official|landing|run url|site|webseite)\b|官网|官網|主页|公式/i;
const SIDE_LABEL =
  /\b(docs?|documentation|demo|blog|paper|announcement|video|news(letter)?|pricing|article|review|tutorial|profile|issues?|examples?|package|changelog|community|forum)\b/i;
const OTHER_LABEL =
  /\b(authors?|owner|founders?|creator|maintainers?|company|provider|affiliate|referral|licen[cs]e|privacy|terms|logo|icon|image|avatar|twitter|linkedin|discord|facebook|youtube|instagram|social|schema)\b/i;
const PLAIN_LABEL =
  /^(link|url|here|click here|visit( \w+)?|view( \w+)?|open|try( it)?( now| out)?|go|more|(learn|read) more|git(hub|lab)( (repo(sitory)?|link|page|stars|profile|examples?))?|repo(sitory)?|code|source( code)?|web|app|notebook|colab|hugging ?face|download|x|reddit|telegram|链接|访问|网址|github 仓库|仓库|源码|文档)$/i;
const SERVICE_NAME =
  /^(git(hub|lab)|hugging ?face|colab|x|twitter|reddit|telegram|linkedin|discord|facebook|youtube|instagram)$/i;

const asWords = (label: string): string => label.replace(/([a-z])([A-Z][a-z])/g, '$1 $2').replace(/[_.]/g, ' ');

/** "Website", "GitHub", "Docs": text that says where a link leads and not what the product is called. */
export function isLinkLabel(text: string): boolean {
  const words = text.replace(/[^\p{L}\p{N}]+/gu, ' ').trim();
  if (words === '' || PLAIN_LABEL.test(words) || /^https? /i.test(words)) return true;
  const rest = [SITE_LABEL, SIDE_LABEL, OTHER_LABEL].reduce((left, label) => left.replace(label, ''), words);
  return rest !== words && /^\s*(page|site|link|url|official|project|research|live|our)?\s*$/i.test(rest);
}

/** A label of links that is also what integrations with that service are called. */
export const isServiceName = (text: string): boolean => SERVICE_NAME.test(text.trim());
export const isAboutSomethingElse = (label: string): boolean => OTHER_LABEL.test(asWords(label));
export const isImageAddress = (url: string): boolean => /\.(png|jpe?g|gif|svg|webp|avif|ico)([?#]|$)/i.test(url);
export const isBadge = (url: string): boolean => BADGE.test(url);

/** An address as people write it, with or without its scheme, as a full one. Null where it is none. */
export function readAddress(text: string): string | null {
  if (text.length > MAX_LENGTH.url) return null;
  const bare = text.replace(/[\u200b-\u200d\u2060]/g, '').replace(/^[\s<"'“]+|[\s>"'”,;]+$/g, '');
  if (/^https?:/i.test(bare)) {
    const url = bare.replace(/^https?:\/*/i, (scheme) => `${scheme.toLowerCase().replace(/\/+/, '')}//`);
    const parsed = /\s/.test(url) ? null : parseHttpUrl(url);
    return parsed && /[.:]|^localhost$/.test(parsed.host) ? url : null;
  }
  const [, host] = /^(?:\/\/)?([\p{L}\p{N}.-]+\.\p{L}{2,})(?::\d+)?(?:[/?#]\S*)?$/u.exec(bare) ?? [];
  if (!host) return null;
  const { isIcann, domain } = parseDomain(host);
  const url = `https://${bare.replace(/^\/\//, '')}`;
  const isKnown = isIcann || /\.(example|test)$/i.test(host);
  return isKnown && domain && parseHttpUrl(url) ? url : null;
}

/** A cell's hyperlinks; else its text, where that is one address or several and no prose. */
export function linksInCell({ text, links }: Cell): Link[] {
  if (links?.length) return links;
  if (text.length > MAX_LENGTH.url * 4 || !/[.:]/.test(text)) return [];
  const parts = text.trim().split(/[\s,;|]+(?=https?:\/\/|www\.)|[,;|]?\s+/i, 21);
  const urls = parts.filter((part) => part !== '|' && part !== '');
  if (urls.length > 20 || !urls.every(readAddress)) return [];
  return urls.map((part) => ({ url: readAddress(part) ?? '', label: '' }));
}

/** Full addresses among other words: "https://a.example (beta)". */
export function addressesAmongWords(text: string): Link[] {
  const found = text.slice(0, MAX_LENGTH.url * 4).match(/(?<![\w:/=])(https?:\/\/|www\.)[^\s<>"“”，。（）]+/gi) ?? [];
  return found.flatMap((one) => {
    const url = readAddress(one.replace(one.includes('(') ? /[.,:!?\]]$/ : /[.,:!?\])]{1,3}$/, ''));
    return url ? [{ url, label: '' }] : [];
  });
}

/** A cell from text, which may be a link in Markdown's, HTML's or a spreadsheet's spelling. */
export function withInlineLink(text: string): Cell {
  if (text.length > MAX_LENGTH.url * 2 || !/^[[=<]/.test(text)) return { text };
  const { label = '', url = '' } =
    (
      /^\[(?<label>[^\]]*)\]\((?<url>\S+)\)$/.exec(text) ??
      /^=HYPERLINK\("(?<url>[^"]+)"(?:\s*[,;]\s*"(?<label>.*)")?\)$/i.exec(text) ??
      /^<a [^>]*?href="(?<url>[^"]+)"[^>]*>(?<label>[^<]*)<\/a>$/i.exec(text)
    )?.groups ?? {};
  const address = readAddress(url);
  return address ? { text: label || address, links: [{ url: address, label: '' }] } : { text };
}

/** The product's own site, else its repository, else any page about it, and never a social one. */
export function chooseLink(links: readonly Link[]): Link | undefined {
  const usable = links.filter(({ url }) => !isSocial(url) && !isBadge(url));
  if (usable.length < 2) return usable[0];
  const ranks = usable.map(rankOf);
  return usable[ranks.indexOf(Math.min(...ranks))];
}

function isSocial(url: string): boolean {
  if (!SOCIAL_HOST.test(hostOf(url))) return false;
  const path = parseHttpUrl(url)?.pathname ?? '/';
  return path !== '/' && !(/^(t\.me|telegram\.me|x\.com)$/.test(hostOf(url)) && SOCIAL_PRODUCT.test(path));
}

const KINDS = ['named site', 'site', 'repository', 'page about it', 'endpoint', 'owner', 'other'] as const;

const rankOf = (link: Link): number => KINDS.indexOf(kindOf(link));

function kindOf({ url, label }: Link): (typeof KINDS)[number] {
  const words = asWords(label);
  const host = hostOf(url);
  if (isImageAddress(url) || OTHER_LABEL.test(words)) return 'other';
  if (isCodeHost(host)) return /^\/[^/]+\/[^/]/.test(parseHttpUrl(url)?.pathname ?? '') ? 'repository' : 'owner';
  if (/\bendpoint\b/.test(words)) return 'endpoint';
  if (SIDE_LABEL.test(words) || REFERENCE_HOST.test(host)) return 'page about it';
  if (SITE_LABEL.test(words)) return 'named site';
  return /^(docs?|blog|help)\./.test(host) ? 'page about it' : 'site';
}
