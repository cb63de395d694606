import type { VoteRow } from '~/db/tables/votes';
import type { Context } from '~/platform/context';
import { HISTORY_DAYS, NETWORK_DAYS, type VoterEvidence } from '~/shared/domain/audience/ranking';
import { before, DAY } from '~/shared/lib/time';
import type { Circumstances } from './weigh-vote';

/** What is stored about a new vote's visitor and network. */
export async function readCircumstances(
  ctx: Context,
  { agent_id, visitor_id, network }: Pick<VoteRow, 'agent_id' | 'visitor_id'> & { network: string },
  isProven: boolean,
): Promise<Circumstances> {
  const daysAgo = (days: number): Date => before(ctx.now(), days * DAY);
  const { onAgent, today, oldVote } = await ctx.db
    .selectFrom('votes')
    .select(({ fn, selectFrom }) => [
      fn.countAll<number>().filterWhere('agent_id', '=', agent_id).as('onAgent'),
      fn.countAll<number>().filterWhere('created_at', '>', daysAgo(1)).as('today'),
      selectFrom('votes as own')
        .select('own.agent_id')
        .where('own.visitor_id', '=', visitor_id)
        .where('own.state', '=', 'counted')
        .where('own.created_at', '<=', daysAgo(HISTORY_DAYS))
        .limit(1)
        .as('oldVote'),
    ])
    .where('network', '=', network)
    .where('created_at', '>', daysAgo(NETWORK_DAYS))
    .where('vote', '=', 'upvote')
    .executeTakeFirstOrThrow();
  const [withHistory, without]: [VoterEvidence, VoterEvidence] = isProven ? ['both', 'proof'] : ['history', 'none'];
  return { evidence: oldVote ? withHistory : without, onAgent, today };
}
