import { buildReport, type Report } from '~/features/audience/traffic/report';
import { BYTE_ORDER_MARK, type CsvCell, csvLine } from '~/shared/lib/csv';
import { periodIn } from '~/web/components/admin/report-period';
import { textDownload } from '~/web/server/text-download.server';
import { adminVisitOf, queryOf } from '~/web/server/visit.server';
import type { Route } from './+types/reports.download';

const MAX_ROWS = 10_000;

const COLUMNS: { [Table in keyof Report]: (keyof Report[Table][number])[] } = {
  days: ['day', 'views', 'clicks', 'affiliate_clicks', 'sponsor_clicks', 'submissions', 'raw_clicks'],
  agents: ['name', 'slug', 'views', 'clicks', 'affiliate_clicks', 'raw_clicks'],
  affiliates: ['name', 'slug', 'affiliate_clicks'],
  sponsors: ['name', 'category', 'clicks', 'raw_clicks'],
  searches: ['query', 'count'],
  misses: ['query', 'count'],
  referrers: ['name', 'count'],
  landings: ['name', 'count'],
};

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { ctx, admin } = adminVisitOf(args);
  const query = queryOf(args);
  const table = (Object.keys(COLUMNS) as (keyof Report)[]).find((name) => name === query.get('table')) ?? 'days';
  const report = await buildReport(ctx, admin, { length: periodIn(query), rows: MAX_ROWS });
  const columns: string[] = COLUMNS[table];
  const rows = report[table].map((row) => columns.map((column): CsvCell => Reflect.get(row, column)));
  return textDownload(`report-${table}`, 'csv', BYTE_ORDER_MARK + [columns, ...rows].map(csvLine).join(''));
}
