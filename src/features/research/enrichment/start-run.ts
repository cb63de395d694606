import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import type { Context } from '~/platform/context';
import { AppError } from '~/shared/lib/errors';
import { countOf } from '~/shared/lib/text';
import { chooseListings, unreadListings } from './choose-listings';
import { freeSteps, type NewRun, openEnrichmentRun } from './open-run';

export interface StartedRun {
  id: string;
  count: number;
}

/** Enriches these listings, or all, in the background, from their sites and repositories. `label` says which they are. */
export async function startEnrichment(
  ctx: Context,
  admin: Admin,
  { ids, label }: { ids?: readonly string[]; label: string },
): Promise<StartedRun> {
  requirePermission(admin, 'content.write');
  const chosen = await chooseListings(ctx, ids);
  if (chosen.length === 0) {
    throw new AppError('unprocessable', 'There is nothing to enrich. Rejected and archived listings are left out.');
  }
  return openAuditedEnrichmentRun(ctx, admin, { label, trigger: 'admin', steps: freeSteps(ctx) }, chosen);
}

export async function enrichUnread(ctx: Context, admin: Admin): Promise<StartedRun> {
  requirePermission(admin, 'content.write');
  const ids = (await unreadListings(ctx).execute()).map(({ id }) => id);
  return startEnrichment(ctx, admin, { ids, label: 'Listings not read before' });
}

export function openAuditedEnrichmentRun(
  ctx: Context,
  admin: Admin,
  run: Omit<NewRun, 'actor'>,
  ids: readonly string[],
): Promise<StartedRun> {
  requirePermission(admin, 'content.write');
  return ctx.transact(async () => {
    const id = await openEnrichmentRun(ctx, { ...run, actor: admin.label }, ids);
    await recordAudit(ctx, admin, {
      action: 'enrichment.start',
      summary: `Started to enrich ${countOf(ids.length, 'listing')}`,
      subjectId: id,
      details: { steps: run.steps },
    });
    return { id, count: ids.length };
  });
}
