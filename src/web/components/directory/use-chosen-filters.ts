import { useEffect, useRef, useState } from 'react';
import { useLocation, useNavigate, useNavigation } from 'react-router';
import { type Filters, filterLink, readFilters } from './filters';

const TYPING_PAUSE_MS = 300;

/**
 * What the visitor has chosen by now, which on a slow line is ahead of the list: the filters of the address that is
 * loading, with the words in the search box. The address follows those words once the typing pauses.
 */
export function useChosenFilters(loaded: Filters): [chosen: Filters, type: (search: string) => void] {
  const navigate = useNavigate();
  const current = useLocation();
  const next = useNavigation().location;
  const isLeaving = next !== undefined && next.pathname !== current.pathname;
  const loading = isLeaving ? undefined : next;
  const asked = loading ? readFilters(new URLSearchParams(loading.search)) : loaded;
  const [search, setSearch] = useState(asked.search);

  // The address that earlier typing led to must not overwrite what has been typed since. Back and Forward do.
  const isTyping = useRef(false);
  const cameFromTyping = (loading ?? current).state?.typed === true;
  useEffect(() => {
    const stopTyping = (): void => {
      isTyping.current = false;
    };
    window.addEventListener('popstate', stopTyping);
    return () => window.removeEventListener('popstate', stopTyping);
  }, []);
  useEffect(() => {
    if (!cameFromTyping || !isTyping.current) setSearch(asked.search);
  }, [asked.search]);

  const chosen = { ...asked, search };
  const due = !isLeaving && search !== asked.search && filterLink(current.pathname, chosen);
  // A first search is a step that Back undoes, and its refinements are not.
  const replace = loaded.search !== '';
  useEffect(() => {
    if (!due) return;
    const options = { replace, preventScrollReset: true, state: { typed: true } };
    let timer: number | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(() => navigate(due, options), TYPING_PAUSE_MS);
    };
    wait();
    // A click, or the one that Enter makes, may begin a navigation. This learns of it late, and must not cancel it.
    window.addEventListener('click', wait);
    return () => {
      clearTimeout(timer);
      window.removeEventListener('click', wait);
    };
  }, [due, replace, navigate]);

  function type(text: string): void {
    isTyping.current = true;
    setSearch(text);
  }
  return [chosen, type];
}
