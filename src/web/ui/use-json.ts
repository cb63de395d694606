import { useEffect, useState } from 'react';
import { requestJson } from '~/web/lib/request-json';

/**
 * What the route at `path` answers, or why it did not. It is asked once the path has stood for `delayMs`, and the last
 * answer stays until the next has come. Null asks nothing.
 */
export function useJson<Body>(path: string | null, delayMs = 0): Body | Error | undefined {
  const [answer, setAnswer] = useState<Body | Error>();
  useEffect(() => {
    if (path === null) return;
    const asking = new AbortController();
    const { signal } = asking;
    const timer = setTimeout(async () => {
      const reply = await requestJson<Body>(path, { signal }).catch((error: Error) => error);
      if (!signal.aborted) setAnswer(reply);
    }, delayMs);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [path, delayMs]);
  return answer;
}
