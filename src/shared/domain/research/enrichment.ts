import type { RevisionPatch } from '~/shared/domain/review/revision';
import { countOf } from '~/shared/lib/text';

/** In the order in which a run takes them, so that what is quick and shows most comes first. */
export const STEPS = ['site', 'repository', 'screenshot', 'model'] as const;
export type EnrichmentStep = (typeof STEPS)[number];

export const STEP_LABELS: Record<EnrichmentStep, string> = {
  site: 'Sites',
  repository: 'Repositories',
  screenshot: 'Screenshots',
  model: 'Facts by the AI model',
};

export type EnrichmentState = 'running' | 'paused' | 'done' | 'stopped' | 'undoing' | 'undone';
export type EnrichmentTrigger = 'admin' | 'command' | 'automatic';

export const RUN_ACTIONS = ['pause', 'resume', 'stop', 'undo'] as const;
export type RunAction = (typeof RUN_ACTIONS)[number];

export const STATES_FOR_ACTION: Record<RunAction, readonly EnrichmentState[]> = {
  pause: ['running'],
  resume: ['paused'],
  stop: ['paused'],
  undo: ['paused', 'done', 'stopped'],
};

/** What the command can be told to draw on. */
export const ENRICHMENT_SOURCES = ['categories', 'site', 'repository'] as const;
export type EnrichmentSource = (typeof ENRICHMENT_SOURCES)[number];

/** "about 25 minutes" */
export function roughDuration(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (minutes < 1) return 'under a minute';
  return `about ${minutes < 90 ? countOf(minutes, 'minute') : countOf(Math.round(minutes / 60), 'hour')}`;
}

/** How one step ended for one listing. One that is `changed` may have a proposal too. */
export type Outcome = 'waiting' | 'changed' | 'proposed' | 'unchanged' | 'failed' | 'undone';

/** The lists on a run's page. */
export const ITEM_VIEWS = ['changed', 'proposed', 'failed'] as const;
export type ItemView = (typeof ITEM_VIEWS)[number];

/** What a step wrote, and so what undoing it takes back. It fills blanks, so only a name has an earlier value. */
export interface Applied {
  patch: RevisionPatch;
  formerName?: string;
  /** It gave the listing its first figures of a repository. */
  figures?: boolean;
}
