import { useSyncExternalStore } from 'react';
import { MAX_COMPARED, MAX_SHORTLISTED } from '~/shared/domain/common/limits';
import { toast } from '~/web/ui/toast';

export interface PickedAgent {
  slug: string;
  name: string;
}

/** A list of agents that lives in this browser alone. */
export interface Picks {
  use(): readonly PickedAgent[];
  /** Unlike `use`, this redraws a card only when its own agent comes or goes. */
  useHas(slug: string): boolean;
  read(): readonly PickedAgent[];
  toggle(pick: PickedAgent): void;
  replace(picks: readonly PickedAgent[]): void;
}

const NONE: readonly PickedAgent[] = [];

function storedPicks(key: string, limit: number, whenFull: string): Picks {
  const listeners = new Set<() => void>();
  let picks: readonly PickedAgent[] | undefined;

  function read(): readonly PickedAgent[] {
    try {
      picks ??= (JSON.parse(localStorage.getItem(key) ?? '[]') as PickedAgent[]).filter(
        ({ slug, name }) => typeof slug === 'string' && typeof name === 'string',
      );
    } catch {
      picks = NONE;
    }
    // An empty list is the very one that the server drew, so that nothing is drawn again as a page starts.
    return picks.length > 0 ? picks : NONE;
  }

  function publish(next: readonly PickedAgent[] | undefined): void {
    picks = next;
    for (const listener of listeners) listener();
  }

  const onOtherTab = (): void => publish(undefined);

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    window.addEventListener('storage', onOtherTab);
    return () => listeners.delete(listener);
  }

  function replace(next: readonly PickedAgent[]): void {
    publish(next.map(({ slug, name }) => ({ slug, name })));
    try {
      localStorage.setItem(key, JSON.stringify(picks));
    } catch {
      // Storage is switched off, so the list lasts until the page is closed.
    }
  }

  function toggle(pick: PickedAgent): void {
    const others = read().filter(({ slug }) => slug !== pick.slug);
    if (others.length < read().length) replace(others);
    else if (others.length < limit) replace([...others, pick]);
    else toast({ id: key, tone: 'info', title: whenFull, description: 'Remove one to add another.' });
  }

  return {
    use: function usePicks() {
      return useSyncExternalStore(subscribe, read, () => NONE);
    },
    useHas: function useHas(wanted) {
      return useSyncExternalStore(
        subscribe,
        () => read().some(({ slug }) => slug === wanted),
        () => false,
      );
    },
    read,
    toggle,
    replace,
  };
}

export const compared: Picks = storedPicks('compared', MAX_COMPARED, 'You can compare up to four agents');
export const shortlist: Picks = storedPicks(
  'shortlist',
  MAX_SHORTLISTED,
  `Your shortlist holds up to ${MAX_SHORTLISTED} agents`,
);
