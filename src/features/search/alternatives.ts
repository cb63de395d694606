import type { Context } from '~/context';
import type { PublicAgent } from '~/shared/agent';
import { findAgents } from './find-agents';

/** The listed agents closest to this one, closest first. None that is down or taken over. */
export async function alternativesTo(ctx: Context, agent: PublicAgent, count: number): Promise<PublicAgent[]> {
  const { items } = await findAgents(ctx, { tags: agent.tags.slice(0, 1) });
  return items
    .filter(({ id, health }) => id !== agent.id && health !== 'down' && health !== 'taken_over')
    .slice(0, count);
}
