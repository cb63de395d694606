import { setImmediate as letOthersRun } from 'node:timers/promises';
import { toAdminAgent } from '~/features/catalog/agents/present-agent';
import type { Context } from '~/platform/context';
import type { AdminAgent } from '~/shared/domain/catalog/agent';
import type { ExportFormat } from '~/shared/domain/operations/import-schemas';
import { type CsvCell, csvLine } from '~/shared/lib/csv';

/** With the two additions that moving a site needs, and without the fields that no import could use. */
type ExportedAgent = Omit<AdminAgent, 'kind' | 'version' | 'score' | 'submitter_confirmed' | 'flagged'> & {
  published_at: string | null;
  former_slugs: string[];
};

/** Programs read columns by their places, so a new one goes last. */
const COLUMNS: (keyof ExportedAgent)[] = [
  'id',
  'slug',
  'name',
  'description',
  'role',
  'tags',
  'run_url',
  'image_url',
  'image_path',
  'image_icon',
  'subscription_plan',
  'upvotes',
  'downvotes',
  'views',
  'facts',
  'health',
  'health_checked_at',
  'editors_pick',
  'verified_maker',
  'archived',
  'created_at',
  'updated_at',
  'status',
  'source',
  'submitter_email',
  'affiliate_url',
  'url',
  'clicks',
  'rejection_reason',
  'health_reason',
  'review_notes',
  'published_at',
  'former_slugs',
  'closure',
  'sensitive',
  'details',
  'repository_activity',
];
/** Agents written between turns of the event loop, so that a download does not hold up other requests. */
const PAGE_SIZE = 100;

/** Every agent of any status, oldest first, as pieces of text. In CSV, lists and facts are JSON inside their cells. */
export async function* exportAgents(ctx: Context, format: ExportFormat): AsyncGenerator<string> {
  yield format === 'csv' ? csvLine(COLUMNS) : '[';
  let separator = '\n';
  for await (const agents of pagesOfAgents(ctx)) {
    if (format === 'csv') yield agents.map((agent) => csvLine(COLUMNS.map((name) => toCell(agent[name])))).join('');
    else yield separator + agents.map((agent) => JSON.stringify(agent)).join(',\n');
    separator = ',\n';
  }
  if (format === 'json') yield '\n]\n';
}

const toCell = (value: ExportedAgent[keyof ExportedAgent]): CsvCell =>
  typeof value === 'object' && value !== null ? JSON.stringify(value) : value;

async function* pagesOfAgents(ctx: Context): AsyncGenerator<ExportedAgent[]> {
  const all = ctx.db.selectFrom('agents').selectAll().orderBy('created_at').orderBy('id').limit(PAGE_SIZE);
  for (let rows = await all.execute(), last = rows.at(-1); last; last = rows.at(-1)) {
    const ids = rows.map(({ id }) => id);
    const former = await ctx.db.selectFrom('former_slugs').selectAll().where('agent_id', 'in', ids).execute();
    yield rows.map((row) => {
      const {
        kind: _kind,
        version: _version,
        score: _score,
        submitter_confirmed: _confirmed,
        flagged: _flagged,
        ...agent
      } = toAdminAgent(row);
      return {
        ...agent,
        published_at: row.published_at?.toISOString() ?? null,
        former_slugs: former.flatMap(({ agent_id, slug }) => (agent_id === row.id ? slug : [])).sort(),
      };
    });
    await letOthersRun();
    const { created_at, id } = last;
    rows = await all.where((eb) => eb(eb.refTuple('created_at', 'id'), '>', eb.tuple(created_at, id))).execute();
  }
}
