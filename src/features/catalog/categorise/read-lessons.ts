import { describedCategories, undescribed } from '~/features/catalog/categories/described-categories';
import { tagsInUse } from '~/features/catalog/categories/tags-in-use';
import { hashOfTexts, listingText } from '~/features/catalog/embeddings/listing-text';
import { phraseVectors } from '~/features/catalog/embeddings/phrase-vectors';
import { STARTER_BATCH } from '~/features/catalog/starter/starter-batch';
import type { Context } from '~/platform/context';
import type { Embedder } from '~/platform/embeddings/embedder';
import type { CategoryDetails } from '~/shared/domain/catalog/category';
import { tagSlug } from '~/shared/domain/common/slug';
import { BOILERPLATE, type Embedded, type Example, type Lessons } from './classifier/lessons';

/** A tag that nobody has described is a category once people have chosen it this often. */
const MIN_USES = 2;
const MAX_UNDESCRIBED = 300;
/** Examples beyond this many are read only for a category that has fewer than `ENOUGH_EACH`. */
const MAX_TYPICAL = 1500;
const ENOUGH_EACH = 25;
const SAMPLE_SIZE = 5000;

type Tagged = Omit<Example, 'vector'>;

/** The site's own scheme: what is written about its categories, and the listings that people put in them. */
export async function readLessons(
  ctx: Context,
  embedder: Embedder | undefined,
  signal?: AbortSignal,
): Promise<{ lessons: Lessons; names: Map<string, string> }> {
  const listings = await readListings(ctx);
  const tagged = listings.filter(({ slugs }) => slugs.length > 0);
  const categories = await categoriesOf(ctx, tagged);
  const names = new Map(categories.map(({ slug, name }) => [slug, name]));
  const examples = chooseExamples(tagged, names);

  const phrasesOf = ({ name, description, aliases }: CategoryDetails): string[] =>
    [name, description, ...aliases].filter(Boolean);
  const texts = [...BOILERPLATE, ...categories.flatMap(phrasesOf), ...examples.map(({ text }) => text)];
  const vectorOf = await phraseVectors(ctx, embedder, texts, signal);
  const embedded = (text: string): Embedded => ({ text, vector: vectorOf(text) });
  return {
    names,
    lessons: {
      categories: categories.map((category) => ({
        slug: category.slug,
        parent: category.parent,
        phrases: phrasesOf(category).map(embedded),
      })),
      examples: examples.map((example) => ({ ...example, ...embedded(example.text) })),
      sample: listings.slice(0, SAMPLE_SIZE).map(({ text }) => text),
      boilerplate: BOILERPLATE.map(vectorOf),
      untagged: listings.length - tagged.length,
    },
  };
}

/** With the tags that people chose. They are shuffled by their texts, since a list is usually sorted by category. */
async function readListings(ctx: Context): Promise<Tagged[]> {
  const guesses = await ctx.db
    .selectFrom('category_guesses')
    .select(['agent_id', 'slug', 'state'])
    .where('state', 'in', ['applied', 'confirmed'])
    .execute();
  const automatic = new Set(guesses.flatMap((row) => (row.state === 'applied' ? `${row.agent_id} ${row.slug}` : [])));
  const guessedAt = new Set(guesses.map(({ agent_id }) => agent_id));
  const agents = await ctx.db
    .selectFrom('agents')
    .select(['id', 'name', 'role', 'description', 'tags', 'batch'])
    // A stranger's or a model's tags teach nothing until they are approved.
    .where((eb) => eb('status', '=', 'approved').or(eb.and({ status: 'pending', source: 'manual' })))
    .execute();
  return agents
    .map((agent) => {
      const text = listingText({ ...agent, tags: [] });
      return {
        order: hashOfTexts([text]),
        text,
        slugs: agent.tags.map(tagSlug).filter((slug) => !automatic.has(`${agent.id} ${slug}`)),
        isTypical: agent.batch !== STARTER_BATCH && !guessedAt.has(agent.id),
      };
    })
    .sort((a, b) => (a.order < b.order ? -1 : 1));
}

async function categoriesOf(ctx: Context, tagged: readonly Tagged[]): Promise<CategoryDetails[]> {
  const described = await describedCategories(ctx);
  const uses = new Map<string, number>();
  for (const { slugs } of tagged) for (const slug of slugs) uses.set(slug, (uses.get(slug) ?? 0) + 1);
  const others = (await tagsInUse(ctx)).filter(({ slug }) => !described.has(slug) && (uses.get(slug) ?? 0) >= MIN_USES);
  return [...described.values(), ...others.slice(0, MAX_UNDESCRIBED).map(({ name }) => undescribed(name))];
}

function chooseExamples(tagged: readonly Tagged[], categories: ReadonlyMap<string, string>): Tagged[] {
  const sizes = new Map<string, number>();
  let typical = 0;
  return tagged.flatMap(({ text, slugs, isTypical }) => {
    const isSampled = isTypical && typical++ < MAX_TYPICAL;
    const isNeeded = slugs.some((slug) => categories.has(slug) && (sizes.get(slug) ?? 0) < ENOUGH_EACH);
    if (!isSampled && !isNeeded) return [];
    for (const slug of slugs) sizes.set(slug, (sizes.get(slug) ?? 0) + 1);
    return { text, slugs, isTypical: isSampled };
  });
}
