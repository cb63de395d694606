import { useEffect, useEffectEvent } from 'react';

const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof HTMLElement &&
  target.closest('input:not([type=checkbox], [type=radio]), textarea, select, dialog, [role=dialog]') !== null;

/** Runs on a bare key, except while typing or in a dialog; or, for "mod+k", on Ctrl or Cmd with the key, anywhere. */
export function useHotkey(combination: string, run: (event: KeyboardEvent) => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const pressed = `${event.ctrlKey || event.metaKey ? 'mod+' : ''}${event.key?.toLowerCase()}`;
    if (pressed !== combination || event.altKey || (!combination.startsWith('mod+') && isTyping(event))) return;
    event.preventDefault();
    run(event);
  });

  useEffect(() => {
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);
}
