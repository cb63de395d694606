import type {
  Applied,
  EnrichmentState,
  EnrichmentStep,
  EnrichmentTrigger,
  Outcome,
} from '~/shared/domain/research/enrichment';
import type { RevisionPart } from '~/shared/domain/review/revision';

declare module '../tables' {
  interface Tables {
    enrichment_runs: EnrichmentRunRow;
    enrichment_items: EnrichmentItemRow;
    enrichment_readings: EnrichmentReadingRow;
  }
}

export interface EnrichmentRunRow {
  id: string;
  /** Which listings it is for: “Starter agents”. */
  label: string;
  actor: string;
  trigger: EnrichmentTrigger;
  steps: EnrichmentStep[];
  state: EnrichmentState;
  /** Why it paused by itself. */
  note: string | null;
  listings: number;
  /** It pauses once it has used this many. */
  token_limit: number | null;
  /** The run of categorising that was part of it. */
  category_run: string | null;
  created_at: Date;
  /** Moved on by whatever works on it, so that an abandoned run can be told from a slow one. */
  updated_at: Date;
}

/** One step of a run for one listing. */
export interface EnrichmentItemRow {
  run_id: string;
  agent_id: string;
  step: EnrichmentStep;
  position: number;
  outcome: Outcome;
  /** How often its process died while it was under way. */
  attempts: number;
  /** Set while it waits for a rate limit or the daily token cap, which `note` names. */
  not_before: Date | null;
  note: string | null;
  applied: Applied | null;
  proposed: RevisionPart[] | null;
  tokens: number;
  /** The time since the item before it ended, which adds up to the step's working time. */
  worked_ms: number;
  done_at: Date | null;
}

/** The last time that a step read a listing. It outlives the run, so that nothing is read or filled twice unasked. */
export interface EnrichmentReadingRow {
  agent_id: string;
  step: EnrichmentStep;
  /** What was read: the listing's `url_key`, or its repository. */
  address: string;
  failed: boolean;
  undone: boolean;
  read_at: Date;
}
