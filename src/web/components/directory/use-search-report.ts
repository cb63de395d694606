import { useEffect } from 'react';

const SETTLED_MS = 2000;

/** Tells the owner's reports of a search once the visitor has settled on it, and not of each half-typed word before. */
export function useSearchReport(search: string): void {
  useEffect(() => {
    if (!search.trim()) return;
    const { pathname } = window.location;
    let reported = false;
    const report = (): void => {
      if (!reported) reported = navigator.sendBeacon('/searches', new URLSearchParams({ search }));
    };
    const timer = setTimeout(report, SETTLED_MS);
    return () => {
      clearTimeout(timer);
      // Leaving for a result settles it too.
      if (window.location.pathname !== pathname) report();
    };
  }, [search]);
}
