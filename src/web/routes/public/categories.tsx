import { Tags } from 'lucide';
import type { ReactNode } from 'react';
import { publicCategoryTree } from '~/features/catalog/search/public-categories';
import { countOf } from '~/shared/lib/text';
import { type CategoryCard, CategoryGrid } from '~/web/components/directory/category-grid';
import { pageMeta } from '~/web/lib/page-meta';
import { toCategoryCard } from '~/web/server/categories.server';
import { refusePastLastPage } from '~/web/server/paging.server';
import { markCacheable, queryOf, visitOf } from '~/web/server/visit.server';
import { ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { PageHeader } from '~/web/ui/page-header';
import { Pagination, pageNumber } from '~/web/ui/pagination';
import type { Route } from './+types/categories';

const CATEGORIES_PER_PAGE = 60;

interface Categories {
  categories: CategoryCard[];
  total: number;
  subcategories: number;
  page: number;
}

export async function loader(args: Route.LoaderArgs): Promise<Categories> {
  const tree = await publicCategoryTree(visitOf(args).ctx);
  const page = pageNumber(queryOf(args));
  refusePastLastPage(args, page, tree.length, CATEGORIES_PER_PAGE);
  markCacheable(args);
  const shown = tree.slice((page - 1) * CATEGORIES_PER_PAGE, page * CATEGORIES_PER_PAGE);
  return {
    categories: shown.map((category) => toCategoryCard(category)),
    total: tree.length,
    subcategories: tree.flatMap(({ children }) => children).length,
    page,
  };
}

export const meta: Route.MetaFunction = (args) =>
  pageMeta(args, {
    title: 'Browse by Category',
    description: 'Every category of AI agent in the directory, the largest first.',
    page: args.loaderData?.page,
  });

export default function CategoriesPage({ loaderData }: Route.ComponentProps): ReactNode {
  const { categories, total, subcategories, page } = loaderData;
  const within = subcategories > 0 ? ` with ${countOf(subcategories, 'subcategory', 'subcategories')}` : '';
  return (
    <>
      <PageHeader
        title="Browse by Category"
        description={total > 0 ? `${countOf(total, 'category', 'categories')}${within}, the largest first.` : undefined}
        crumbs={[{ label: 'Categories' }]}
      />
      {total === 0 && (
        <EmptyState
          icon={Tags}
          title="No tags found."
          actions={<ButtonLink to="/submit-agent">Submit an Agent</ButtonLink>}
        >
          A category appears once a published agent has it as a tag.
        </EmptyState>
      )}
      <CategoryGrid categories={categories} heading="h2" />
      <Pagination page={page} total={total} pageSize={CATEGORIES_PER_PAGE} />
    </>
  );
}
