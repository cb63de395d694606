import { type ChangeEvent, useEffect, useState } from 'react';
import { type FetcherWithComponents, useActionData, useFetcher } from 'react-router';
import type { AdminAgent } from '~/shared/agent';
import { type FormField, type FormValues, formValuesOf } from '~/shared/agent-form';
import { type ActionResult, failureOf, fieldError } from '~/web/action-result';

interface Binding {
  name: string;
  value: string;
  error: string | undefined;
  onChange(event: ChangeEvent<{ value: string }>): void;
}

export interface AgentFormState {
  fetcher: FetcherWithComponents<ActionResult>;
  result: ActionResult | undefined;
  /** The stored values, and those on the screen. */
  shown: FormValues;
  values: FormValues;
  /** Grows with each successful save. */
  saves: number;
  set(values: Partial<FormValues>): void;
  bind(field: FormField): Binding;
}

/** Holds only what was typed, so that the untouched fields follow the stored agent as it changes. */
export function useAgentForm(agent: AdminAgent | undefined): AgentFormState {
  const fetcher = useFetcher<ActionResult>();
  const withoutScript = useActionData<ActionResult>();
  const result = fetcher.data ?? withoutScript;
  const [typed, setTyped] = useState<Partial<FormValues>>(failureOf(withoutScript)?.values ?? {});
  const [saves, setSaves] = useState(0);

  const saved = fetcher.state === 'idle' && fetcher.data?.ok ? fetcher.data : undefined;
  useEffect(() => {
    if (!saved) return;
    setTyped({});
    setSaves((count) => count + 1);
  }, [saved]);

  const shown = formValuesOf(agent);
  const values = { ...shown, ...typed };
  const set = (more: Partial<FormValues>): void => setTyped((earlier) => ({ ...earlier, ...more }));
  const bind = (field: FormField): Binding => ({
    name: field,
    value: values[field],
    error: fieldError(result, field),
    onChange: ({ target }) => set({ [field]: target.value }),
  });
  return { fetcher, result, shown, values, saves, set, bind };
}
