import { Library } from 'lucide';
import type { ReactNode } from 'react';
import { Link, redirect } from 'react-router';
import { type ListedCollection, listCollections } from '~/features/publishing/collections/admin-collections';
import { createCollection } from '~/features/publishing/collections/save-collection';
import { parseInput } from '~/shared/domain/common/field-schemas';
import { collectionPath } from '~/shared/domain/common/paths';
import { newDraftSchema } from '~/shared/domain/publishing/publishing-schemas';
import { PublishedBadge } from '~/web/components/admin/published-field';
import { StartForm } from '~/web/components/admin/start-form';
import { privateMeta } from '~/web/lib/page-meta';
import { type ActionReply, formAction } from '~/web/server/form-action.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { PageHeader } from '~/web/ui/page-header';
import { Panel } from '~/web/ui/panel';
import { Table } from '~/web/ui/table';
import { RelativeTime } from '~/web/ui/time';
import type { Route } from './+types/collections._index';

export const meta = privateMeta('Collections');

export async function loader(args: Route.LoaderArgs): Promise<{ collections: ListedCollection[] }> {
  const { ctx, admin } = adminVisitOf(args);
  return { collections: await listCollections(ctx, admin) };
}

export const action = (args: Route.ActionArgs): ActionReply =>
  formAction(args, async ({ values }) => {
    const { ctx, admin } = adminVisitOf(args);
    return redirect(
      `/admin/collections/${await createCollection(ctx, admin, parseInput(newDraftSchema, values))}`,
      303,
    );
  });

export default function Collections({ loaderData: { collections }, actionData }: Route.ComponentProps): ReactNode {
  return (
    <>
      <PageHeader
        title="Collections"
        description="Lists that you choose and order, with a note on each agent. The three changed last are on the home page."
      />
      <Panel flush>
        {collections.length === 0 ? (
          <EmptyState icon={Library} title="No collections yet">
            Start one below, for a job that your readers have: “Agents for a small law firm”.
          </EmptyState>
        ) : (
          <Table label="Collections" columns={['Title', 'Status', 'Agents', 'Last changed', '_View']}>
            {collections.map(({ id, slug, title, published, count, updated_at }) => (
              <tr key={id}>
                <td className="min-w-56">
                  <Link to={`/admin/collections/${id}`} className="font-medium wrap-anywhere hover:text-accent">
                    <bdi>{title}</bdi>
                  </Link>
                </td>
                <td>
                  <PublishedBadge published={published} />
                </td>
                <td>{count}</td>
                <td className="text-soft">
                  <RelativeTime at={updated_at} />
                </td>
                <td className="text-end">
                  {published && (
                    <ButtonLink to={collectionPath(slug)} size="small" variant="ghost" aria-label={`View ${title}`}>
                      View
                    </ButtonLink>
                  )}
                </td>
              </tr>
            ))}
          </Table>
        )}
      </Panel>
      <StartForm noun="collection" folder="/collections/" result={actionData} />
    </>
  );
}
