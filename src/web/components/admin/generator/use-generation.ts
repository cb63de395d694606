import { useEffect, useEffectEvent, useState } from 'react';
import { useRevalidator } from 'react-router';
import { type GeneratorRun, type GeneratorStatus, MISSING_KEY_MESSAGE } from '~/shared/domain/research/generator';
import { messageOf } from '~/shared/lib/errors';
import { MINUTE, SECOND } from '~/shared/lib/time';
import type { Notice } from '~/web/lib/action-result';
import { toast } from '~/web/ui/toast';
import { useRefresh } from '~/web/ui/use-refresh';
import { type RunIntent, requestRun } from './request-run';

export const LIVE_REFRESH_MS = SECOND;
const REFRESH_AFTER_A_RUN_MS = 2 * SECOND;

/** What a page says at each turn of a run that it started. */
export interface RunNotices {
  started(intent: RunIntent, run: GeneratorRun | null): Notice | undefined;
  failed(intent: RunIntent, message: string): Notice;
  keyProblem: Notice;
}

export const PANEL_WORDING: RunNotices = {
  started(intent, run) {
    if (intent !== 'retry') return undefined;
    if (!run) return { tone: 'info', title: 'No failed runs to retry' };
    return { tone: 'info', title: 'Retrying failed run', description: 'Attempting to generate new agents...' };
  },
  failed: (intent, message) => ({
    title: intent === 'retry' ? 'Failed to retry generation' : 'Generation Error',
    description: message || 'Failed to trigger agent generation',
  }),
  keyProblem: { title: 'OpenAI API Key Error', description: MISSING_KEY_MESSAGE },
};

export interface Generation {
  busy: boolean;
  start(intent: RunIntent): Promise<void>;
}

/** Starts runs, keeps the page's status fresh, and tells how a run that was started here ends. */
export function useGeneration(status: GeneratorStatus | null, wording: RunNotices): Generation {
  const { revalidate } = useRevalidator();
  const [asking, setAsking] = useState(false);
  const [watched, setWatched] = useState<{ id: string; intent: RunIntent }>();
  const isRunning = Boolean(status?.current);
  useRefresh(isRunning ? LIVE_REFRESH_MS : MINUTE);

  const ended = status?.recent_runs.find((run) => run.id === watched?.id && run.status !== 'running');
  const toastOutcome = useEffectEvent(() => {
    if (ended && watched) toast(endingNotice(ended, watched.intent, wording));
  });
  const refresh = useEffectEvent(revalidate);
  const endedId = ended?.id;
  useEffect(() => {
    if (!endedId) return;
    toastOutcome();
    const timer = setTimeout(refresh, REFRESH_AFTER_A_RUN_MS);
    return () => clearTimeout(timer);
  }, [endedId]);

  async function start(intent: RunIntent): Promise<void> {
    setAsking(true);
    try {
      const run = await requestRun(intent);
      const notice = run?.status === 'error' ? undefined : wording.started(intent, run);
      if (notice) toast(notice);
      if (run) setWatched({ id: run.id, intent });
      await revalidate();
    } catch (error) {
      toast({ tone: 'bad', ...wording.failed(intent, messageOf(error)) });
    }
    setAsking(false);
  }

  return { busy: asking || isRunning, start };
}

function endingNotice(run: GeneratorRun, intent: RunIntent, wording: RunNotices): Notice {
  if (run.key_problem) return { tone: 'bad', ...wording.keyProblem };
  if (run.status === 'error') return { tone: 'bad', ...wording.failed(intent, run.error ?? '') };
  const title = `Generated ${run.generated_count} agent(s) successfully`;
  return run.generated_count > 0
    ? { title, description: 'They are waiting in the review queue.' }
    : { title, tone: 'info', description: 'The sources had nothing new.' };
}
