import type { AgentRow } from '~/db/tables/catalog';
import { ignoreUnreadable } from '~/features/research/drafting/read-site';
import { addressOf } from '~/features/research/listing-checks/inspect-listing';
import { storeImage } from '~/features/site/images/images';
import type { ImageSize } from '~/features/site/images/redraw-image';
import { browserVersion } from '~/platform/browser/chromium';
import { renderPage } from '~/platform/browser/render-page';
import type { Context } from '~/platform/context';
import { fetchPolitely } from '~/platform/fetch/robots';
import type { ExtractedPage } from '~/platform/html/extract-page';
import { AppError } from '~/shared/lib/errors';
import { type EnrichmentFindings, receipt } from './findings';

/** Smaller than what a maker may upload, since a catalogue may hold tens of thousands. */
export const PICTURE_SIZE: ImageSize = { width: 960, height: 960, fit: 'inside' };
const MAX_BYTES = 5_000_000;
/** The icons that a new project comes with: Vite's by its name, and that of Next.js by its length. */
const TEMPLATE_ICON = { name: /\/vite\.svg$/, bytes: 25_931 };

/** The best that a page declares, and then the one that browsers ask every site for. */
export const logoUrlsOf = ({ signature, url }: ExtractedPage): string[] => [
  ...(signature?.iconUrls.filter((icon) => !TEMPLATE_ICON.name.test(icon)).slice(0, 2) ?? []),
  new URL('/favicon.ico', url).href,
];

/** The first of these addresses that gives a picture, with our copy of it. */
export async function copyFirstPicture(
  ctx: Context,
  urls: readonly (string | null | undefined)[],
  size: ImageSize,
  signal: AbortSignal,
): Promise<{ url: string; image_id: string } | undefined> {
  for (const url of new Set(urls)) {
    if (!url) continue;
    const options = { accept: 'image/*', maxBytes: MAX_BYTES, signal };
    const answer = await fetchPolitely(ctx, url, options).catch(ignoreUnreadable);
    if (answer?.status !== 200 || (url.includes('.ico') && answer.body.length === TEMPLATE_ICON.bytes)) continue;
    const image_id = await storeImage(ctx, answer.body, size).catch(ignoreUnreadable);
    if (image_id) return { url, image_id };
  }
  return undefined;
}

/** It takes seconds and one browser, so it is a step of its own, which keeps no logo waiting. */
export async function takeScreenshot(ctx: Context, agent: AgentRow, signal: AbortSignal): Promise<EnrichmentFindings> {
  // A browser that does not start is no fault of this site's.
  await browserVersion(ctx);
  const answer = await fetchPolitely(ctx, addressOf(agent), { maxBytes: 3_000_000, truncate: true, signal });
  if (answer.status !== 200) throw new AppError('upstream', `The site answers ${answer.status}.`);
  const rendered = await renderPage(ctx, { url: answer.url, html: answer.text() }, { screenshot: true, signal });
  if (!rendered) throw new AppError('upstream', 'The browser could not show the page. The log says why.');
  if (!rendered.screenshot) throw new AppError('upstream', 'The page’s style sheets could not be fetched.');

  const picture = { url: null, image_id: await storeImage(ctx, rendered.screenshot, PICTURE_SIZE), caption: null };
  return { sure: { details: { screenshots: { value: [picture], ...receipt(rendered.url, null, ctx.now()) } } } };
}
