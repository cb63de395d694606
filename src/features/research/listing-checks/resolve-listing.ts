import { lockCatalogue } from '~/features/catalog/agents/duplicate-keys';
import { lockAgent } from '~/features/catalog/agents/get-agent';
import { updateAgent } from '~/features/catalog/agents/update-agent';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import { recordAudit } from '~/features/site/audit/record-audit';
import type { Context } from '~/platform/context';
import { statedFact } from '~/shared/domain/catalog/facts';
import { driftedFacts, HEALTH_LABELS, type Overruling } from '~/shared/domain/research/listing-health';
import { AppError } from '~/shared/lib/errors';
import { loadCheckMemory, offeredName, saveCheckMemory } from './check-memory';

/** Puts the owner's verdict in place of the checker's, until the page changes. */
export async function overruleCheck(
  ctx: Context,
  admin: Admin,
  { id, health }: { id: string; health: Overruling },
): Promise<void> {
  requirePermission(admin, 'content.write');
  return ctx.transact(async () => {
    const agent = await lockAgent(ctx, id);
    const memory = await loadCheckMemory(ctx, agent);
    // The owner vouches for the page that we doubted, so later ones are compared with it.
    const { last } = memory;
    const vouched = health === 'ok' && (last?.unrelated || last?.doubtful) && { baseline: last.fingerprint };
    const { after } = await updateAgent(ctx, id, {
      health,
      health_reason: `An administrator marked it as ${health === 'ok' ? 'working' : HEALTH_LABELS[health].toLowerCase()}.`,
      health_checked_at: ctx.now(),
      ...(health === 'ok' && { closure: null }),
    });
    await saveCheckMemory(ctx, after, { ...memory, ...vouched, overruling: { health, finding: memory.last } });
    await recordAudit(ctx, admin, {
      action: 'listing.overrule',
      summary: `Marked “${agent.name}” as ${HEALTH_LABELS[health]}`,
      subjectId: id,
      details: { health: { from: agent.health, to: health } },
    });
  });
}

/** Hands a listing back to the checker, which starts afresh. */
export async function withdrawOverruling(ctx: Context, admin: Admin, id: string): Promise<void> {
  requirePermission(admin, 'content.write');
  return ctx.transact(async () => {
    const { after } = await updateAgent(ctx, id, { health: 'unchecked', health_reason: null, health_checked_at: null });
    await saveCheckMemory(ctx, after, {});
    const summary = `Handed “${after.name}” back to the checker`;
    await recordAudit(ctx, admin, { action: 'listing.withdraw', summary, subjectId: id });
  });
}

export async function setArchived(
  ctx: Context,
  admin: Admin,
  { id, archived }: { id: string; archived: boolean },
): Promise<void> {
  requirePermission(admin, 'content.write');
  return ctx.transact(async () => {
    const { before } = await updateAgent(ctx, id, { archived });
    if (before.archived === archived) return;
    await recordAudit(ctx, admin, {
      action: archived ? 'agent.archive' : 'agent.unarchive',
      summary: archived ? `Archived “${before.name}”` : `Listed “${before.name}” again`,
      subjectId: id,
    });
  });
}

/** Takes the address that a listing has moved to. `url` is what the owner was shown, which a later check may have changed. */
export async function acceptMove(ctx: Context, admin: Admin, { id, url }: { id: string; url: string }): Promise<void> {
  requirePermission(admin, 'content.write');
  return ctx.transact(async () => {
    await lockCatalogue(ctx);
    const agent = await lockAgent(ctx, id);
    const memory = await loadCheckMemory(ctx, agent);
    if (agent.health !== 'moved' || memory.last?.movedTo !== url) {
      throw new AppError('conflict', 'This listing has been checked or edited since, and no longer points there.');
    }
    const reason = 'The page at its new address is about this product.';
    const { after } = await updateAgent(ctx, id, {
      run_url: url,
      health: 'ok',
      health_reason: reason,
      // Unlike an address that somebody typed, this is where the site that the maker proved sends its visitors.
      verified_maker: agent.verified_maker,
    });
    await saveCheckMemory(ctx, after, { baseline: memory.baseline, rename: memory.rename });
    await recordAudit(ctx, admin, {
      action: 'listing.move',
      summary: `Updated the address of “${agent.name}”`,
      subjectId: id,
      details: { run_url: { from: agent.run_url, to: url } },
    });
  });
}

/** Takes the name that a product has given itself, or keeps the listed one. The slug stays, and with it every link. */
export async function answerRename(
  ctx: Context,
  admin: Admin,
  { id, name, accept }: { id: string; name: string; accept: boolean },
): Promise<void> {
  requirePermission(admin, 'content.write');
  return ctx.transact(async () => {
    const agent = await lockAgent(ctx, id);
    const memory = await loadCheckMemory(ctx, agent);
    if (memory.rename?.to !== name || (accept && !offeredName(agent, memory))) {
      throw new AppError(
        'conflict',
        'This listing has been checked or edited since, and that name is no longer offered.',
      );
    }
    const { after } = await updateAgent(ctx, id, accept ? { name } : {});
    await saveCheckMemory(ctx, after, { ...memory, rename: { ...memory.rename, settled: true } });
    await recordAudit(ctx, admin, {
      action: accept ? 'listing.rename' : 'listing.keep-name',
      summary: accept ? `Renamed “${agent.name}” to “${name}”` : `Kept the name of “${agent.name}”`,
      subjectId: id,
      details: { name: { from: agent.name, to: after.name } },
    });
  });
}

/**
 * Keeps facts whose quotes have left their pages, once the owner has confirmed them. They are then marked as an
 * editor's.
 */
export async function confirmFacts(ctx: Context, admin: Admin, id: string): Promise<void> {
  requirePermission(admin, 'content.write');
  return ctx.transact(async () => {
    const { facts, name } = await lockAgent(ctx, id);
    const doubted = driftedFacts(facts);
    if (doubted.length === 0) return;
    const confirmed = doubted.map((fact) => [fact, statedFact(facts[fact]?.value, 'editor')]);
    await updateAgent(ctx, id, { facts: { ...facts, ...Object.fromEntries(confirmed) } });
    await recordAudit(ctx, admin, {
      action: 'listing.confirm-facts',
      summary: `Confirmed the facts of “${name}”`,
      subjectId: id,
      details: { facts: doubted },
    });
  });
}
