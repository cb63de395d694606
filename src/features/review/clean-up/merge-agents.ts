import { moveComments } from '~/features/audience/comments/move-comments';
import { moveFollows } from '~/features/audience/follows/move-follows';
import { moveReports } from '~/features/audience/problem-reports/grouped-reports';
import { moveAgentDays } from '~/features/audience/traffic/agent-days';
import { moveVotes } from '~/features/audience/votes/move-votes';
import { addToCounts, type Counts } from '~/features/catalog/agents/add-to-counts';
import { requireAgentVersion } from '~/features/catalog/agents/agent-version';
import { moveLaterBatches } from '~/features/catalog/agents/batches';
import { deleteAgents } from '~/features/catalog/agents/delete-agents';
import { lockCatalogue } from '~/features/catalog/agents/duplicate-keys';
import { lockAgent } from '~/features/catalog/agents/get-agent';
import { lockAgents } from '~/features/catalog/agents/lock-agents';
import { addFormerSlugs } from '~/features/catalog/agents/slugs';
import { updateAgent } from '~/features/catalog/agents/update-agent';
import { moveAffiliateLink } from '~/features/income/affiliates/affiliate-links';
import { moveSponsorships } from '~/features/income/sponsors/sponsorships';
import { moveCollectionPlaces } from '~/features/publishing/collections/collection-items';
import { endMakerAccess } from '~/features/review/claims/end-maker-access';
import { proposeRevision } from '~/features/review/corrections/propose-revision';
import { moveMakerLinks } from '~/features/review/queue/maker-links';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import { type Deletion, newDeletion } from '~/features/site/bin/copy-to-bin';
import { recordChange } from '~/platform/changes';
import type { Context } from '~/platform/context';
import { type MergeIds, type MergePlan, planMerge } from './plan-merge';

/**
 * Folds a duplicate into the agent that stays. What visitors, its maker and sponsors gave it follows. Its text and
 * facts go to the bin, since they may never have been reviewed: as a deletion of their own, or as part of `deletion`.
 */
export async function mergeAgents(
  ctx: Context,
  admin: Admin,
  { versions, ...ids }: MergeIds & { versions?: Record<string, string> | undefined },
  deletion?: Deletion,
): Promise<{ kept: string; merged: string }> {
  requirePermission(admin, 'content.write');
  return ctx.transact(async () => {
    await lockCatalogue(ctx);
    const { agents } = await lockAgents(ctx, [ids.keep, ids.duplicate]);
    for (const agent of agents) requireAgentVersion(agent, versions?.[agent.id]);
    const plan = await planMerge(ctx, ids);
    const { kept, duplicate } = plan;

    const votes = await moveCounts(ctx, plan);
    const comments = await moveComments(ctx, duplicate.id, kept.id);
    await moveReports(ctx, duplicate.id, kept.id);
    await moveFollows(ctx, duplicate.id, kept.id);
    await moveSponsorships(ctx, duplicate.id, kept.id);
    await moveAgentDays(ctx, duplicate.id, kept.id);
    await moveCollectionPlaces(ctx, duplicate.id, kept.id);
    await moveMaker(ctx, plan);
    if (plan.takesAffiliate) await moveAffiliateLink(ctx, duplicate.id, kept.id);
    await updateAgent(ctx, kept.id, {
      editors_pick: kept.editors_pick || duplicate.editors_pick,
      sensitive: kept.sensitive || duplicate.sensitive,
      ...(plan.takesAffiliate && { affiliate_url: duplicate.affiliate_url }),
      // It now holds more than its batch brought, so removing the batch must leave it.
      ...(kept.batch !== duplicate.batch && { batch: null }),
    });
    await moveLaterBatches(ctx, duplicate.id, kept.id);
    const former = await ctx.db
      .selectFrom('former_slugs')
      .select('slug')
      .where('agent_id', '=', duplicate.id)
      .execute();
    const slugs = [duplicate.slug, ...former.map(({ slug }) => slug)];

    // Restored, it would be a duplicate again, so it comes back to the queue.
    if (duplicate.status === 'approved') await updateAgent(ctx, duplicate.id, { status: 'pending' });
    await deleteAgents(
      ctx,
      [duplicate.id],
      deletion ?? newDeletion(admin, `The text of “${duplicate.name}”, merged into “${kept.name}”`),
    );
    await addFormerSlugs(
      ctx,
      slugs.map((slug) => ({ slug, agent_id: kept.id })),
    );
    await recordChange(ctx, 'listings', [kept.id]);

    await recordAudit(ctx, admin, {
      action: 'agent.merge',
      summary: `Merged “${duplicate.name}” into “${kept.name}”`,
      subjectId: kept.id,
      details: { duplicate: duplicate.id, run_url: duplicate.run_url, slugs, votes, comments },
    });
    return { kept: kept.name, merged: duplicate.name };
  });
}

/** Returns how many counted votes moved. They leave the duplicate's totals, so that restoring it counts nothing twice. */
async function moveCounts(ctx: Context, { kept, duplicate }: MergePlan): Promise<number> {
  const votes = await moveVotes(ctx, duplicate.id, kept.id);
  const { imported_upvotes, imported_downvotes, views, clicks } = duplicate;
  const moved: Counts = {
    upvotes: votes.upvotes + imported_upvotes,
    downvotes: votes.downvotes + imported_downvotes,
    score_adjustment: votes.score_adjustment,
    imported_upvotes,
    imported_downvotes,
    views,
    clicks,
  };
  await addToCounts(ctx, kept.id, moved);
  await addToCounts(
    ctx,
    duplicate.id,
    Object.fromEntries(Object.entries(moved).map(([name, count]) => [name, -count])),
  );
  return votes.upvotes + votes.downvotes;
}

async function moveMaker(
  ctx: Context,
  { kept, duplicate, takesMaker, takesClaim, corrections }: MergePlan,
): Promise<void> {
  const { submitter_email, submitter_confirmed } = duplicate;
  if (takesClaim) {
    // As with any claim, whoever only submitted the listing loses their say in it.
    await endMakerAccess(ctx, await lockAgent(ctx, kept.id));
    await updateAgent(ctx, kept.id, { verified_maker: true, submitter_email, submitter_confirmed });
  } else if (takesMaker && !kept.submitter_email) {
    await updateAgent(ctx, kept.id, { submitter_email, submitter_confirmed });
  }
  if (takesMaker) await moveMakerLinks(ctx, duplicate.id, kept.id);
  for (const { origin, patch, notes } of corrections) {
    await proposeRevision(ctx, { agentId: kept.id, origin, patch, notes });
    await proposeRevision(ctx, { agentId: duplicate.id, origin, patch: {} });
  }
}
