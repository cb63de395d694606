import type { Context } from '~/platform/context';
import type { Tag } from '~/shared/domain/catalog/agent-query';
import type { Category, CategoryWithChildren } from '~/shared/domain/catalog/category';
import { tagSlug } from '~/shared/domain/common/slug';
import { currentDirectory } from './current-directory';
import { type Directory, tagOf } from './directory';
import { listTags } from './list-tags';

function withDetails({ described }: Directory, tag: Tag): Category {
  const { description = '', icon = '', parent = null } = described.get(tag.slug) ?? {};
  return { ...tag, description, icon, parent };
}

/** Every category that has a listing, on both levels, the largest first. */
async function listCategories(ctx: Context): Promise<Category[]> {
  const tags = await listTags(ctx);
  const directory = await currentDirectory(ctx);
  return tags.map((tag) => withDetails(directory, tag));
}

/** The categories that have a listing and no parent, the largest first. */
export async function publicCategoryTree(ctx: Context): Promise<CategoryWithChildren[]> {
  const categories = await listCategories(ctx);
  const children = categories.filter(({ parent }) => parent);
  return categories
    .filter(({ parent }) => !parent)
    .map((category) => ({ ...category, children: children.filter(({ parent }) => parent === category.slug) }));
}

/** One that is described is found even while it has no listing. */
export async function findCategory(ctx: Context, spelling: string): Promise<CategoryWithChildren | undefined> {
  const directory = await currentDirectory(ctx);
  const slug = tagSlug(spelling);
  const name = directory.described.get(slug)?.name;
  const tag = tagOf(directory, slug) ?? (name ? { name, slug, count: 0 } : undefined);
  if (!tag) return undefined;
  const children = [...directory.described.values()]
    .flatMap((child) => (child.parent === slug && tagOf(directory, child.slug)) || [])
    .sort((a, b) => b.count - a.count)
    .map((child) => withDetails(directory, child));
  return { ...withDetails(directory, tag), children };
}
