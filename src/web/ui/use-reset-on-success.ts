import { type RefObject, useEffect, useRef } from 'react';
import type { ActionResult } from '~/web/lib/action-result';

/** The `ref` of an uncontrolled form that goes back to its default values once it has been accepted. */
export function useResetOnSuccess(result: ActionResult | undefined): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (result?.ok) form.current?.reset();
  }, [result]);
  return form;
}
