import { sql } from 'kysely';
import { isListedOrWaiting } from '~/features/catalog/agents/visibility';
import { describedCategories } from '~/features/catalog/categories/described-categories';
import { tagsInUse } from '~/features/catalog/categories/tags-in-use';
import { needsCategory } from '~/features/catalog/categorise/uncategorised';
import { type Admin, requirePermission } from '~/features/site/admin/admin';
import type { Context } from '~/platform/context';
import type { Tag } from '~/shared/domain/catalog/agent-query';
import { type GuessView, SETTLED_AT_ONCE } from '~/shared/domain/catalog/category';
import type { GuessFilter } from '~/shared/domain/catalog/category-schemas';
import { truncate } from '~/shared/lib/text';

/** In thousandths. A guess below this is more often wrong than right. */
const PLAUSIBLE = 300;

export interface GuessedAgent {
  id: string;
  name: string;
  description: string;
  /** The best first. */
  guesses: Pick<Tag, 'slug' | 'name'>[];
  /** Whether the best is worth choosing from the start. */
  isPlausible: boolean;
}

export interface GuessPage {
  /** How many agents have each category as their best guess, the largest first. */
  groups: Tag[];
  total: number;
  items: GuessedAgent[];
  /** Every category's name, for choosing another. */
  names: string[];
}

/** Each agent's best guess in one state. */
const bestGuesses = (ctx: Context, view: GuessView) =>
  ctx.db
    .selectFrom('category_guesses as best')
    .innerJoin('agents', 'agents.id', 'best.agent_id')
    .where('best.state', '=', view)
    .where(view === 'suggested' ? needsCategory : isListedOrWaiting)
    .where(
      sql<boolean>`not exists (select 1 from category_guesses as other
        where other.agent_id = best.agent_id and other.state = best.state and other.confidence > best.confidence)`,
    );

/** The names of all categories and tags, by slug. */
export async function categoryNames(ctx: Context): Promise<Map<string, string>> {
  const all = [...(await tagsInUse(ctx)), ...(await describedCategories(ctx)).values()];
  return new Map(all.map(({ slug, name }) => [slug, name]));
}

/**
 * A page of agents to settle, category by category, since a wrong one stands out among its like. Suggestions come the
 * surest first, and what was applied unseen the least sure first.
 */
export async function listGuesses(ctx: Context, admin: Admin, { view, category }: GuessFilter): Promise<GuessPage> {
  requirePermission(admin, 'content.read');
  const names = await categoryNames(ctx);
  const named = (slug: string): Pick<Tag, 'slug' | 'name'> => ({ slug, name: names.get(slug) ?? slug });
  const sizes = await bestGuesses(ctx, view)
    .select(({ fn }) => ['best.slug', fn.countAll<number>().as('count')])
    .groupBy('best.slug')
    .orderBy('count', 'desc')
    .orderBy('best.slug')
    .execute();

  const agents = await bestGuesses(ctx, view)
    .select(['agents.id', 'agents.name', 'agents.description', 'best.confidence'])
    .$if(!!category, (query) => query.where('best.slug', '=', category ?? ''))
    .orderBy('best.slug')
    .orderBy('best.confidence', view === 'suggested' ? 'desc' : 'asc')
    .orderBy('agents.id')
    .limit(SETTLED_AT_ONCE)
    .execute();
  const guesses = await ctx.db
    .selectFrom('category_guesses')
    .select(['agent_id', 'slug', 'state'])
    .where('agent_id', 'in', ['', ...agents.map(({ id }) => id)])
    .orderBy('confidence', 'desc')
    .execute();
  return {
    groups: sizes.map(({ slug, count }) => ({ ...named(slug), count })),
    total: sizes.reduce((sum, { count }) => sum + count, 0),
    items: agents.map(({ id, name, description, confidence }) => ({
      id,
      name,
      description: truncate(description, 220),
      isPlausible: confidence >= PLAUSIBLE,
      guesses: guesses
        .filter(({ agent_id, state }) => agent_id === id && state === view)
        .map(({ slug }) => named(slug)),
    })),
    names: [...names.values()].sort(),
  };
}
