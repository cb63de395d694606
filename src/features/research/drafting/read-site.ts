import { repositoriesOf } from '~/features/site/settings/sources';
import { isScriptDrawn, renderPage } from '~/platform/browser/render-page';
import type { Context } from '~/platform/context';
import { fetchPolitely } from '~/platform/fetch/robots';
import { siteOf } from '~/platform/fetch/site-of';
import { type ExtractedPage, extractPage } from '~/platform/html/extract-page';
import { parseRepositoryUrl } from '~/platform/repositories/address';
import { repositoryHtml } from '~/platform/repositories/repository-html';
import { AppError } from '~/shared/lib/errors';
import { SECOND } from '~/shared/lib/time';
import { stripTracking, urlKey } from '~/shared/lib/url';
import { type A2aCard, parseA2aCard } from './agent-card';
import type { FetchedSite } from './site';

const MAX_PAGE_BYTES = 2_000_000;
const MAX_CARD_BYTES = 200_000;
const MAX_STYLE_SHEETS = 4;
const STYLE_SHEET_LIMITS = { accept: 'text/css', maxBytes: 500_000, truncate: true, timeoutMs: 5 * SECOND };
const MAX_REFRESHES = 2;
/** A page with a meta refresh and less text than this is treated as a redirect. */
const SIGNPOST_LENGTH = 300;
const CARD_PATHS = ['/.well-known/agent-card.json', '/.well-known/agent.json'];
const PRICING_TEXT =
  /^\W*(?:(?:see|view|our|compare) )*(?:pricing|prices?|plans|plans (?:and|&) pricing|preise|tarifs|precios)\W*$/i;
const PRICING_PATH = /\/(?:pricing|prices|plans)(?:\.html?|\/)?$/i;
/**
 * Hosts where the path names the product, and the site's own pricing page and card are somebody else's. The claims'
 * list is wider: it has whole domains, such as openai.com and notion.com, whose own products must be read here.
 */
const PRODUCT_IN_PATH =
  /(?:^|\.)(?:github\.com|gitlab\.com|codeberg\.org|bitbucket\.org|huggingface\.co|npmjs\.com|pypi\.org|producthunt\.com|medium\.com|chatgpt\.com|poe\.com|apps\.apple\.com|(?:play|chromewebstore)\.google\.com|marketplace\.visualstudio\.com)$/;

export const isOnSharedHost = (url: string): boolean => PRODUCT_IN_PATH.test(new URL(url).hostname);

/** One page, robots.txt permitting. Throws `unprocessable` where trying again would not help, else `upstream`. */
export async function readPage(ctx: Context, address: string, signal?: AbortSignal): Promise<ExtractedPage> {
  const { html, page } = await fetchPage(ctx, address, signal);
  const styles = await fetchStyleSheets(ctx, page, signal);
  if (styles.length === 0) return page;
  const styled = extractPage(html, page.url, styles);
  // Where the style sheets hide all the text, a script would have revealed it, so they are ignored.
  return styled.text ? { ...styled, unstyledText: page.text } : page;
}

/** `readPage` without the style sheets, for when nothing will be quoted. */
export const skimPage = async (ctx: Context, address: string, signal?: AbortSignal): Promise<ExtractedPage> =>
  (await fetchPage(ctx, address, signal)).page;

interface FetchedPage {
  html: string;
  page: ExtractedPage;
}

async function fetchPage(ctx: Context, address: string, signal?: AbortSignal, refreshes = 0): Promise<FetchedPage> {
  const direct = await fetchRepository(ctx, address, signal);
  if (direct) return direct;
  const answer = await fetchPolitely(ctx, address, { maxBytes: MAX_PAGE_BYTES, truncate: true, signal });
  const redirected = await fetchRepository(ctx, answer.url, signal);
  if (redirected) return redirected;

  const { status, contentType } = answer;
  if (status >= 300) {
    const isPassing = status === 408 || status === 429 || status >= 500;
    throw new AppError(
      isPassing ? 'upstream' : 'unprocessable',
      `${new URL(answer.url).host} answered ${status} for this page.`,
    );
  }
  if (contentType && !/html|^text\/plain$/.test(contentType)) {
    throw new AppError('unprocessable', `The address is a file (${contentType.slice(0, 60)}), not a web page.`);
  }

  const url = new URL(stripTracking(answer.url));
  url.username = url.password = '';
  const html = answer.text();
  const page = extractPage(html, url.href);
  const leadsOn = page.refreshUrl && urlKey(page.refreshUrl) !== urlKey(page.url) && page.text.length < SIGNPOST_LENGTH;
  if (leadsOn && page.refreshUrl && refreshes < MAX_REFRESHES)
    return fetchPage(ctx, page.refreshUrl, signal, refreshes + 1);

  const rendered = isScriptDrawn(html, page.text) && (await renderPage(ctx, { url: page.url, html }, { signal }));
  const drawn = rendered && { html: rendered.html, page: extractPage(rendered.html, stripTracking(rendered.url)) };
  if (drawn && drawn.page.text.length > page.text.length) return drawn;
  if (!page.text && !page.title) throw new AppError('unprocessable', 'The page has no text without JavaScript.');
  return { html, page };
}

