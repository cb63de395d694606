import { type RawBuilder, sql } from 'kysely';
import { inBatches } from '~/db/batches';
import type { FlagRow } from '~/db/tables/clean-up';
import { lockCatalogue } from '~/features/catalog/agents/duplicate-keys';
import { setFlagged } from '~/features/catalog/agents/set-flagged';
import { isListedOrWaiting } from '~/features/catalog/agents/visibility';
import type { Context } from '~/platform/context';
import { AppError } from '~/shared/lib/errors';
import { basisOfAddress, basisOfSubject, type Examined } from './detect/finding';

/** An open flag that nothing done elsewhere has answered. The next refresh deletes the others. */
const isWaiting: RawBuilder<boolean> = sql<boolean>`cleanup_flags.state = 'open' and ${isListedOrWaiting}
  and not (agents.sensitive and cleanup_flags.kind in ('adult', 'gambling'))`;

export const waitingFlags = (ctx: Context) =>
  ctx.db.selectFrom('cleanup_flags').innerJoin('agents', 'agents.id', 'cleanup_flags.agent_id').where(isWaiting);

/** Refuses a flag that has been answered, or whose grounds have changed since the last look. */
export async function requireStanding(
  ctx: Context,
  { agent_id, kind, basis }: FlagRow,
  listing: Examined,
): Promise<void> {
  const waiting = await waitingFlags(ctx)
    .select('basis')
    .where('agent_id', '=', agent_id)
    .where('cleanup_flags.kind', '=', kind)
    .executeTakeFirst();
  if (waiting?.basis !== basis) throw new AppError('conflict', 'Its flag has been answered, or has changed');

  if (kind === 'duplicate') {
    const stays = await ctx.db
      .selectFrom('agents')
      .select('id')
      .where('id', '=', basis)
      .where(isListedOrWaiting)
      .executeTakeFirst();
    if (!stays) throw new AppError('conflict', 'The listing that was to stay is no longer listed');
  } else if (basis !== (kind === 'referral' ? basisOfAddress(listing.run_url) : basisOfSubject(listing))) {
    throw new AppError('conflict', 'It has been edited since it was flagged');
  }
}

/** Takes away the open flag of each listing and kind in `remove`, stores those in `save`, and keeps `agents.flagged` in step. */
export function changeFlags(
  ctx: Context,
  { remove = [], save = [] }: { remove?: readonly FlagRow[]; save?: readonly FlagRow[] },
): Promise<void> {
  return ctx.transact(async () => {
    await lockCatalogue(ctx);
    for (const { agent_id, kind } of remove) {
      await ctx.db
        .deleteFrom('cleanup_flags')
        .where((eb) => eb.and({ agent_id, kind, state: 'open' }))
        .execute();
    }
    for (const batch of inBatches(save, 100)) {
      await ctx.db
        .insertInto('cleanup_flags')
        .values(batch)
        .onConflict((conflict) =>
          conflict.columns(['agent_id', 'kind', 'basis']).doUpdateSet(({ ref }) => ({ state: ref('excluded.state') })),
        )
        .execute();
    }
    await syncFlagged(ctx, [...new Set([...remove, ...save].map(({ agent_id }) => agent_id))]);
  });
}

async function syncFlagged(ctx: Context, ids: readonly string[]): Promise<void> {
  for (const batch of inBatches(ids)) {
    const rows = await ctx.db
      .selectFrom('cleanup_flags')
      .select('agent_id')
      .where('agent_id', 'in', batch)
      .where('state', '=', 'open')
      .execute();
    const open = new Set(rows.map(({ agent_id }) => agent_id));
    await setFlagged(ctx, [...open], true);
    await setFlagged(
      ctx,
      batch.filter((id) => !open.has(id)),
      false,
    );
  }
}
