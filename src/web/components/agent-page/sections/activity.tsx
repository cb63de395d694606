import { clsx } from 'clsx';
import { Rss } from 'lucide';
import type { ReactNode } from 'react';
import type { DetailedAgent } from '~/shared/domain/catalog/agent';
import type { RepositoryActivity } from '~/shared/domain/catalog/details';
import { changesFeedPath, type FactChange } from '~/shared/domain/catalog/fact-change';
import { type Milestone, timelineOf } from '~/shared/domain/catalog/timeline';
import { formatCount } from '~/shared/lib/text';
import { hostOf } from '~/shared/lib/url';
import { Icon } from '~/web/ui/icon';
import { DateText, formatDate } from '~/web/ui/time';
import { Section } from '../section';
import { daysAgo } from './days-ago';

const DOTS: Record<Milestone['tone'], string> = {
  plain: 'bg-line-strong',
  news: 'bg-accent',
  good: 'bg-good',
  bad: 'bg-bad',
};

export function Activity({
  agent,
  history,
  now,
}: {
  agent: DetailedAgent;
  history: FactChange[];
  now: Date;
}): ReactNode {
  const milestones = timelineOf(agent, history, now);
  // That it was once listed is already in the header.
  if (milestones.length < 2 && !agent.repository_activity) return null;
  const feed = (
    <a href={changesFeedPath(agent.slug)} className="link inline-flex items-center gap-1.5 py-1 text-xs">
      <Icon shape={Rss} className="size-3.5" /> Feed of changes
    </a>
  );
  return (
    <Section title="Activity" id="history" aside={feed}>
      <div className="panel divide-y text-sm">
        {agent.repository_activity && <Repository activity={agent.repository_activity} now={now} />}
        <ol className="p-4">
          {milestones.map((milestone) => (
            <Entry key={`${milestone.at} ${milestone.text}`} {...milestone} />
          ))}
        </ol>
      </div>
    </Section>
  );
}

function Repository({ activity, now }: { activity: RepositoryActivity; now: Date }): ReactNode {
  const { url, stars, forks, open_issues, language, last_commit_at, checked_at } = activity;
  const figures = Object.entries({
    Stars: formatCount(stars),
    Forks: forks !== null && formatCount(forks),
    'Open issues': open_issues !== null && formatCount(open_issues),
    'Last commit': last_commit_at && daysAgo(last_commit_at, now),
    Language: language,
  });
  return (
    <div className="p-4">
      <dl className="grid grid-cols-3 gap-x-6 gap-y-3 sm:flex sm:gap-x-12">
        {figures.map(
          ([label, value]) =>
            value && (
              <div key={label}>
                <dt className="text-xs text-faint">{label}</dt>
                <dd className="font-semibold tabular-nums sm:text-base">{value}</dd>
              </div>
            ),
        )}
      </dl>
      <p className="mt-3 text-xs wrap-anywhere text-faint">
        <a href={url} target="_blank" rel="nofollow noopener" className="link">
          {url.replace(/^https?:\/\//, '')}
        </a>
        {` · read ${formatDate(checked_at)}`}
      </p>
    </div>
  );
}

function Entry({ at, text, tone, url, quote }: Milestone): ReactNode {
  return (
    <li className="relative ms-1 grid gap-x-4 border-s ps-5 pb-4 last:border-transparent last:pb-0 sm:grid-cols-[6.5rem_minmax(0,1fr)]">
      <span className={clsx('absolute -start-[5px] top-1.5 size-[9px] rounded-full ring-6 ring-surface', DOTS[tone])} />
      <span className="text-faint tabular-nums">
        <DateText at={at} />
      </span>
      <div className="min-w-0">
        <p className="font-medium">
          {url && !quote ? (
            <a href={url} target="_blank" rel="nofollow noopener" className="link text-ink">
              {text}
            </a>
          ) : (
            text
          )}
        </p>
        {quote && (
          <p className="mt-0.5 text-[0.8125rem] text-soft">
            <q dir="auto">{quote}</q> {url && <span className="text-faint">on {hostOf(url)}</span>}
          </p>
        )}
      </div>
    </li>
  );
}
