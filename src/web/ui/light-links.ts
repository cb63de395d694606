import { useEffect } from 'react';
import { useNavigate } from 'react-router';

/**
 * Makes the plain links in any element marked `data-light-links` navigate as `<Link>` does. This is for the many
 * links that every page repeats, where a `<Link>` each is a good part of the time to render it.
 */
export function useLightLinks(): void {
  const navigate = useNavigate();
  useEffect(() => {
    const follow = (event: MouseEvent): void => {
      const link = (event.target as Element).closest('a');
      const path = link?.closest('[data-light-links]') && link.getAttribute('href');
      const opensElsewhere = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
      if (!path?.startsWith('/') || opensElsewhere || event.defaultPrevented) return;
      event.preventDefault();
      void navigate(path);
    };
    window.addEventListener('click', follow);
    return () => window.removeEventListener('click', follow);
  }, [navigate]);
}
