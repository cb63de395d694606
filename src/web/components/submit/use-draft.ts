import { type RefObject, useEffect, useRef, useState } from 'react';

export interface FormDraft<Values> {
  form: RefObject<HTMLFormElement | null>;
  values: Values;
  change(patch: Partial<Values>): void;
  /** False until scripts have taken over. Till then no button may be disabled, since nothing would enable it. */
  live: boolean;
}

/** A form's text as state. What was typed before the scripts loaded is kept. */
export function useDraft<Values extends object>(initial: Values): FormDraft<Values> {
  const form = useRef<HTMLFormElement>(null);
  const [values, setValues] = useState(initial);
  const [live, setLive] = useState(false);
  const change = (patch: Partial<Values>): void => setValues((current) => ({ ...current, ...patch }));

  useEffect(() => {
    const typed = Object.fromEntries(new FormData(form.current ?? undefined));
    setValues((current) => ({ ...current, ...typed }));
    setLive(true);
  }, []);

  return { form, values, change, live };
}
