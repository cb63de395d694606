import { setImmediate as letOthersRun } from 'node:timers/promises';
import { sql } from 'kysely';
import { trendingAgents } from '~/features/audience/trending/trending-agents';
import { countAgents } from '~/features/catalog/agents/status-counts';
import { isPublic } from '~/features/catalog/agents/visibility';
import { countDocumented } from '~/features/catalog/search/best-documented';
import { publishedPosts } from '~/features/publishing/blog/published-posts';
import { publishedCollections } from '~/features/publishing/collections/published-collections';
import { collectionHasSubstance, listHasSubstance } from '~/features/publishing/landing/substance';
import { listOwnPages } from '~/features/publishing/pages/pages';
import type { Context } from '~/platform/context';
import { PAGE_SIZE } from '~/shared/domain/common/limits';
import { agentPath, collectionPath } from '~/shared/domain/common/paths';
import { PAGE_SLUGS, pagePath } from '~/shared/domain/publishing/page';
import { postPath } from '~/shared/domain/publishing/post';
import { categoryPaths, comparisonPaths, indexedCategories, SUBJECTS_PER_SITEMAP } from './landing-entries';

export interface SitemapEntry {
  path: string;
  modified?: string;
}

/** A fifth of what the protocol allows, so that no single request is long. */
const ENTRIES_PER_SITEMAP = 10_000;
const ROWS_PER_QUERY = 500;

const FIXED_PATHS = ['/', '/agents', '/categories', '/blog', '/submit-agent', '/contact', '/ranking'];

const numbered = (kind: string, entries: number, size: number): string[] =>
  Array.from({ length: Math.ceil(entries / size) }, (_, index) => `${kind}-${index + 1}`);

/** The names of the sitemaps that the index lists, such as `agents-3`. */
export async function sitemapNames(ctx: Context, size = ENTRIES_PER_SITEMAP): Promise<string[]> {
  return [
    'pages',
    ...numbered('categories', (await indexedCategories(ctx)).length, SUBJECTS_PER_SITEMAP),
    ...numbered('agents', (await countAgents(ctx)).approved, size),
    ...numbered('comparisons', await countDocumented(ctx), SUBJECTS_PER_SITEMAP),
  ];
}

/** Undefined where the index lists no such sitemap. */
export async function sitemapEntries(
  ctx: Context,
  name: string,
  size = ENTRIES_PER_SITEMAP,
): Promise<SitemapEntry[] | undefined> {
  if (!(await sitemapNames(ctx, size)).includes(name)) return undefined;
  const [kind, number] = name.split('-');
  const place = Number(number) - 1;
  if (kind === 'agents') return agentEntries(ctx, place * size, size);
  if (kind === 'pages') return pageEntries(ctx);
  const pathsOf = kind === 'categories' ? categoryPaths : comparisonPaths;
  return (await pathsOf(ctx, place * SUBJECTS_PER_SITEMAP)).map((path) => ({ path }));
}

async function pageEntries(ctx: Context): Promise<SitemapEntry[]> {
  const collections = await publishedCollections(ctx);
  const paths = [
    ...FIXED_PATHS,
    ...PAGE_SLUGS.map(pagePath),
    ...(listHasSubstance(collections.length) ? ['/collections'] : []),
    ...(listHasSubstance((await trendingAgents(ctx, PAGE_SIZE)).length) ? ['/trending'] : []),
  ];
  const dated = (
    pathOf: (slug: string) => string,
    rows: { slug: string; updated_at: string | null }[],
  ): SitemapEntry[] => rows.map(({ slug, updated_at }) => ({ path: pathOf(slug), modified: updated_at ?? undefined }));
  return [
    ...paths.map((path) => ({ path })),
    ...dated(
      pagePath,
      (await listOwnPages(ctx)).filter(({ published }) => published),
    ),
    ...dated(collectionPath, collections.filter(collectionHasSubstance)),
    ...dated(postPath, await publishedPosts(ctx)),
  ];
}

/** Oldest first, so that new agents change only the last file. Other requests are served between the queries. */
async function agentEntries(ctx: Context, skip: number, size: number): Promise<SitemapEntry[]> {
  const inOrder = ctx.db.selectFrom('agents').where(isPublic).orderBy('created_at').orderBy('id');
  // Skipping touches only the index, which is why archived agents are left out afterwards and not here.
  let place =
    skip > 0
      ? await inOrder
          .select(['created_at', 'id'])
          .limit(1)
          .offset(skip - 1)
          .executeTakeFirst()
      : undefined;

  const entries: SitemapEntry[] = [];
  for (let read = 0; read < size; read += ROWS_PER_QUERY) {
    const rest = place ? inOrder.where(sql<boolean>`(created_at, id) > (${place.created_at}, ${place.id})`) : inOrder;
    const rows = await rest
      .select(['id', 'slug', 'archived', 'created_at', 'updated_at'])
      .limit(Math.min(ROWS_PER_QUERY, size - read))
      .execute();
    for (const { slug, archived, updated_at } of rows) {
      if (!archived) entries.push({ path: agentPath(slug), modified: updated_at.toISOString() });
    }
    if (rows.length < ROWS_PER_QUERY) break;
    place = rows.at(-1);
    await letOthersRun();
  }
  return entries;
}
