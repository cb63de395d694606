import { domainToASCII } from 'node:url';
import type { AgentRow } from '~/db/tables/catalog';
import type { ClaimRow } from '~/db/tables/listing-checks';
import { getPublicRow, lockAgent } from '~/features/catalog/agents/get-agent';
import { updateLockedAgent } from '~/features/catalog/agents/update-agent';
import { issueMakerLink } from '~/features/review/queue/maker-links';
import { recordAuditAs } from '~/features/site/audit/record-audit';
import { mailIsConfigured, queueMail } from '~/features/site/mail/queue-mail';
import { readSetting } from '~/features/site/settings/settings';
import { switchesSetting } from '~/features/site/settings/switches';
import type { Context } from '~/platform/context';
import { consumeRateLimit, type RateLimit } from '~/platform/rate-limit';
import { parseRepositoryUrl } from '~/platform/repositories/address';
import { hashToken, newToken } from '~/platform/secrets';
import { agentPath } from '~/shared/domain/common/paths';
import { AppError } from '~/shared/lib/errors';
import { after, DAY, HOUR } from '~/shared/lib/time';
import { endMakerAccess } from './end-maker-access';
import { META_NAME, requireToken, requireTokenInRepository, tokenFileAt, tokenFileIn } from './find-token';
import { ownershipOf } from './ownership';

export interface ClaimOptions {
  /** Empty where a claim by mail is not possible. */
  mailDomains: string[];
  /** By a token, on its site or in its repository. */
  bySite: boolean;
  /** As "owner/name", where that is what is listed. */
  repository: string | null;
  /** Why there is no way at all. */
  obstacle: string | null;
}

/** A claim that waits to be finished. One by a token says what to publish. */
export type OpenClaim =
  | { method: 'email' }
  | { method: 'site'; token: string; metaTag: string; fileUrl: string }
  | { method: 'repository'; token: string; file: string; repository: string };

interface Claimant {
  slug: string;
  address: string;
}

const PROOFS = { email: 'by email', site: 'with a token on its site', repository: 'with a file in its repository' };
const LIFETIME_MS = { email: DAY, site: 7 * DAY };
const message = 'There have been too many attempts. Please try again later.';
const STARTS: RateLimit = { name: 'claims begun', allowed: 10, windowMs: HOUR, message };
const LOOKS: RateLimit = { name: 'claim tokens sought', allowed: 20, windowMs: HOUR, message };
const MAILS: RateLimit = { name: 'claim mails', allowed: 5, windowMs: DAY, message };

export const claimPath = (slug: string, key: string): string => `${agentPath(slug)}/claim?key=${key}`;

export async function claimOptions(ctx: Context, slug: string): Promise<ClaimOptions> {
  const agent = await getPublicRow(ctx, slug);
  const none = (obstacle: string): ClaimOptions => ({ mailDomains: [], bySite: false, repository: null, obstacle });
  if (agent.health === 'taken_over' || agent.health === 'down') {
    return none('Its site is down or has changed hands, so holding the domain today proves nothing.');
  }
  const { mailDomains, ownsSite } = ownershipOf(agent.run_url);
  const repository = parseRepositoryUrl(agent.run_url ?? '')?.path ?? null;
  if (!ownsSite && !repository)
    return none('It is listed at a site that many people share, so that domain cannot show who made it.');

  const switches = await readSetting(ctx, switchesSetting);
  const options = {
    mailDomains: mailIsConfigured(ctx) ? mailDomains : [],
    bySite: switches.fetch_for_entries || switches.listing_checks,
    repository,
    obstacle: null,
  };
  return options.bySite || options.mailDomains.length > 0
    ? options
    : none('This directory is not set up to verify claims yet.');
}

async function beginClaim(ctx: Context, agent: AgentRow, method: ClaimRow['method'], email?: string): Promise<string> {
  const key = newToken();
  await ctx.db
    .insertInto('claims')
    .values({
      key_hash: hashToken(key),
      agent_id: agent.id,
      url_key: agent.url_key,
      method,
      email_sealed: email ? ctx.secrets.encrypt(email) : null,
      expires_at: after(ctx.now(), LIFETIME_MS[method]),
    })
    .execute();
  return key;
}