/** Null where the address is no repository's. */
async function fetchRepository(ctx: Context, url: string, signal?: AbortSignal): Promise<FetchedPage | null> {
  const address = parseRepositoryUrl(url);
  if (!address) return null;
  const repositories = await repositoriesOf(ctx, { signal });
  const repository = await repositories.read(address);
  if (!repository) throw new AppError('unprocessable', `There is no public repository ${address.path}.`);
  const readme = await repositories.readme(repository.address);
  if (!readme && address.folder) throw new AppError('unprocessable', `The folder ${address.folder} has no README.`);
  const html = repositoryHtml(repository, readme);
  return { html, page: extractPage(html, repository.url) };
}

/** The first few on the page's own site. One that cannot be read hides nothing. */
async function fetchStyleSheets(ctx: Context, page: ExtractedPage, signal?: AbortSignal): Promise<string[]> {
  const urls = [...new Set(page.styleSheetUrls)].filter((url) => isSameSite(url, page.url)).slice(0, MAX_STYLE_SHEETS);
  const answers = await Promise.all(
    urls.map((url) => fetchPolitely(ctx, url, { ...STYLE_SHEET_LIMITS, signal }).catch(ignoreUnreadable)),
  );
  return answers.flatMap((answer) =>
    answer?.status === 200 && answer.contentType === 'text/css' ? answer.text() : [],
  );
}

/** Adds the pricing page and the A2A card, where the product has them. Failing to read either loses only that. */
export async function readSite(ctx: Context, home: ExtractedPage, signal?: AbortSignal): Promise<FetchedSite> {
  if (isOnSharedHost(home.url)) return { home };
  const pricing = await readPricing(ctx, home, signal).catch(ignoreUnreadable);
  const card = await fetchAgentCard(ctx, home, signal).catch(ignoreUnreadable);
  return { home, pricing, card };
}

export function ignoreUnreadable(error: unknown): undefined {
  if (!(error instanceof AppError)) throw error;
}

export function isSameSite(one: string, other: string): boolean {
  return siteOf(one) === siteOf(other);
}

export function pricingLinkOf(home: ExtractedPage): ExtractedPage['links'][number] | undefined {
  const links = home.links
    .filter(({ url, text }) => PRICING_TEXT.test(text) || PRICING_PATH.test(new URL(url).pathname))
    .filter(({ url }) => isSameSite(url, home.url) && urlKey(url) !== urlKey(home.url));
  // A company with several products has a pricing page under each.
  return links.find(({ url }) => url.startsWith(home.url)) ?? links[0];
}

async function readPricing(
  ctx: Context,
  home: ExtractedPage,
  signal?: AbortSignal,
): Promise<ExtractedPage | undefined> {
  const link = pricingLinkOf(home);
  const page = link && (await readPage(ctx, link.url, signal));
  return page && isSameSite(page.url, home.url) ? page : undefined;
}

export async function fetchAgentCard(
  ctx: Context,
  home: ExtractedPage,
  signal?: AbortSignal,
): Promise<A2aCard | undefined> {
  for (const path of CARD_PATHS) {
    const options = { accept: 'application/json', maxBytes: MAX_CARD_BYTES, signal };
    const answer = await fetchPolitely(ctx, new URL(path, home.url).href, options);
    const card = answer.status === 200 && isSameSite(answer.url, home.url) && parseA2aCard(answer.text(), answer.url);
    if (card && isCardOf(card, home)) return card;
  }
  return undefined;
}

/** The card speaks for its whole host, and so for a page further down only where that page names it. */
const isCardOf = (card: A2aCard, home: ExtractedPage): boolean =>
  new URL(home.url).pathname === '/' ||
  `${home.title}\n${home.text}`.toLowerCase().includes(card.page.title.toLowerCase());
