import { Library } from 'lucide';
import type { ReactNode } from 'react';
import { publishedCollections, summariseCollection } from '~/features/publishing/collections/published-collections';
import { listHasSubstance } from '~/features/publishing/landing/substance';
import type { CollectionSummary } from '~/shared/domain/publishing/collection';
import { CollectionGrid } from '~/web/components/landing/collection-grid';
import { pageMeta } from '~/web/lib/page-meta';
import { markCacheable, visitOf } from '~/web/server/visit.server';
import { ButtonLink } from '~/web/ui/button';
import { EmptyState } from '~/web/ui/empty-state';
import { PageHeader } from '~/web/ui/page-header';
import type { Route } from './+types/collections._index';

const DESCRIPTION = 'Short lists of agents for one job, with a note on why each is there.';

export async function loader(args: Route.LoaderArgs): Promise<{ collections: CollectionSummary[]; indexed: boolean }> {
  const collections = (await publishedCollections(visitOf(args).ctx)).map(summariseCollection);
  markCacheable(args);
  return { collections, indexed: listHasSubstance(collections.length) };
}

export const meta: Route.MetaFunction = (args) =>
  pageMeta(args, { title: 'Collections of AI Agents', description: DESCRIPTION, noindex: !args.loaderData?.indexed });

export default function CollectionsPage({ loaderData: { collections } }: Route.ComponentProps): ReactNode {
  return (
    <>
      <PageHeader title="Collections" description={DESCRIPTION} crumbs={[{ label: 'Collections' }]} />
      {collections.length === 0 && (
        <EmptyState
          icon={Library}
          title="No collections yet"
          actions={<ButtonLink to="/categories">Browse by Category</ButtonLink>}
        >
          The editors have not published one.
        </EmptyState>
      )}
      <CollectionGrid collections={collections} heading="h2" />
    </>
  );
}
