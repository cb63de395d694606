import type { ReactNode } from 'react';
import { adminAgentPath } from '~/shared/domain/common/paths';
import type { Duplicate, DuplicateKind } from '~/shared/domain/review/review';
import { LinkIfPermitted } from '~/web/components/admin/permitted';
import { StatusBadge } from '../status-badge';

/** A search finds agents that have no likeness. */
export type Candidate = Omit<Duplicate, 'likeness'> & { likeness?: DuplicateKind };

interface DuplicateListProps<Row> {
  duplicates: readonly Row[];
  actions?: (duplicate: Row) => ReactNode;
}

export function DuplicateList<Row extends Candidate>({ duplicates, actions }: DuplicateListProps<Row>): ReactNode {
  return (
    <ul className="divide-y text-sm">
      {duplicates.map((duplicate) => (
        <li key={duplicate.id} className="py-2 first:pt-0 last:pb-0">
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <LinkIfPermitted to={adminAgentPath(duplicate.id)} className="min-w-0 font-medium">
              {duplicate.name}
            </LinkIfPermitted>
            <StatusBadge status={duplicate.status} />
            {duplicate.likeness && <span className="text-[0.8125rem] text-soft">Same {duplicate.likeness}</span>}
          </div>
          <p className="mt-0.5 truncate text-[0.8125rem] text-soft">{duplicate.run_url}</p>
          {duplicate.rejection_reason && (
            <p className="line-clamp-2 text-[0.8125rem] text-soft">Reason: {duplicate.rejection_reason}</p>
          )}
          {actions && <div className="mt-2 flex flex-wrap gap-1.5">{actions(duplicate)}</div>}
        </li>
      ))}
    </ul>
  );
}
