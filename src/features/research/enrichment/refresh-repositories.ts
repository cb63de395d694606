import { sql } from 'kysely';
import type { AgentRow } from '~/db/tables/catalog';
import { isListed } from '~/features/catalog/agents/visibility';
import { saveRepositoryActivity } from '~/features/catalog/details/save-repository-activity';
import { mayFetchForEntries } from '~/features/site/settings/may-fetch-for-entries';
import type { Context } from '~/platform/context';
import { parseRepositoryUrl } from '~/platform/repositories/address';
import { AppError } from '~/shared/lib/errors';
import { before, DAY } from '~/shared/lib/time';
import { isUnqueued } from './choose-listings';
import { recordReading } from './readings';
import { readFigures, repositoryUrlOf } from './sources/repository';

const FRESH_FOR_MS = 7 * DAY;
const MOST_IN_AN_HOUR = 300;

interface Stale extends Pick<AgentRow, 'id'> {
  /** Undefined where the listing has figures and no longer a repository. */
  address: string | undefined;
}

/** Those never read come first, then the longest unread. */
async function staleRepositories(ctx: Context): Promise<Stale[]> {
  const rows = await ctx.db
    .selectFrom('agents')
    .leftJoin('enrichment_readings as reading', (join) =>
      join.onRef('reading.agent_id', '=', 'agents.id').on('reading.step', '=', 'repository'),
    )
    .select(['id', 'run_url', 'url', 'reading.address', 'reading.read_at', 'reading.undone'])
    .select(sql<string | null>`details -> 'repository_url' ->> 'value'`.as('linked'))
    .select(sql<string | null>`repository_activity ->> 'url'`.as('shown'))
    .where(isListed)
    .where(isUnqueued('site'))
    .where(isUnqueued('repository'))
    .execute();
  const cutoff = before(ctx.now(), FRESH_FOR_MS);
  return rows
    .sort((a, b) => Number(a.read_at) - Number(b.read_at))
    .flatMap((row) => {
      const address = [row.linked, row.run_url, row.url].find((each) => each && parseRepositoryUrl(each)) ?? undefined;
      const isFresh = address === row.address && (row.undone || (row.read_at !== null && row.read_at > cutoff));
      return (address ? !isFresh : row.shown && row.read_at) ? [{ id: row.id, address }] : [];
    });
}

/** Renews figures that are a week old. A host whose allowance is spent is left until the next hour. */
export async function refreshRepositories(ctx: Context, signal: AbortSignal): Promise<void> {
  let done = 0;
  for (const { id, address } of await staleRepositories(ctx)) {
    if (done === MOST_IN_AN_HOUR || !(await mayFetchForEntries(ctx))) return;
    const figures = await (address ? readFigures(ctx, address, signal) : Promise.resolve(null)).catch(
      (error: unknown) => {
        if (error instanceof AppError) return error;
        throw error;
      },
    );
    const failed = figures instanceof AppError;
    if (failed && figures.code === 'rate_limited') continue;
    done++;
    await ctx.transact(async () => {
      const agent = await ctx.db.selectFrom('agents').selectAll().where('id', '=', id).forUpdate().executeTakeFirst();
      if (!agent || repositoryUrlOf(agent) !== address) return;
      if (!failed) await saveRepositoryActivity(ctx, id, figures?.activity ?? null);
      if (address) await recordReading(ctx, { agent_id: id, step: 'repository', address, failed });
    });
  }
}
