import { Download } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { buildReport, type Report } from '~/features/audience/traffic/report';
import { adminAgentPath } from '~/shared/domain/common/paths';
import { countOf, formatCount } from '~/shared/lib/text';
import { PERIODS, periodIn } from '~/web/components/admin/report-period';
import { privateMeta } from '~/web/lib/page-meta';
import { adminVisitOf, queryOf } from '~/web/server/visit.server';
import { buttonClass } from '~/web/ui/button';
import { DayChart } from '~/web/ui/day-chart';
import { Icon } from '~/web/ui/icon';
import { PageHeader } from '~/web/ui/page-header';
import { Panel } from '~/web/ui/panel';
import { Tabs } from '~/web/ui/tabs';
import type { Route } from './+types/reports._index';

export const meta = privateMeta('Reports');

export async function loader(args: Route.LoaderArgs): Promise<Report> {
  const { ctx, admin } = adminVisitOf(args);
  return buildReport(ctx, admin, { length: periodIn(queryOf(args)), rows: 10 });
}

const CHARTS = { views: 'Views', clicks: 'Outbound clicks', submissions: 'Submissions' } as const;

export default function Reports({ loaderData: report }: Route.ComponentProps): ReactNode {
  const length = report.days.length;
  const download = (table: keyof Report): string => `/admin/reports/download?table=${table}&days=${length}`;
  const searchRows = (searches: Report['searches']): Rank[] =>
    searches.map(({ query, count }) => ({
      label: query,
      value: count,
      to: `/agents?${new URLSearchParams({ search: query })}`,
    }));

  return (
    <>
      <PageHeader
        title="Reports"
        description="Counted without cookies or stored addresses. A reader counts once per agent and day, and a network only a few times. Scripts and crawlers appear only in raw clicks. Days are UTC."
        actions={
          <a href={download('days')} className={buttonClass()}>
            <Icon shape={Download} /> Download CSV
          </a>
        }
      />
      <Tabs
        label="Period"
        className="mb-6"
        tabs={PERIODS.map((days) => ({ label: `${days} days`, to: `?days=${days}`, current: days === length }))}
      />
      <div className="grid grid-cols-1 gap-4 md:grid-cols-3">
        {(Object.keys(CHARTS) as (keyof typeof CHARTS)[]).map((figure) => (
          <Panel key={figure}>
            <DayChart label={CHARTS[figure]} days={report.days.map((day) => ({ day: day.day, value: day[figure] }))} />
          </Panel>
        ))}
      </div>
      <div className="mt-4 grid grid-cols-1 gap-4 md:grid-cols-2">
        <Ranking
          title="Top agents by views"
          className="md:col-span-2"
          download={download('agents')}
          empty="No agent page was read in this period."
          unit="views"
          rows={report.agents.map(({ id, name, views, clicks, raw_clicks }) => ({
            label: name,
            value: views,
            note: `${countOf(clicks, 'click')} (${formatCount(raw_clicks)} raw)`,
            to: adminAgentPath(id),
          }))}
        />
        <Ranking
          title="Referring sites"
          download={download('referrers')}
          empty="Nobody arrived in this period."
          unit="arrivals"
          rows={report.referrers.map(({ name, count }) => ({
            label: name || 'Direct or unknown',
            value: count,
          }))}
        />
        <Ranking
          title="Landing pages"
          download={download('landings')}
          empty="Nobody arrived in this period."
          unit="arrivals"
          rows={report.landings.map(({ name, count }) => ({ label: name, value: count, to: name }))}
        />
        <Ranking
          title="Top searches"
          download={download('searches')}
          empty="Nobody searched in this period."
          unit="searches"
          rows={searchRows(report.searches)}
        />
        <Ranking
          title="Searches that found nothing"
          download={download('misses')}
          empty="Every search found something. Those that do not will show you what to add."
          unit="searches"
          rows={searchRows(report.misses)}
        />
        <Ranking
          title="Affiliate clicks"
          download={download('affiliates')}
          empty={
            <>
              No affiliate link was followed in this period.{' '}
              <Link to="/admin/settings/affiliate-links" className="link">
                Add links
              </Link>
            </>
          }
          unit="clicks"
          rows={report.affiliates.map(({ id, name, affiliate_clicks }) => ({
            label: name,
            value: affiliate_clicks,
            to: adminAgentPath(id),
          }))}
        />
        <Ranking
          title="Sponsor clicks"
          download={download('sponsors')}
          empty={
            <>
              No sponsored link was followed in this period.{' '}
              <Link to="/admin/sponsors" className="link">
                Book a slot
              </Link>
            </>
          }
          unit="clicks"
          rows={report.sponsors.map(({ id, name, category, clicks, raw_clicks }) => ({
            label: name,
            value: clicks,
            note: `${category ?? 'home page'} (${formatCount(raw_clicks)} raw)`,
            to: `/admin/sponsors#${id}`,
          }))}
        />
      </div>
    </>
  );
}

interface Rank {
  label: string;
  value: number;
  /** A referring site gets no link, since anybody can name one. */
  to?: string;
  note?: string;
}

interface RankingProps {
  title: string;
  unit: string;
  rows: Rank[];
  empty: ReactNode;
  download: string;
  className?: string;
}

function Ranking({ title, unit, rows, empty, download, className }: RankingProps): ReactNode {
  const top = Math.max(1, ...rows.map(({ value }) => value));
  const csv = rows.length > 0 && (
    <a
      href={download}
      aria-label={`Download CSV: ${title}`}
      className={buttonClass({ variant: 'ghost', size: 'small', className: '-my-1' })}
    >
      <Icon shape={Download} /> CSV
    </a>
  );
  return (
    <Panel title={title} actions={csv} className={className}>
      {rows.length === 0 && <p className="text-sm text-faint">{empty}</p>}
      <ol className="space-y-1 text-sm">
        {rows.map(({ label, value, to, note }) => (
          <li key={to ?? label} className="relative flex min-h-8 items-center gap-3 px-2.5">
            <span
              className="absolute inset-y-0 start-0 rounded-md bg-accent-wash"
              style={{ width: `${(100 * value) / top}%` }}
            />
            <span dir="auto" className="relative mr-auto min-w-0 break-all">
              {to ? (
                <Link to={to} className="block truncate py-1.5 hover:underline">
                  {label}
                </Link>
              ) : (
                label
              )}
            </span>
            {note && <span className="relative text-xs whitespace-nowrap text-soft">{note}</span>}
            <span className="relative min-w-12 shrink-0 text-end font-medium whitespace-nowrap tabular-nums">
              {formatCount(value)} <span className="sr-only">{unit}</span>
            </span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
