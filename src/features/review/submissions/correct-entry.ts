import type { AgentRow } from '~/db/tables/catalog';
import { addressKey, lockCatalogue } from '~/features/catalog/agents/duplicate-keys';
import { lockAgent } from '~/features/catalog/agents/get-agent';
import { freeSlugs, preferredSlug } from '~/features/catalog/agents/slugs';
import { updateLockedAgent } from '~/features/catalog/agents/update-agent';
import { matchTags } from '~/features/catalog/categories/match-tags';
import { forgetMakerRevisions, makerRevisions } from '~/features/review/corrections/maker-revisions';
import { proposeRevision } from '~/features/review/corrections/propose-revision';
import { reviseDecisionMail } from '~/features/review/queue/mail-decision';
import { agentBehindLink } from '~/features/review/queue/maker-links';
import { mailOwner } from '~/features/site/mail/mail-owner';
import type { Context } from '~/platform/context';
import { consumeRateLimit, type RateLimit } from '~/platform/rate-limit';
import { requireVersion, type SeenVersion } from '~/platform/versions';
import { appliedTo, changesTo, partsOf } from '~/shared/domain/review/revision';
import { patchBetween, withStatements } from '~/shared/domain/review/statements';
import type { Entry } from '~/shared/domain/review/submission-schemas';
import { AppError } from '~/shared/lib/errors';
import { DAY } from '~/shared/lib/time';
import { makerEntry } from './maker-entry';
import { requestReceipts } from './maker-receipts';
import { checkSameUrl, isSameUrlWarning } from './same-url';

export type CorrectionOutcome = 'saved' | 'resubmitted' | 'proposed' | 'withdrawn';

const CORRECTIONS: RateLimit = {
  name: 'corrections',
  allowed: 20,
  windowMs: DAY,
  message: 'This entry has been corrected many times today. Please try again tomorrow.',
};

const unchanged = (): AppError => new AppError('invalid', 'Nothing has changed. Edit a field first.');

/** An unpublished entry changes at once and is pending. A published one stays as it is until the change is reviewed. */
export function correctEntry(
  ctx: Context,
  token: string,
  entry: Entry,
  version?: SeenVersion,
): Promise<CorrectionOutcome> {
  return ctx.transact(async () => {
    const { id } = await agentBehindLink(ctx, token);
    await lockCatalogue(ctx);
    const agent = await lockAgent(ctx, id);
    // Read again under the lock: the link may have been revoked while this waited for it.
    requireVersion('entry', (await makerEntry(ctx, token)).version, version);
    await consumeRateLimit(ctx, CORRECTIONS, id);
    const matched = { ...entry, tags: await matchTags(ctx, entry.tags, agent.tags) };
    return agent.status === 'approved' ? propose(ctx, agent, matched) : rewrite(ctx, agent, matched);
  });
}

async function propose(ctx: Context, agent: AgentRow, entry: Entry): Promise<CorrectionOutcome> {
  if (!entry.run_url) throw new AppError('invalid', 'A published agent needs a run URL', { field: 'run_url' });
  const moved = addressKey(entry.run_url) !== agent.url_key;
  const warnings = moved ? await checkSameUrl(ctx, entry.run_url, agent.id) : [];

  const { open } = await makerRevisions(ctx, agent);
  const stated = withStatements(appliedTo(agent, open?.patch ?? {}), entry, 'maker', agent);
  const patch = { ...entry, ...patchBetween(agent, stated) };
  const proposed = await proposeRevision(ctx, { agentId: agent.id, origin: 'maker', patch, notes: { warnings } });
  if (proposed) await requestReceipts(ctx, agent.id, stated);
  if (!proposed && !open) throw unchanged();
  if (!open) await tellOwner(ctx, agent, 'The published version stays up until you accept the change.');
  return proposed ? 'proposed' : 'withdrawn';
}

async function rewrite(ctx: Context, agent: AgentRow, entry: Entry): Promise<CorrectionOutcome> {
  const stated = withStatements(agent, entry, 'maker');
  if (partsOf(changesTo(agent, { ...entry, ...patchBetween(agent, stated) })).length === 0) throw unchanged();
  const warnings = [
    ...(agent.review_notes.warnings ?? []).filter((warning) => !isSameUrlWarning(warning)),
    ...(await checkSameUrl(ctx, entry.run_url, agent.id)),
  ];
  const { after } = await updateLockedAgent(ctx, agent, {
    ...entry,
    ...stated,
    ...(await slugAfterRenaming(ctx, agent, entry)),
    status: 'pending',
    rejection_reason: null,
    review_notes: { ...agent.review_notes, warnings },
  });
  await forgetMakerRevisions(ctx, agent.id);
  await requestReceipts(ctx, agent.id, stated);
  if (agent.status === 'pending') return 'saved';
  await reviseDecisionMail(ctx, after);
  await tellOwner(ctx, after, 'It had been rejected, and is now pending again.');
  return 'resubmitted';
}

/** A typo in the name should not live on in the address of a page that nobody has seen yet. */
async function slugAfterRenaming(ctx: Context, agent: AgentRow, entry: Entry): Promise<{ slug?: string }> {
  const wish = preferredSlug({ ...agent, name: entry.name, run_url: entry.run_url });
  if (agent.published_at || entry.name === agent.name || wish === agent.slug) return {};
  const [slug = agent.slug] = await freeSlugs(ctx, [wish]);
  return { slug };
}

function tellOwner(ctx: Context, agent: AgentRow, consequence: string): Promise<void> {
  const query = agent.status === 'approved' ? `view=changes&agent=${agent.id}` : `id=${agent.id}`;
  return mailOwner(ctx, {
    subject: `Correction to review: ${agent.name}`,
    heading: `${agent.name} was corrected by its maker`,
    paragraphs: [consequence],
    action: { label: 'Review it', url: `/admin/review?${query}` },
  });
}
