import type { ReactNode } from 'react';

interface TableProps {
  label: string;
  /** A heading that starts with `_` is for screen readers alone. */
  columns: readonly string[];
  /** The rows. */
  children: ReactNode;
}

/** On a phone each row becomes a block, whose cells the stylesheet labels from these variables. */
export function Table({ label, columns, children }: TableProps): ReactNode {
  const labels = Object.fromEntries(
    columns.map((column, index) => [`--column-${index + 1}`, column.startsWith('_') ? 'none' : JSON.stringify(column)]),
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section aria-label={label} tabIndex={0} className="relative overflow-x-auto rounded-xl -outline-offset-2">
      <table className="data-table" style={labels}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column.startsWith('_') ? <span className="sr-only">{column.slice(1)}</span> : column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </section>
  );
}
