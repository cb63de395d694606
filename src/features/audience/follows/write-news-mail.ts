import type { Mail } from '~/features/site/mail/queue-mail';
import type { MailSection } from '~/shared/domain/site/mail';
import { countOf, formatCount } from '~/shared/lib/text';
import type { FollowNews, NewsItem } from './gather-news';

const MOST_IN_A_LIST = 10;
/** Shared among the categories and searches, each of which gets one at least. */
const MOST_IN_ALL_LISTS = 40;

/** One follower's news, with each agent once and followed agents first. Undefined where there is none. */
export function writeNewsMail(
  all: readonly FollowNews[],
  siteName: string,
): Pick<Mail, 'subject' | 'heading' | 'paragraphs' | 'sections'> | undefined {
  const seen = new Set<string>();
  const unseen = ({ items }: FollowNews): NewsItem[] =>
    items.filter(({ agentId }) => !seen.has(agentId) && seen.add(agentId));
  const own = all.filter(({ list }) => !list).flatMap(unseen);
  const lists = all
    .flatMap((news) => (news.list ? { ...news.list, items: unseen(news) } : []))
    .filter(({ items }) => items.length > 0);
  const first = own[0] ?? lists[0]?.items[0];
  if (!first) return undefined;

  const room = Math.min(MOST_IN_A_LIST, Math.ceil(MOST_IN_ALL_LISTS / lists.length));
  const sections: MailSection[] = lists.map(({ title, url, items }) => {
    const more = items.length > room ? [{ title: `And ${formatCount(items.length - room)} more`, url, text: '' }] : [];
    return { title, items: [...items.slice(0, room).map(toMailItem), ...more] };
  });
  if (own.length > 0) sections.unshift({ title: 'Agents you follow', items: own.map(toMailItem) });

  const others = seen.size > 1 ? ` and ${countOf(seen.size - 1, 'other agent')}` : '';
  const subject = `News of ${first.title}${others} on ${siteName}`;
  return { subject, heading: 'News of what you follow', paragraphs: [], sections };
}

const toMailItem = ({ title, url, text }: NewsItem): MailSection['items'][number] => ({ title, url, text });
