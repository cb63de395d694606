import { agentField } from '~/features/catalog/agents/former-agents';
import type { Context } from '~/platform/context';
import { dayOf, lastDays } from '~/shared/lib/time';
import { type ArrivalCount, topArrivals } from './arrivals';

export interface DayFigures {
  day: string;
  views: number;
  clicks: number;
  raw_clicks: number;
  affiliate_clicks: number;
  sponsor_clicks: number;
  submissions: number;
}

export interface AgentTraffic {
  id: string;
  slug: string;
  name: string;
  views: number;
  clicks: number;
  raw_clicks: number;
  affiliate_clicks: number;
}

export interface SearchCount {
  query: string;
  count: number;
}

export interface Report {
  days: DayFigures[];
  agents: AgentTraffic[];
  affiliates: AgentTraffic[];
  sponsors: { id: string; name: string; category: string | null; clicks: number; raw_clicks: number }[];
  searches: SearchCount[];
  misses: SearchCount[];
  referrers: ArrivalCount[];
  landings: ArrivalCount[];
}

export interface ReportSize {
  /** The last so many days in UTC, today included. */
  length: number;
  /** The most that a ranking has. */
  rows: number;
}

/** Its tables all show the same moment, so that they agree with each other. */
export function addUpReport(ctx: Context, { length, rows }: ReportSize): Promise<Report> {
  const days = lastDays(ctx.now(), length);
  const since = days[0] ?? dayOf(ctx.now());
  return ctx.snapshot(async () => ({
    days: await figuresByDay(ctx, days, since),
    agents: await topAgents(ctx, since, 'views', rows),
    affiliates: (await topAgents(ctx, since, 'affiliate_clicks', rows)).filter((agent) => agent.affiliate_clicks > 0),
    sponsors: await sponsorClicks(ctx, since, rows),
    searches: await topSearches(ctx, since, 'searches', rows),
    misses: await topSearches(ctx, since, 'misses', rows),
    referrers: await topArrivals(ctx, since, 'referrer', rows),
    landings: await topArrivals(ctx, since, 'path', rows),
  }));
}

async function figuresByDay(ctx: Context, days: string[], since: string): Promise<DayFigures[]> {
  const { sum } = ctx.db.fn;
  const traffic = await ctx.db
    .selectFrom('agent_days')
    .select([
      'day',
      sum<number>('views').as('views'),
      sum<number>('clicks').as('clicks'),
      sum<number>('raw_clicks').as('raw_clicks'),
      sum<number>('affiliate_clicks').as('affiliate_clicks'),
    ])
    .where('day', '>=', since)
    .groupBy('day')
    .execute();
  const sponsored = await ctx.db
    .selectFrom('sponsorship_days')
    .select(['day', sum<number>('clicks').as('sponsor_clicks')])
    .where('day', '>=', since)
    .groupBy('day')
    .execute();
  const submitted = await ctx.db
    .selectFrom('agents')
    .select('created_at')
    .where('source', '=', 'user')
    .where('created_at', '>=', new Date(since))
    .unionAll(
      ctx.db
        .selectFrom('former_agents')
        .select('created_at')
        .where('source', '=', 'user')
        .where('created_at', '>=', new Date(since))
        .where(({ not, exists, selectFrom }) =>
          not(exists(selectFrom('agents').select('id').whereRef('id', '=', 'former_agents.id'))),
        ),
    )
    .execute();

  const byDay = new Map(
    days.map((day) => [
      day,
      { day, views: 0, clicks: 0, raw_clicks: 0, affiliate_clicks: 0, sponsor_clicks: 0, submissions: 0 },
    ]),
  );
  for (const row of [...traffic, ...sponsored]) Object.assign(byDay.get(row.day) ?? {}, row);
  for (const { created_at } of submitted) {
    const figures = byDay.get(dayOf(created_at));
    if (figures) figures.submissions++;
  }
  return [...byDay.values()];
}

function topAgents(
  ctx: Context,
  since: string,
  by: 'views' | 'affiliate_clicks',
  rows: number,
): Promise<AgentTraffic[]> {
  const { sum } = ctx.db.fn;
  const totals = ctx.db
    .selectFrom('agent_days')
    .select([
      'agent_id',
      sum<number>('views').as('views'),
      sum<number>('clicks').as('clicks'),
      sum<number>('raw_clicks').as('raw_clicks'),
      sum<number>('affiliate_clicks').as('affiliate_clicks'),
    ])
    .where('day', '>=', since)
    .groupBy('agent_id')
    .orderBy(by, 'desc')
    .orderBy('clicks', 'desc')
    .limit(rows);
  return ctx.db
    .selectFrom(totals.as('totals'))
    .select([
      'agent_id as id',
      agentField('slug', 'totals.agent_id').as('slug'),
      agentField('name', 'totals.agent_id').as('name'),
      'totals.views',
      'totals.clicks',
      'raw_clicks',
      'affiliate_clicks',
    ])
    .orderBy(`totals.${by}`, 'desc')
    .orderBy('totals.clicks', 'desc')
    .orderBy('agent_id')
    .execute();
}

function sponsorClicks(ctx: Context, since: string, rows: number): Promise<Report['sponsors']> {
  return ctx.db
    .selectFrom('sponsorship_days')
    .innerJoin('sponsorships', 'sponsorships.id', 'sponsorship_id')
    .select(({ fn }) => [
      'sponsorships.id',
      agentField('name', 'sponsorships.agent_id').as('name'),
      'category',
      fn.sum<number>('sponsorship_days.clicks').as('clicks'),
      fn.sum<number>('raw_clicks').as('raw_clicks'),
    ])
    .where('day', '>=', since)
    .groupBy(['sponsorships.id', 'sponsorships.agent_id', 'category'])
    .orderBy(({ fn }) => fn.sum('sponsorship_days.clicks'), 'desc')
    .limit(rows)
    .execute();
}

function topSearches(ctx: Context, since: string, by: 'searches' | 'misses', rows: number): Promise<SearchCount[]> {
  return ctx.db
    .selectFrom('search_days')
    .select(({ fn }) => ['query', fn.sum<number>(by).as('count')])
    .where('day', '>=', since)
    .where(by, '>', 0)
    .groupBy('query')
    .orderBy('count', 'desc')
    .orderBy('query')
    .limit(rows)
    .execute();
}
