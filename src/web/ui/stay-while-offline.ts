import { useEffect } from 'react';
import { opensElsewhere } from '~/web/lib/opens-elsewhere';
import { UNREACHABLE } from '~/web/lib/request-failure';
import { requestJson } from '~/web/lib/request-json';
import { toast } from './toast';

/**
 * Keeps a link from leaving the page while the device is offline. Where the router cannot fetch another page's code it
 * reloads this one, which would end on the browser's error page without anything that was typed.
 */
export function useStayWhileOffline(): void {
  useEffect(() => {
    let isFollowing = false;

    function holdBack(event: MouseEvent): void {
      if (navigator.onLine || isFollowing || opensElsewhere(event)) return;
      const link = event.target instanceof Element ? event.target.closest('a') : null;
      if (link?.origin !== location.origin || link.pathname === location.pathname || link.target) return;
      event.preventDefault();
      event.stopPropagation();
      // The browser can be wrong, as it is about a site on the same machine.
      requestJson('/healthz').then(
        () => {
          isFollowing = true;
          link.click();
          isFollowing = false;
        },
        () => toast({ tone: 'bad', title: 'You are offline', description: UNREACHABLE }),
      );
    }

    document.addEventListener('click', holdBack, { capture: true });
    return () => document.removeEventListener('click', holdBack, { capture: true });
  }, []);
}
