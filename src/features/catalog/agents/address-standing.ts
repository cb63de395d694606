import type { Context } from '~/platform/context';
import type { KeptStanding } from '~/shared/domain/catalog/address-standing';
import { type AgentUpdate, updateLockedAgent } from './update-agent';

/** Empty where the address stayed. */
export function keepStanding({ before, after }: AgentUpdate): KeptStanding {
  const { url_key, health, health_reason, closure } = before;
  if (url_key === after.url_key) return {};
  const checked_at = before.health_checked_at?.toISOString() ?? null;
  const lost_mark = before.verified_maker && !after.verified_maker;
  return { standing: { url_key, health, health_reason, closure, checked_at, lost_mark } };
}

/** Completes an undo that has put the old address back. Without it, a link to a site that was taken over would go live. */
export async function restoreStanding(ctx: Context, undo: AgentUpdate, { standing }: KeptStanding): Promise<void> {
  const { before, after } = undo;
  if (!standing || after.url_key !== standing.url_key || before.url_key === after.url_key) return;
  const { health, health_reason, closure, checked_at, lost_mark } = standing;
  await updateLockedAgent(ctx, after, {
    health,
    health_reason,
    closure,
    health_checked_at: checked_at ? new Date(checked_at) : null,
    // Somebody who has claimed the new address meanwhile proved nothing about the old one.
    ...(lost_mark && !before.verified_maker && { verified_maker: true }),
  });
}
