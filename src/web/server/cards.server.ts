import { withAffiliateLinks } from '~/features/income/affiliates/destination';
import { currentSponsors } from '~/features/income/sponsors/current-sponsors';
import type { Context } from '~/platform/context';
import type { PublicAgent } from '~/shared/domain/catalog/agent';
import type { AgentResults, Constraint } from '~/shared/domain/catalog/agent-query';
import { shortDescription } from '~/shared/domain/catalog/description';
import { hostOf } from '~/shared/lib/url';
import type { Card } from '~/web/components/agents/agent-card';
import type { SponsorSlot } from '~/web/components/agents/sponsor-slots';

const SHOWN_TAGS = 3;

const UNSTATED: Record<Constraint['kind'], string> = {
  free: 'free use',
  open_source: 'open source',
  self_hosted: 'self-hosting',
  no_training: 'training on your data',
  max_price: 'price',
};

/** Just what a card shows, since every field is sent twice: as HTML, and as data for the browser. */
export async function toCards(
  ctx: Context,
  agents: readonly PublicAgent[],
  { highlights = {}, not_stated = {} }: Pick<AgentResults, 'highlights' | 'not_stated'> = {},
): Promise<Card[]> {
  const paid = await withAffiliateLinks(ctx, agents);
  return agents.map((agent) => {
    const { id, slug, name, image_path, image_icon, subscription_plan, upvotes, downvotes, health } = agent;
    const highlight = highlights[id];
    const tags = [...new Set([...(highlight?.tags ?? []), ...agent.tags])];
    return {
      id,
      slug,
      name,
      // Most imported agents have no role, so the card names their site in its place.
      role: agent.role ?? (hostOf(agent.run_url ?? '') || null),
      image_path,
      image_icon,
      subscription_plan,
      upvotes,
      downvotes,
      health,
      description: shortDescription(agent.description, 160),
      tags: tags.slice(0, SHOWN_TAGS),
      moreTags: Math.max(0, tags.length - SHOWN_TAGS),
      affiliate: paid.has(id),
      ...(highlight && { highlight }),
      ...(Object.hasOwn(not_stated, slug) && { notStated: not_stated[slug]?.map((kind) => UNSTATED[kind]).join(', ') }),
    };
  });
}

export async function sponsorSlots(ctx: Context, category: string | null): Promise<SponsorSlot[]> {
  return (await currentSponsors(ctx, category)).map(({ id, message, agent }) => ({ id, ...toSlot(agent, message) }));
}

export function toSlot(agent: PublicAgent, message = ''): Omit<SponsorSlot, 'id'> {
  const { slug, name, description, image_icon, image_path } = agent;
  return {
    message: message || shortDescription(description, 140),
    agent: { slug, name, image_icon, image_path },
  };
}
