import { z } from 'zod';
import { inBatches } from '~/db/batches';
import type { AgentRow } from '~/db/tables/catalog';
import { nameKey } from '~/features/catalog/agents/duplicate-keys';
import { findNamedAgents } from '~/features/catalog/agents/find-named-agents';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import {
  lockSetting,
  readSetting,
  type Setting,
  saveSettingAsAdmin,
  saveSettingAsSystem,
} from '~/features/site/settings/settings';
import type { Context } from '~/platform/context';
import { siteOf } from '~/platform/fetch/site-of';
import { agentPath } from '~/shared/domain/common/paths';
import { type AffiliateLink, affiliateLinkSchema } from '~/shared/domain/income/affiliate-link-schemas';
import { AppError } from '~/shared/lib/errors';
import { parseHttpUrl } from '~/shared/lib/url';

/** The name picks the agent once, when the list is saved. From then on only the id counts. */
type BoundLink = AffiliateLink & { agentId: string | null };

const setting: Setting<{ links: BoundLink[] }> = {
  name: 'affiliate-links',
  label: 'the affiliate links',
  subject: 'income',
  schema: z.object({
    links: z.array(affiliateLinkSchema.extend({ agentId: z.string().nullable().default(null) })).default([]),
  }),
};

const lookups = new WeakMap<BoundLink[], Map<string, string>>();

/** The addresses in the owner's list, by the id of their agent. */
export async function affiliateUrlsByAgent(ctx: Context): Promise<ReadonlyMap<string, string>> {
  const { links } = await readSetting(ctx, setting);
  const urls =
    lookups.get(links) ??
    new Map(links.flatMap(({ agentId, affiliateUrl }) => (agentId ? [[agentId, affiliateUrl] as const] : [])));
  lookups.set(links, urls);
  return urls;
}

const refusal = (message: string): AppError => new AppError('invalid', message, { field: 'links' });

/** An item that was in the list keeps its agent for as long as that exists. Any other is matched by its name. */
export async function saveAffiliateLinks(ctx: Context, admin: Admin, items: AffiliateLink[]): Promise<void> {
  requirePermission(admin, 'income.write');
  return ctx.transact(async () => {
    const { links } = await lockSetting(ctx, setting);
    await saveSettingAsAdmin(ctx, admin, setting, { links: await bindLinks(ctx, items, links) });
  });
}

async function bindLinks(ctx: Context, items: AffiliateLink[], bound: BoundLink[]): Promise<BoundLink[]> {
  const stored = new Map((await withAgents(ctx, bound)).map((link) => [nameKey(link.toolName), link]));
  const places = new Map<string, number>();
  const links: BoundLink[] = [];
  for (const [index, item] of items.entries()) {
    const name = nameKey(item.toolName);
    const earlier = stored.get(name);
    // A deleted agent may yet be restored, so its id stays unless another agent now has the name.
    const agentId = earlier?.agent?.id ?? (await agentFor(ctx, item, index + 1))?.id ?? earlier?.agentId ?? null;
    for (const identity of [`name ${name}`, ...(agentId ? [`agent ${agentId}`] : [])]) {
      if (places.has(identity)) throw refusal(`Item ${index + 1} names the same tool as item ${places.get(identity)}.`);
      places.set(identity, index + 1);
    }
    links.push({ ...item, agentId });
  }
  return links;
}

/** Among namesakes, only the link's own site can tell which is meant. */
async function agentFor(
  ctx: Context,
  { toolName, affiliateUrl }: AffiliateLink,
  place: number,
): Promise<AgentRow | undefined> {
  const named = await findNamedAgents(ctx, toolName);
  if (named.length <= 1) return named[0];
  const atSite = named.filter(
    ({ run_url }) => run_url && parseHttpUrl(run_url) && siteOf(run_url) === siteOf(affiliateUrl),
  );
  if (atSite.length === 1) return atSite[0];
  const paths = named.slice(0, 5).map(({ slug }) => agentPath(slug));
  throw refusal(
    `Item ${place}: several agents are called “${toolName}”. As its toolName, give the right one's page: ${paths.join(' or ')}.`,
  );
}

/** For a merge: the duplicate's item passes to the agent that stays, unless that has one. */
export function moveAffiliateLink(ctx: Context, fromId: string, toId: string): Promise<void> {
  return ctx.transact(async () => {
    const { links } = await lockSetting(ctx, setting);
    const isLinked = (id: string): boolean => links.some(({ agentId }) => agentId === id);
    if (!isLinked(fromId) || isLinked(toId)) return;
    const moved = links.map((link) => (link.agentId === fromId ? { ...link, agentId: toId } : link));
    await saveSettingAsSystem(ctx, setting, { links: moved });
  });
}

export interface MatchedLink extends BoundLink {
  /** Absent where nothing matched, or the agent has been deleted. One with an affiliate URL of its own uses that. */
  agent: Pick<AgentRow, 'id' | 'name' | 'status' | 'affiliate_url'> | undefined;
}

export async function matchAffiliateLinks(ctx: Context, admin: Admin): Promise<MatchedLink[]> {
  requirePermission(admin, 'income.read');
  return withAgents(ctx, (await readSetting(ctx, setting)).links);
}

async function withAgents(ctx: Context, links: BoundLink[]): Promise<MatchedLink[]> {
  const matched: MatchedLink[] = [];
  for (const batch of inBatches(links)) {
    const agents = await ctx.db
      .selectFrom('agents')
      .select(['id', 'name', 'status', 'affiliate_url'])
      .where(
        'id',
        'in',
        batch.map(({ agentId }) => agentId ?? ''),
      )
      .execute();
    matched.push(...batch.map((link) => ({ ...link, agent: agents.find(({ id }) => id === link.agentId) })));
  }
  return matched;
}
