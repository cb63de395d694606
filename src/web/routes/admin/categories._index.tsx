import { Plus, Shapes } from 'lucide';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { adoptShippedCategories, type CategoryTree, categoryTree } from '~/features/review/categories/category-tree';
import { adminCategoryPath } from '~/shared/domain/common/paths';
import { countOf, formatCount } from '~/shared/lib/text';
import { CategoriesHeader } from '~/web/components/admin/categories/categories-header';
import { ShippedOffer } from '~/web/components/admin/categories/shipped-offer';
import { IfPermitted } from '~/web/components/admin/permitted';
import { privateMeta } from '~/web/lib/page-meta';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { FormResult } from '~/web/ui/form-result';
import { Icon } from '~/web/ui/icon';
import { Table } from '~/web/ui/table';
import type { Route } from './+types/categories._index';

export const meta = privateMeta('Categories');

export function loader(args: Route.LoaderArgs): Promise<CategoryTree> {
  const { ctx, admin } = adminVisitOf(args);
  return categoryTree(ctx, admin);
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ form }) => {
    const { ctx, admin } = adminVisitOf(args);
    const count = await adoptShippedCategories(ctx, admin, form.getAll('slug').map(String));
    return { notice: { title: `Added ${countOf(count, 'category', 'categories')}` } };
  });

export default function Categories({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { categories, offered, undescribed } = loaderData;
  return (
    <>
      <CategoriesHeader
        description="A category is a tag with a description, an icon, a parent and aliases."
        actions={
          <IfPermitted to="content.write">
            <ButtonLink to="/admin/categories/new" variant="primary">
              <Icon shape={Plus} /> New category
            </ButtonLink>
          </IfPermitted>
        }
      />
      <FormResult result={actionData} className="mb-4" />
      {offered.length > 0 && (
        <IfPermitted to="content.write">
          <ShippedOffer offered={offered} isOpen={categories.length === 0} />
        </IfPermitted>
      )}
      <div className="panel">
        {categories.length === 0 ? (
          <EmptyState icon={Shapes} title="No tag has been described yet">
            Add the ready-made categories, or write your own.
          </EmptyState>
        ) : (
          <Table label="Categories" columns={['Category', 'Description', 'Agents']}>
            {categories.map(({ slug, name, icon, description, parent, count }) => (
              <tr key={slug}>
                <td className="wrap-anywhere sm:min-w-60">
                  <Link
                    to={adminCategoryPath(slug)}
                    className={`flex gap-2 hover:text-accent ${parent ? 'ms-6' : 'font-semibold'}`}
                  >
                    <span aria-hidden="true" className="w-5 shrink-0 text-center">
                      {icon}
                    </span>
                    <bdi>{name}</bdi>
                  </Link>
                </td>
                <td dir="auto" className="w-full text-soft wrap-anywhere">
                  {description}
                </td>
                <td className="tabular-nums">
                  <Link
                    to={`/admin/agents?${new URLSearchParams({ tag: name })}`}
                    aria-label={`${countOf(count, 'agent')} in ${name}`}
                    className="hover:text-accent"
                  >
                    {formatCount(count)}
                  </Link>
                </td>
              </tr>
            ))}
          </Table>
        )}
      </div>
      {undescribed > 0 && (
        <p className="mt-3 text-sm text-soft">
          <Link to="/admin/tags" className="link">
            {countOf(undescribed, 'other tag')}
          </Link>{' '}
          in use, with no description.
        </p>
      )}
    </>
  );
}
