import { inBatches } from '~/db/batches';
import type { AgentRow } from '~/db/tables/catalog';
import type { FollowRow } from '~/db/tables/follows';
import { toPublicAgent } from '~/features/catalog/agents/present-agent';
import { describedCategories } from '~/features/catalog/categories/described-categories';
import { currentTagSlug } from '~/features/catalog/categories/former-tags';
import { spellingsOf } from '~/features/catalog/categories/list-all-tags';
import { matcherAmong } from '~/features/catalog/search/match-among';
import { eachEvent, type StoredEvent } from '~/features/site/events/read-events';
import type { Context } from '~/platform/context';
import type { PublicAgent } from '~/shared/domain/catalog/agent';
import type { AgentQuery } from '~/shared/domain/catalog/agent-query';
import { shortDescription } from '~/shared/domain/catalog/description';
import { agentPath, categoryPath } from '~/shared/domain/common/paths';
import { tagSlug } from '~/shared/domain/common/slug';
import type { MailSection } from '~/shared/domain/site/mail';
import { isNew, mayBeNews, NEWS_EVENTS, newsForCategory, newsOfAgent, type Story } from './agent-news';
import { describeSearch } from './describe-follows';

export type NewsItem = MailSection['items'][number] & { agentId: string };

/** What one follow has to tell. */
export interface FollowNews {
  /** The category or the search. Null for an agent. */
  list: { title: string; url: string } | null;
  items: NewsItem[];
}

/** Gives a follow's news from after an event's position. Followers of the same thing share one answer. */
export type Newsdesk = (follow: FollowRow, after: number) => Promise<FollowNews>;

/** Reads a range of events once, for all the followers who are due. */
export async function gatherNews(ctx: Context, range: { after: number; upTo: number }): Promise<Newsdesk> {
  const eventsById = new Map<string, StoredEvent[]>();
  for await (const event of eachEvent(ctx, { ...range, types: NEWS_EVENTS })) {
    const { id } = event.data.agent;
    if (mayBeNews(event)) eventsById.set(id, [...(eventsById.get(id) ?? []), event]);
  }
  const rows = new Map<string, AgentRow>();
  for (const ids of inBatches([...eventsById.keys()])) {
    for (const row of await ctx.db.selectFrom('agents').selectAll().where('id', 'in', ids).execute())
      rows.set(row.id, row);
  }
  const published = [...rows.values()].filter(({ status }) => status === 'approved');
  const match = await matcherAmong(ctx, published.map(toPublicAgent).sort(bestFirst));

  const storyOf = (id: string, after: number): Story => ({
    row: rows.get(id),
    events: (eventsById.get(id) ?? []).filter(({ position }) => position > after),
  });

  async function tell({ kind, subject, query }: FollowRow, after: number): Promise<FollowNews> {
    if (kind === 'agent') return { list: null, items: aboutOneAgent(storyOf(subject, after), ctx.now()) };

    const followed: AgentQuery = query ?? { tags: [subject] };
    const tags = await Promise.all((followed.tags ?? []).map((tag) => currentTagSlug(ctx, tagSlug(tag))));
    const current = { ...followed, tags };
    const stories = match(current).map((agent) => ({ agent, story: storyOf(agent.id, after) }));
    const added = stories.flatMap(({ agent, story }) =>
      isNew(story) ? itemOf(agent, `New. ${shortDescription(agent.description, 180)}`) : [],
    );
    if (kind === 'search') {
      return { list: { title: `Your search: ${describeSearch(subject)}`, url: `/agents?${subject}` }, items: added };
    }
    const changed = stories.flatMap(({ agent, story }) => {
      const sentences = isNew(story) ? [] : newsForCategory(story, ctx.now());
      return sentences.length > 0 ? itemOf(agent, sentences.join(' ')) : [];
    });
    return { list: await categoryList(ctx, current.tags?.[0] ?? subject), items: [...changed, ...added] };
  }

  const told = new Map<string, FollowNews>();
  return async (follow, after) => {
    const key = `${after} ${follow.kind} ${follow.subject}`;
    const news = told.get(key) ?? (await tell(follow, after));
    told.set(key, news);
    return news;
  };
}

const bestFirst = (a: PublicAgent, b: PublicAgent): number =>
  Number(b.editors_pick) - Number(a.editors_pick) || b.score - a.score || (a.id < b.id ? 1 : -1);

const itemOf = ({ id, name, slug }: Pick<PublicAgent, 'id' | 'name' | 'slug'>, text: string): NewsItem => ({
  agentId: id,
  title: name,
  url: agentPath(slug),
  text,
});

function aboutOneAgent(story: Story, now: Date): NewsItem[] {
  const text = newsOfAgent(story, now).join(' ');
  const [first] = story.events;
  if (!text || !first) return [];
  if (story.row?.status === 'approved') return [itemOf(story.row, text)];
  return [{ ...itemOf(first.data.agent, text), url: '/agents' }];
}

async function categoryList(ctx: Context, slug: string): Promise<FollowNews['list']> {
  const name = (await describedCategories(ctx)).get(slug)?.name ?? (await spellingsOf(ctx, [slug])).get(slug)?.[0];
  return { title: name ?? slug, url: categoryPath(slug) };
}
