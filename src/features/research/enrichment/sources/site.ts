import type { AgentRow } from '~/db/tables/catalog';
import { ignoreUnreadable, isOnSharedHost, isSameSite } from '~/features/research/drafting/read-site';
import type { Reading } from '~/features/research/listing-checks/verdict/reading';
import { ICON_SIZE } from '~/features/site/images/images';
import type { Context } from '~/platform/context';
import { fetchPolitely } from '~/platform/fetch/robots';
import { parseRepositoryUrl } from '~/platform/repositories/address';
import type { RevisionPatch } from '~/shared/domain/review/revision';
import { type EnrichmentFindings, joinPatches, lacksLogo, mayShowPictures, receipt } from './findings';
import { offerFacts } from './offer-facts';
import { offersOn } from './offers';
import { copyFirstPicture, logoUrlsOf, PICTURE_SIZE } from './pictures';
import { productLinks } from './product-links';
import { properName } from './proper-name';
import { readAgentCard, readServerJson } from './protocol-files';

/** What a listing's own page gives, once a check has read it. Only what the listing lacks is fetched besides. */
export async function findOnSite(
  ctx: Context,
  agent: AgentRow,
  reading: Reading,
  signal: AbortSignal,
): Promise<EnrichmentFindings> {
  const { page } = reading;
  if (parseRepositoryUrl(page.url)) return { sure: {} };
  const proper = properName(agent, page, reading.names);
  const naming: EnrichmentFindings = {
    sure: proper?.isSure ? { name: proper.name } : {},
    proposal:
      proper && !proper.isSure
        ? {
            origin: 'enrichment',
            patch: { name: proper.name },
            notes: { warnings: ['This is what the page calls itself. It may be the name of the company.'] },
          }
        : undefined,
  };
  const socialImage = await readSocialImage(ctx, agent, reading, signal);
  // The icon, links and files of a store or a marketplace are not the product's.
  if (isOnSharedHost(page.url)) return { ...naming, sure: joinPatches(naming.sure, socialImage) };

  const names = [agent.name, ...reading.names.slice(0, 1).map(({ name }) => name)];
  const links = productLinks(page, names, ctx.now());
  const logo = lacksLogo(agent) ? await copyFirstPicture(ctx, logoUrlsOf(page), ICON_SIZE, signal) : undefined;
  const about = [agent.name, agent.description, ...agent.tags].join(' ');
  const sure = joinPatches(
    naming.sure,
    socialImage,
    logo && { image_url: logo.url },
    await readOffers(ctx, agent, reading, names, links.pricing_url?.value, signal),
    agent.details.skills ? undefined : await readAgentCard(ctx, page, signal),
    agent.details.packages ? undefined : await readServerJson(ctx, page, about, signal),
    { details: links },
  );
  return { ...naming, sure, imageId: logo?.image_id };
}

async function readSocialImage(
  ctx: Context,
  agent: AgentRow,
  { page }: Reading,
  signal: AbortSignal,
): Promise<RevisionPatch | undefined> {
  if (agent.details.social_image || !(await mayShowPictures(ctx, agent))) return undefined;
  const picture = await copyFirstPicture(ctx, [page.signature?.socialImageUrl], PICTURE_SIZE, signal);
  const social_image = picture && { value: { ...picture, caption: null }, ...receipt(page.url, null, ctx.now()) };
  return social_image && { details: { social_image } };
}

/** From the page itself, and from the pricing page where the first names no price. */
async function readOffers(
  ctx: Context,
  agent: AgentRow,
  { page, html }: Reading,
  names: string[],
  pricingUrl: string | undefined,
  signal: AbortSignal,
): Promise<RevisionPatch> {
  const here = offerFacts(offersOn(html, names), page.url, ctx.now());
  if (here.facts?.starting_price || agent.facts.starting_price || !pricingUrl) return here;
  const options = { maxBytes: 2_000_000, truncate: true, signal };
  const answer = await fetchPolitely(ctx, pricingUrl, options).catch(ignoreUnreadable);
  if (answer?.status !== 200 || !isSameSite(answer.url, page.url)) return here;
  return joinPatches(offerFacts(offersOn(answer.text(), names), answer.url, ctx.now()), here);
}
