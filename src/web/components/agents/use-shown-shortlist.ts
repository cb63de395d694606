import { useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { slugsIn } from '~/shared/domain/common/paths';
import { countOf } from '~/shared/lib/text';
import { toast } from '~/web/ui/toast';
import type { Card } from './agent-card';
import { type PickedAgent, shortlist } from './picks';

interface ShownShortlist {
  /** Unknown until a script has read the browser's own list. */
  owner: 'own' | 'shared' | undefined;
  cards: Card[];
  isLoading: boolean;
}

const slugList = (picks: readonly PickedAgent[]): string => picks.map(({ slug }) => slug).join(',');

/**
 * Tells the visitor's own list from one that came with a link, and keeps the address of their own true to it.
 * `cards` are the agents that the server found for the slugs `asked`.
 */
export function useShownShortlist(asked: readonly string[], cards: Card[]): ShownShortlist {
  const saved = shortlist.use();
  const { search, state } = useLocation();
  const navigate = useNavigate();
  const [isLive, setLive] = useState(false);
  useEffect(() => setLive(true), []);

  const [named, wanted] = [slugsIn(new URLSearchParams(search)).join(','), slugList(saved)];
  // The mark is in the history entry, so it outlasts a reload and does not travel with the link.
  const isMarked = state?.ownShortlist === true;
  const isOwn = isLive && (isMarked || named === '' || named === wanted);
  const own = saved.flatMap(({ slug }) => cards.find((card) => card.slug === slug) ?? []);
  const isLoading = isOwn && own.length < saved.length;

  useEffect(() => {
    if (!isOwn) return;
    if (wanted === asked.join(',') && wanted !== slugList(cards)) {
      // Some have been renamed or have left the directory since they were saved.
      const gone = asked.length - cards.length;
      if (gone > 0)
        toast({ tone: 'info', title: `${countOf(gone, 'saved agent is', 'saved agents are')} no longer listed` });
      shortlist.replace(cards);
    } else if (!isMarked || named !== wanted) {
      void navigate(wanted ? `?agents=${wanted}` : '/shortlist', {
        replace: true,
        preventScrollReset: true,
        state: { ownShortlist: true },
        defaultShouldRevalidate: isLoading,
      });
    }
  }, [isOwn, isMarked, isLoading, named, wanted, asked, cards, navigate]);

  return { owner: isLive ? (isOwn ? 'own' : 'shared') : undefined, cards: isOwn ? own : cards, isLoading };
}
