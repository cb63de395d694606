import { useState } from 'react';
import { useLocation } from 'react-router';

/**
 * A form's result on a page that refreshes itself. The router forgets `actionData` at each refresh, which would take
 * away a refusal, or a secret that is shown only once. This keeps it until the next form or link.
 */
export function useKeptResult<Result>(actionData: Result | undefined): Result | undefined {
  const { key } = useLocation();
  const [kept, setKept] = useState({ key, result: actionData });
  const result = actionData ?? (key === kept.key ? kept.result : undefined);
  if (key !== kept.key || result !== kept.result) setKept({ key, result });
  return result;
}
