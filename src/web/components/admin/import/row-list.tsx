import type { ReactNode } from 'react';
import type { ImportDetails, PreviewRow } from '~/features/operations/import/view-imports';
import type { FieldChange } from '~/shared/domain/operations/import';
import { describeFieldChange } from '~/shared/domain/operations/import-changes';
import { Alert } from '~/web/ui/alert';
import { Badge } from '~/web/ui/badge';
import { Differences } from '~/web/ui/text-change';

const OUTCOMES = {
  created: <Badge tone="good">New</Badge>,
  updated: <Badge tone="accent">Updated</Badge>,
  duplicate: <Badge tone="warn">Duplicate</Badge>,
  rejected: <Badge tone="bad">Rejected</Badge>,
};

export function RowList({ rows }: { rows: PreviewRow[] }): ReactNode {
  return (
    <ul className="divide-y text-sm">
      {rows.map(({ row, name, outcome, reason, listing, changes }) => (
        <li key={`${row} ${name}`} className="space-y-1 px-4 py-3">
          <div className="flex items-center gap-2">
            <span className="shrink-0 text-[0.8125rem] text-faint tabular-nums">Row {row}</span>
            <bdi className="min-w-0 flex-1 truncate font-medium">{name}</bdi>
            {OUTCOMES[outcome]}
          </div>
          {listing && (
            <>
              <p className="truncate text-[0.8125rem] text-faint">{listing.run_url ?? 'No URL'}</p>
              <p dir="auto" className="line-clamp-2 text-soft empty:hidden">
                {listing.description}
              </p>
              <p className="flex flex-wrap gap-1 empty:hidden">
                {listing.plan && <Badge tone="accent">{listing.plan}</Badge>}
                {listing.tags.map((tag) => (
                  <Badge key={tag}>{tag}</Badge>
                ))}
              </p>
            </>
          )}
          {changes && <Changes changes={changes} />}
          {reason && <p className="text-[0.8125rem] wrap-anywhere text-soft">{reason}</p>}
        </li>
      ))}
    </ul>
  );
}

function Changes({ changes }: { changes: FieldChange[] }): ReactNode {
  const differences = changes.map(describeFieldChange);
  return (
    <Differences
      differences={differences}
      labels={Object.fromEntries(differences.map(({ field }) => [field, field]))}
    />
  );
}

export function ImportNotes({ notes, ignored }: Pick<ImportDetails, 'notes' | 'ignored'>): ReactNode {
  const lines = [...(ignored.length > 0 ? [`Ignored columns: ${ignored.join(', ')}`] : []), ...notes];
  if (lines.length === 0) return null;
  return (
    <Alert>
      {lines.map((line) => (
        <p key={line} className="wrap-anywhere">
          {line}
        </p>
      ))}
    </Alert>
  );
}
