import { type ExpressionBuilder, sql } from 'kysely';
import { newestFirst, type Page, type PageRequest } from '~/db/paging';
import type { Tables } from '~/db/tables';
import type { VoteGroupRow } from '~/db/tables/votes';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import type { Context } from '~/platform/context';
import type { VoteState } from '~/shared/domain/audience/ranking';
import { after, before, DAY, dayOf, lastDays } from '~/shared/lib/time';

export interface VoteGroup extends Omit<VoteGroupRow, 'source' | 'created_at'> {
  created_at: string;
  upvotes: number;
  downvotes: number;
  /** Of those votes whose hashes have not expired. */
  networks: number;
  proven: number;
  /** The one with most of its votes first. */
  agents: { id: string; name: string; votes: number }[];
  /** The first agent's votes, of any group or none, and its readers, in the two weeks around the group. */
  days: { day: string; votes: number; views: number }[];
}

/** A group is empty once its votes are taken back, or while their agents are in the bin. */
const hasVotes = ({ exists, selectFrom }: ExpressionBuilder<Tables, 'vote_groups'>) =>
  exists(selectFrom('votes').select('group_id').whereRef('group_id', '=', 'vote_groups.id'));

export async function heldGroupCount(ctx: Context): Promise<number> {
  const { count } = await ctx.db
    .selectFrom('vote_groups')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('state', '=', 'held')
    .where(hasVotes)
    .executeTakeFirstOrThrow();
  return count;
}

export async function listVoteGroups(
  ctx: Context,
  admin: Admin,
  { state, ...page }: PageRequest & { state?: VoteState | undefined },
): Promise<Page<VoteGroup>> {
  requirePermission(admin, 'comments.read');
  const all = ctx.db.selectFrom('vote_groups').selectAll().where(hasVotes);
  const { items, next_cursor } = await newestFirst(state ? all.where('state', '=', state) : all, 'vote_groups', page);
  return { items: await Promise.all(items.map((group) => describeGroup(ctx, group))), next_cursor };
}

async function describeGroup(ctx: Context, { source: _source, ...group }: VoteGroupRow): Promise<VoteGroup> {
  const votes = ctx.db.selectFrom('votes').where('group_id', '=', group.id);
  const figures = await votes
    .select(({ fn }) => [
      fn.countAll<number>().filterWhere('vote', '=', 'upvote').as('upvotes'),
      fn.countAll<number>().filterWhere('vote', '=', 'downvote').as('downvotes'),
      fn.countAll<number>().filterWhere('evidence', 'in', ['proof', 'both']).as('proven'),
      fn.count<number>('network').distinct().as('networks'),
    ])
    .executeTakeFirstOrThrow();
  const agents = await votes
    .innerJoin('agents', 'agents.id', 'agent_id')
    .select(({ fn }) => ['agents.id', 'name', fn.countAll<number>().as('votes')])
    .groupBy(['agents.id', 'name'])
    .orderBy(({ fn }) => fn.countAll(), 'desc')
    .orderBy('name')
    .execute();
  const lastDay = new Date(Math.min(ctx.now().getTime(), after(group.created_at, 3 * DAY).getTime()));
  const days = await activityOf(ctx, agents[0]?.id ?? '', lastDays(lastDay, 14));
  return { ...group, ...figures, agents, days, created_at: group.created_at.toISOString() };
}

async function activityOf(ctx: Context, agentId: string, days: string[]): Promise<VoteGroup['days']> {
  const votes = await ctx.db
    .selectFrom('votes')
    .select(({ fn }) =>
      days.map((day) =>
        fn
          .countAll<number>()
          .filterWhere('created_at', '>=', new Date(day))
          .filterWhere('created_at', '<', after(new Date(day), DAY))
          .as(day),
      ),
    )
    .where('agent_id', '=', agentId)
    .executeTakeFirstOrThrow();
  const read = await ctx.db
    .selectFrom('agent_days')
    .selectAll()
    .where('agent_id', '=', agentId)
    .where('day', 'in', days)
    .execute();
  return days.map((day) => ({ day, votes: votes[day] ?? 0, views: read.find((row) => row.day === day)?.views ?? 0 }));
}

export interface UncountedClicks {
  id: string;
  name: string;
  clicks: number;
  raw_clicks: number;
}

/** The agents with the most clicks that did not count in the last week. */
export async function uncountedClicks(ctx: Context, admin: Admin): Promise<UncountedClicks[]> {
  requirePermission(admin, 'comments.read');
  return ctx.db
    .selectFrom('agent_days')
    .innerJoin('agents', 'agents.id', 'agent_id')
    .select(({ fn }) => [
      'agents.id',
      'name',
      fn.sum<number>('agent_days.clicks').as('clicks'),
      fn.sum<number>('raw_clicks').as('raw_clicks'),
    ])
    .where('day', '>', dayOf(before(ctx.now(), 7 * DAY)))
    .groupBy(['agents.id', 'name'])
    .having(sql<number>`sum(raw_clicks - agent_days.clicks)`, '>', 0)
    .orderBy(sql`sum(raw_clicks - agent_days.clicks)`, 'desc')
    .limit(10)
    .execute();
}
