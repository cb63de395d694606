import { LoaderCircle } from 'lucide';
import { type ReactNode, useEffect, useState } from 'react';
import { useNavigation } from 'react-router';
import { Icon } from './icon';

/** True once `pending` has lasted a while, so that a quick reply shows no flicker. */
export function useSlow(pending: boolean, delayMs = 400): boolean {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    if (!pending) return;
    const timer = setTimeout(() => setSlow(true), delayMs);
    return () => {
      clearTimeout(timer);
      setSlow(false);
    };
  }, [pending, delayMs]);
  return slow;
}

/** Whether a `<Form>` is being sent; with `intent`, that form alone. */
export function useSubmitting(intent?: string): boolean {
  const { formMethod, formData } = useNavigation();
  return formMethod === 'POST' && (intent === undefined || formData?.get('intent') === intent);
}

export function Spinner(): ReactNode {
  return <Icon shape={LoaderCircle} className="size-4 shrink-0 animate-spin" />;
}

export function NavigationProgress(): ReactNode {
  const slow = useSlow(useNavigation().state !== 'idle');
  return slow && <div aria-hidden="true" className="fixed inset-x-0 top-0 z-50 h-0.5 animate-pulse bg-accent" />;
}
