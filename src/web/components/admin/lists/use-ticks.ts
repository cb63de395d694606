import { useState } from 'react';
import { MAX_BULK } from '~/shared/domain/review/review';

export interface Ticks {
  /** Only rows that are still on the page, so that nothing out of sight is acted on. */
  ids: string[];
  all: boolean;
  has(id: string): boolean;
  toggle(id: string): void;
  toggleAll(): void;
}

/** The rows that are ticked for a bulk action. */
export function useTicks(rowIds: readonly string[]): Ticks {
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const ids = rowIds.filter((id) => ticked.includes(id));
  const all = ids.length > 0 && ids.length >= Math.min(rowIds.length, MAX_BULK);
  return {
    ids,
    all,
    has: (id) => ids.includes(id),
    toggle: (id) => setTicked(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]),
    toggleAll: () => setTicked(all ? [] : rowIds.slice(0, MAX_BULK)),
  };
}
