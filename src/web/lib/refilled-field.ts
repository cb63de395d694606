import { type ActionResult, failureOf, fieldError } from './action-result';

export interface RefilledField {
  name: string;
  defaultValue: string | number | undefined;
  error: string | undefined;
}

/** The props of an uncontrolled field: what a refused form had in it, or else what is stored, and its own error. */
export function refilledField(result: ActionResult | undefined, name: string, stored?: string | number): RefilledField {
  return { name, defaultValue: failureOf(result)?.values[name] ?? stored, error: fieldError(result, name) };
}
