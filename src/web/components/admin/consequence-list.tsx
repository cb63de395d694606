import type { ReactNode } from 'react';
import type { ConsequenceQuery } from '~/shared/domain/review/consequence-schemas';
import type { Consequences } from '~/shared/domain/site/bin';
import { useJson } from '~/web/ui/use-json';

/** Goes in a confirmation, and counts what the action would take at the moment that it opens. */
export function ConsequenceList(query: ConsequenceQuery): ReactNode {
  const fields = Object.entries(query).map(([name, value]) => [
    name,
    Array.isArray(value) ? JSON.stringify(value) : value,
  ]);
  const answer = useJson<Consequences>(`/admin/consequences?${new URLSearchParams(fields)}`);

  return (
    <div aria-live="polite" className="mt-3 min-h-24 space-y-2.5 rounded-lg bg-sunken p-3 text-sm">
      {!answer && <p className="text-soft">Counting what goes with it…</p>}
      {answer instanceof Error && <p>What goes with it could not be counted. {answer.message}</p>}
      {Array.isArray(answer) &&
        answer
          .filter(({ items }) => items.length > 0)
          .map(({ heading, items }) => (
            <section key={heading}>
              <h3 className="text-sm wrap-anywhere">{heading}</h3>
              <ul className="list-disc ps-5 text-soft wrap-anywhere">
                {items.map((item) => (
                  <li key={item}>{item}</li>
                ))}
              </ul>
            </section>
          ))}
    </div>
  );
}