export function claimByEmail(ctx: Context, { slug, address, email }: Claimant & { email: string }): Promise<void> {
  return ctx.transact(async () => {
    const agent = await getPublicRow(ctx, slug);
    const { mailDomains, obstacle } = await claimOptions(ctx, slug);
    if (mailDomains.length === 0)
      throw new AppError('forbidden', obstacle ?? 'This listing cannot be claimed by email.');
    if (!mailDomains.includes(domainToASCII(email.split('@')[1] ?? ''))) {
      throw new AppError('invalid', `Please use an address at ${mailDomains.join(' or ')}`, { field: 'email' });
    }
    await consumeRateLimit(ctx, STARTS, address);
    await consumeRateLimit(ctx, MAILS, agent.id);
    const url = claimPath(agent.slug, await beginClaim(ctx, agent, 'email', email));
    await queueMail(ctx, {
      to: email,
      subject: `Confirm your claim to ${agent.name}`,
      heading: `Do you make ${agent.name}?`,
      paragraphs: [
        'Confirm it, and you get a private link for correcting the listing, which will show “Verified maker”.',
      ],
      action: { label: 'Confirm the claim', url, private: true },
      footnote: 'The link works once, for a day. If you did not ask for it, ignore this mail and nothing will change.',
    });
  });
}

/** Returns the claim's key. It stays with the claimant: the token on their site is public, and must not be enough. */
export function claimBySite(ctx: Context, { slug, address }: Claimant): Promise<string> {
  return ctx.transact(async () => {
    await requireSiteClaims(ctx, slug);
    await consumeRateLimit(ctx, STARTS, address);
    return beginClaim(ctx, await getPublicRow(ctx, slug), 'site');
  });
}

async function requireSiteClaims(ctx: Context, slug: string): Promise<void> {
  const { bySite, obstacle } = await claimOptions(ctx, slug);
  if (!bySite) throw new AppError('forbidden', obstacle ?? 'This listing can only be claimed by email.');
}

function liveClaim(ctx: Context, agent: AgentRow, key: string): Promise<ClaimRow | undefined> {
  return ctx.db
    .selectFrom('claims')
    .selectAll()
    .where((eb) => eb.and({ key_hash: hashToken(key), agent_id: agent.id, url_key: agent.url_key }))
    .where('expires_at', '>', ctx.now())
    .executeTakeFirst();
}

/** Null where the key is unknown, used or expired, or the listing has another address by now. */
export async function openClaim(ctx: Context, slug: string, key: string): Promise<OpenClaim | null> {
  const agent = await getPublicRow(ctx, slug);
  const claim = await liveClaim(ctx, agent, key);
  if (claim?.method !== 'site') return claim ? { method: 'email' } : null;
  const token = hashToken(`claim ${key}`).slice(0, 32);
  const repository = parseRepositoryUrl(agent.run_url ?? '');
  if (repository) return { method: 'repository', token, file: tokenFileIn(repository), repository: repository.path };
  const metaTag = `<meta name="${META_NAME}" content="${token}">`;
  return { method: 'site', token, metaTag, fileUrl: tokenFileAt(agent.run_url ?? '') };
}

/** Hands the listing over, and returns the path of the maker's new private link. */
export async function finishClaim(ctx: Context, { slug, address, key }: Claimant & { key: string }): Promise<string> {
  const expired = new AppError('not_found', 'This claim has expired or has been used. Please start again.');
  const { id, run_url } = await getPublicRow(ctx, slug);
  const open = await openClaim(ctx, slug, key);
  if (!open) throw expired;
  const { obstacle } = await claimOptions(ctx, slug);
  if (obstacle) throw new AppError('forbidden', obstacle);
  if (open.method !== 'email') {
    await requireSiteClaims(ctx, slug);
    await consumeRateLimit(ctx, LOOKS, address);
    const repository = parseRepositoryUrl(run_url ?? '');
    await (repository
      ? requireTokenInRepository(ctx, repository, open.token)
      : requireToken(ctx, run_url ?? '', open.token));
  }

  return ctx.transact(async () => {
    const agent = await lockAgent(ctx, id);
    const claim = await liveClaim(ctx, agent, key);
    if (!claim) throw expired;
    await ctx.db.deleteFrom('claims').where('agent_id', '=', id).execute();
    const email = claim.email_sealed && ctx.secrets.decrypt(claim.email_sealed);
    await updateLockedAgent(ctx, await endMakerAccess(ctx, agent), {
      verified_maker: true,
      submitter_email: email,
      submitter_confirmed: Boolean(email),
    });
    await recordAuditAs(ctx, 'Its maker', {
      action: 'agent.claim',
      summary: `Claimed “${agent.name}” ${PROOFS[open.method]}`,
      subjectId: id,
      details: { run_url: agent.run_url },
    });

    const link = await issueMakerLink(ctx, id);
    if (email) {
      await queueMail(ctx, {
        to: email,
        subject: `Your private link for ${agent.name}`,
        heading: `You are the verified maker of ${agent.name}`,
        paragraphs: ['Keep this link: it lets you correct the listing, with no account. Earlier links no longer work.'],
        action: { label: 'Open your listing', url: link, private: true },
      });
    }
    return link;
  });
}
