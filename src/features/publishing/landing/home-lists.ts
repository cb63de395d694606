import { type TrendingAgent, trendingAgents } from '~/features/audience/trending/trending-agents';
import { earnedAgents, featuredAgents } from '~/features/catalog/featured/featured-agents';
import type { Context } from '~/platform/context';
import type { PublicAgent } from '~/shared/domain/catalog/agent';
import { type AgentNews, recentNews } from './recent-news';

export const HOME_PLACES = 6;

export interface HomeLists {
  featured: PublicAgent[];
  news: AgentNews[];
  trending: TrendingAgent[];
  latest: PublicAgent[];
}

/**
 * The home page's lists, with no agent in two. It goes to the first that claims it: picks and votes, news, trending,
 * then the rest. What a visitor's search or filter has `found` takes the place of the featured.
 */
export async function homeLists(ctx: Context, found?: PublicAgent[]): Promise<HomeLists> {
  const taken = new Set([...(found ?? []), ...(await earnedAgents(ctx, HOME_PLACES))].map(({ id }) => id));
  function claim<Item extends { agent: PublicAgent }>(items: Item[]): Item[] {
    const claimed = items.filter(({ agent }) => !taken.has(agent.id)).slice(0, HOME_PLACES);
    for (const { agent } of claimed) taken.add(agent.id);
    return claimed;
  }
  const news = claim(await recentNews(ctx, HOME_PLACES + taken.size));
  const trending = claim(await trendingAgents(ctx, HOME_PLACES + taken.size));
  const { featured, latest } = await featuredAgents(ctx, HOME_PLACES, [...taken]);
  return { featured: found ?? featured, news, trending, latest };
}
