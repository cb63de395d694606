import { restoreStanding } from '~/features/catalog/agents/address-standing';
import { lockCatalogue } from '~/features/catalog/agents/duplicate-keys';
import { lockAgents } from '~/features/catalog/agents/lock-agents';
import type { Context } from '~/platform/context';
import type { RowResult } from '~/shared/domain/operations/import';
import { AppError } from '~/shared/lib/errors';
import { hasPart, REFUSABLE, withDisplaced, writeParts } from './agent-parts';

/** Puts back each value that is still as the import left it. Call it in a transaction. */
export async function undoUpdates(ctx: Context, results: readonly RowResult[], actor: string): Promise<void> {
  await lockCatalogue(ctx);
  const { agents } = await lockAgents(
    ctx,
    results.flatMap(({ agent_id }) => agent_id ?? []),
  );
  for (const agent of agents) {
    const {
      changes = [],
      standing,
      displaced,
    }: Partial<RowResult> = results.find(({ agent_id }) => agent_id === agent.id) ?? {};
    const parts = changes.filter(({ field, to }) => hasPart(agent, field, to)).map(({ field, from }) => [field, from]);
    if (parts.length === 0) continue;
    try {
      await restoreStanding(
        ctx,
        await writeParts(ctx, agent, withDisplaced(Object.fromEntries(parts), displaced), actor),
        { standing },
      );
    } catch (error) {
      if (!(error instanceof AppError && error.status < 500)) throw error;
      // Another agent has taken the old slug or address, so those stay and the rest goes back.
      const rest = parts.filter(([field]) => !REFUSABLE.includes(field as string));
      if (rest.length > 0) await writeParts(ctx, agent, withDisplaced(Object.fromEntries(rest), displaced), actor);
    }
  }
}
