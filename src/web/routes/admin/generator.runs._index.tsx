import type { ReactNode } from 'react';
import { listRuns } from '~/features/research/generator/list-runs';
import { PAGE_SIZE } from '~/shared/domain/common/limits';
import type { GeneratorRun } from '~/shared/domain/research/generator';
import { RunList } from '~/web/components/admin/generator/run-list';
import { privateMeta } from '~/web/lib/page-meta';
import { cursorOf } from '~/web/server/admin-lists.server';
import { adminVisitOf } from '~/web/server/visit.server';
import { PageHeader } from '~/web/ui/page-header';
import { CursorPagination } from '~/web/ui/pagination';
import { Panel } from '~/web/ui/panel';
import type { Route } from './+types/generator.runs._index';

export const meta = privateMeta('Generator runs');

export function loader(args: Route.LoaderArgs): Promise<{ items: GeneratorRun[]; next_cursor: string | null }> {
  const { ctx, admin } = adminVisitOf(args);
  return listRuns(ctx, admin, { limit: PAGE_SIZE, cursor: cursorOf(args) });
}

export default function Runs({ loaderData: { items, next_cursor } }: Route.ComponentProps): ReactNode {
  return (
    <div className="max-w-3xl">
      <PageHeader
        title="Generator runs"
        description="Runs are kept for a year."
        crumbs={[{ label: 'Generator', to: '/admin/generator' }, { label: 'Runs' }]}
      />
      <Panel flush className="overflow-hidden">
        <RunList runs={items} />
      </Panel>
      <CursorPagination next={next_cursor} />
    </div>
  );
}
