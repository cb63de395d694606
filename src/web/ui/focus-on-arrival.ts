import { useLayoutEffect, useRef } from 'react';
import { type Location, useLocation, useNavigationType } from 'react-router';

/** By history entry, the link that last had the focus: its address, and its place among the links to that address. */
const lastLinks = new Map<string, { href: string; place: number }>();

const linksTo = (href: string): HTMLAnchorElement[] =>
  [...document.querySelectorAll('a')].filter((link) => link.href === href);

function pageOf({ search }: Location): string {
  const query = new URLSearchParams(search);
  return ['page', 'cursor', 'comments'].map((name) => query.get(name)).join();
}

/**
 * Keeps the keyboard's place across navigations. Back returns it to the link that was followed. A new page gets it at
 * the start of its content, and a new page of a list at the element with the id `results`, where there is one.
 */
export function useFocusOnArrival(): void {
  const location = useLocation();
  const isReturn = useNavigationType() === 'POP';
  const previous = useRef(location);

  // Before the page is painted, or a quick key would start from the old place.
  useLayoutEffect(() => {
    const from = previous.current;
    previous.current = location;
    const isNewPath = from.pathname !== location.pathname;
    const lastLink = isReturn && lastLinks.get(location.key);
    const link = lastLink && linksTo(lastLink.href)[lastLink.place];

    if (isNewPath || from.search !== location.search) {
      if (link) link.focus({ preventScroll: true });
      const focused = document.activeElement;
      // A link in the header, the footer or the page numbers outlives its page, and would keep the focus.
      const isLeftBehind =
        focused?.matches(isNewPath ? 'a:not(main a)' : 'a') && (isNewPath || pageOf(from) !== pageOf(location));
      if (focused !== link && (focused === document.body || isLeftBehind))
        focusStart(document.getElementById(location.hash.slice(1) || (isNewPath ? 'content' : 'results')));
    }

    const note = ({ target }: FocusEvent): void => {
      if (target instanceof HTMLAnchorElement)
        lastLinks.set(location.key, { href: target.href, place: linksTo(target.href).indexOf(target) });
    };
    document.addEventListener('focusin', note);
    return () => document.removeEventListener('focusin', note);
  }, [location, isReturn]);
}

function focusStart(section: HTMLElement | null): void {
  const start = section ?? document.querySelector('main');
  if (!start) return;
  start.tabIndex = -1;
  start.style.outline = 'none';
  start.focus({ preventScroll: true });
  // Left focusable, it would take the focus at every click on its text.
  start.addEventListener('blur', () => start.removeAttribute('tabindex'), { once: true });
}
