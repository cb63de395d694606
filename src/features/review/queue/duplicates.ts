import { sql } from 'kysely';
import { getDomain } from 'tldts';
import { likeLiteral } from '~/db/contains';
import { duplicateKeys } from '~/features/catalog/agents/duplicate-keys';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import type { Context } from '~/platform/context';
import type { AdminAgent } from '~/shared/domain/catalog/agent';
import type { Duplicate } from '~/shared/domain/review/review';
import { isCodeHost } from '~/shared/lib/url';
import { listAgents } from './list-agents';

const MAX_SHOWN = 6;
/** Bounds the work when a flood of submissions shares one name. */
const MAX_TWINS_READ = 2000;
const COLUMNS = ['id', 'slug', 'name', 'status', 'run_url', 'rejection_reason'] as const;

/** For each agent, the others with its address or its name, closest first. One indexed query serves a whole page. */
export async function findExactDuplicates(ctx: Context, agents: readonly AdminAgent[]): Promise<Duplicate[][]> {
  if (agents.length === 0) return [];
  const keyed = agents.map((agent) => ({ id: agent.id, ...duplicateKeys(agent) }));
  const addresses = keyed.map(({ url_key }) => url_key ?? '');
  const names = keyed.map(({ name_key }) => name_key);
  const rows = await ctx.db
    .selectFrom('agents')
    .select([...COLUMNS, 'url_key', 'name_key'])
    .where((eb) => eb('url_key', 'in', addresses).or('name_key', 'in', names))
    .orderBy('status')
    .orderBy('id')
    .limit(MAX_TWINS_READ)
    .execute();

  return keyed.map((agent) => {
    const twins: Record<'address' | 'name', Duplicate[]> = { address: [], name: [] };
    for (const { url_key, name_key, ...other } of rows) {
      const likeness = url_key && url_key === agent.url_key ? 'address' : name_key === agent.name_key && 'name';
      if (likeness && other.id !== agent.id) twins[likeness].push({ ...other, likeness });
    }
    return [...twins.address, ...twins.name].slice(0, MAX_SHOWN);
  });
}

/** An agent's twins, then the other entries on its site. The latter takes a scan, so it is asked for one at a time. */
export async function findDuplicates(ctx: Context, admin: Admin, id: string): Promise<Duplicate[]> {
  requirePermission(admin, 'review.read');
  const [agent] = (await listAgents(ctx, admin, { id, limit: 1 })).items;
  if (!agent) return [];
  const [twins = []] = await findExactDuplicates(ctx, [agent]);
  const neighbours = await onSameSite(ctx, agent);
  return [...twins, ...neighbours.filter((other) => !twins.some((twin) => twin.id === other.id))];
}

async function onSameSite(ctx: Context, agent: AdminAgent): Promise<Duplicate[]> {
  const { url_key } = duplicateKeys(agent);
  if (!url_key) return [];
  const site = siteOfKey(url_key);
  const rows = await ctx.db
    .selectFrom('agents')
    .select([...COLUMNS, 'url_key'])
    .where('id', 'in', (eb) =>
      eb
        .selectFrom('agents')
        .select('id')
        .where(sql<boolean>`url_key like ${`%${likeLiteral(site)}%`} escape '!'`)
        .limit(MAX_TWINS_READ),
    )
    .where('id', '!=', agent.id)
    .orderBy('status')
    .orderBy('id')
    .execute();

  const neighbours: Duplicate[] = [];
  for (const { url_key: key, ...other } of rows) {
    if (key && siteOfKey(key) === site) neighbours.push({ ...other, likeness: 'site' });
    // So many products on one site make it a store or a host, and sharing it says nothing.
    if (neighbours.length > MAX_SHOWN) return [];
  }
  return neighbours;
}

/** "app.example.co.uk/a" is on "example.co.uk"; "a.github.io" and "b.github.io" are two sites. */
function siteOfKey(urlKey: string): string {
  const [host = '', account] = urlKey.split(/[/?#]/);
  // On a code host the account plays the part of the site.
  if (isCodeHost(host) && account) return `${host}/${account}`;
  return getDomain(host, { allowPrivateDomains: true }) ?? host;
}
