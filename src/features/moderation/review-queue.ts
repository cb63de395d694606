import type { Context } from '~/context';
import type { Page, PageRequest } from '~/db/paging';
import type { Admin } from '~/features/auth/admin';
import type { AdminAgent } from '~/shared/agent';
import type { Duplicate } from '~/shared/review';
import { findTwins } from './duplicates';
import { type AgentFilter, listAgents } from './list-agents';

export interface QueueEntry {
  agent: AdminAgent;
  twins: Duplicate[];
}

/** Pending entries, newest first, each with the others that share its address or name. */
export async function listPendingEntries(
  ctx: Context,
  admin: Admin,
  request: Pick<AgentFilter, 'q' | 'source'> & PageRequest,
): Promise<Page<QueueEntry> & { total: number }> {
  const page = await listAgents(ctx, admin, { ...request, status: 'pending' });
  const twins = await findTwins(ctx, page.items);
  return { ...page, items: page.items.map((agent, index) => ({ agent, twins: twins[index] ?? [] })) };
}
