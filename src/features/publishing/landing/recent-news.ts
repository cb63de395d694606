import { sql } from 'kysely';
import { toPublicAgent } from '~/features/catalog/agents/present-agent';
import { recentClosures } from '~/features/catalog/agents/recent-closures';
import { isPromotable, withoutUsingIndex } from '~/features/catalog/agents/visibility';
import type { Context } from '~/platform/context';
import type { PublicAgent } from '~/shared/domain/catalog/agent';
import { describeClosure } from '~/shared/domain/catalog/closure';
import { describeChange } from '~/shared/domain/catalog/fact-change';
import type { FactName } from '~/shared/domain/catalog/facts';
import { mayLink } from '~/shared/domain/catalog/promotion';
import { before, DAY } from '~/shared/lib/time';

const NEWS_DAYS = 30;
/** The facts that decide what using an agent costs. */
const NEWSWORTHY: FactName[] = ['starting_price', 'free_tier', 'open_source', 'licence'];

export interface AgentNews {
  agent: PublicAgent;
  text: string;
  at: string;
  isClosure: boolean;
}

async function priceChanges(ctx: Context, since: Date, limit: number): Promise<AgentNews[]> {
  const rows = await ctx.db
    .selectFrom('fact_changes')
    .innerJoin('agents', 'agents.id', 'agent_id')
    .selectAll('agents')
    .select(['fact', 'change', 'fact_changes.created_at as changed_at'])
    // A fact that is stated for the first time, or no longer, tells of our reading and not of the product.
    .where(sql<boolean>`change ->> 'from' is not null and change ->> 'to' is not null`)
    .where('fact_changes.created_at', '>=', since)
    .where('fact', 'in', NEWSWORTHY)
    .where(withoutUsingIndex(isPromotable))
    .orderBy('fact_changes.created_at', 'desc')
    .orderBy('fact_changes.id', 'desc')
    .limit(limit)
    .execute();
  return rows.map((row) => ({
    agent: toPublicAgent(row),
    text: describeChange({ fact: row.fact, from: row.change.from ?? null, to: row.change.to ?? null }),
    at: row.changed_at.toISOString(),
    isClosure: false,
  }));
}

/** A site that has shut down is mostly down or archived too, so those flags do not keep it out of the news. */
async function closures(ctx: Context, since: Date, limit: number): Promise<AgentNews[]> {
  return (await recentClosures(ctx, limit))
    .filter((row) => new Date(row.closure.noticed_at) >= since && mayLink(row) && !row.sensitive && !row.flagged)
    .map((row) => ({
      agent: toPublicAgent(row),
      text: describeClosure(row.closure, ctx.now()),
      at: row.closure.noticed_at,
      isClosure: true,
    }));
}

/** The last month's price changes and announced shutdowns, newest first, and for each agent only its latest. */
export async function recentNews(ctx: Context, limit: number): Promise<AgentNews[]> {
  const since = before(ctx.now(), NEWS_DAYS * DAY);
  const news = [...(await closures(ctx, since, limit)), ...(await priceChanges(ctx, since, NEWSWORTHY.length * limit))];
  return news
    .sort((a, b) => Date.parse(b.at) - Date.parse(a.at))
    .filter(({ agent }, place) => news.findIndex((other) => other.agent.id === agent.id) === place)
    .slice(0, limit);
}
