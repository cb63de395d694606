import { useState } from 'react';

interface Current<Row> {
  current: Row | undefined;
  select(id: string): void;
  step(by: number): void;
}

/**
 * The row being read. It remembers the rows after it and then those before, so that when it leaves the queue the
 * next one takes its place, and entries that arrive meanwhile never push it aside.
 */
export function useCurrent<Row extends { id: string }>(rows: readonly Row[], firstId: string | null): Current<Row> {
  const ids = rows.map(({ id }) => id);
  function startingAt(id: string | null): string[] {
    const index = Math.max(0, ids.indexOf(id ?? ''));
    return [...(id ? [id] : []), ...ids.slice(index), ...ids.slice(0, index).reverse()];
  }

  const [preferred, setPreferred] = useState(() => startingAt(firstId));
  const currentId = preferred.find((id) => ids.includes(id));
  if (!currentId && ids.length > 0) setPreferred(ids);
  const index = Math.max(0, ids.indexOf(currentId ?? ''));

  const select = (id: string | undefined): void => void (id && setPreferred(startingAt(id)));
  return { current: rows[index], select, step: (by) => select(ids[index + by]) };
}
