import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router';

/** A link in the header or footer outlives its page and would keep the focus. This hands it to the new content. */
export function useFocusOnArrival(): void {
  const { pathname } = useLocation();
  const previous = useRef(pathname);
  useEffect(() => {
    if (previous.current === pathname) return;
    previous.current = pathname;
    const main = document.querySelector('main');
    if (!main || !document.activeElement?.matches('a:not(main a)')) return;
    main.tabIndex = -1;
    main.focus({ preventScroll: true });
    // Left focusable, it would take the focus at every click on its text.
    main.addEventListener('blur', () => main.removeAttribute('tabindex'), { once: true });
  }, [pathname]);
}
