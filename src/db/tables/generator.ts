import type { DetailValues } from '~/shared/domain/catalog/details';
import type { CandidateOutcome, GeneratorRun, RunTrigger, SourceKind } from '~/shared/domain/research/generator';

declare module '../tables' {
  interface Tables {
    generator_runs: RunRow;
    generator_outcomes: OutcomeRow;
    generator_candidates: CandidateRow;
    generator_sources: GeneratorSourceRow;
    /** By UTC day. */
    token_usage: { day: string; tokens: number };
  }
}

export interface RunRow {
  id: string;
  started_by: RunTrigger;
  status: GeneratorRun['status'];
  requested_count: number;
  /** The addresses to read. Empty for a run that asks the sources. */
  urls: string[];
  generated_count: number;
  tokens: number;
  progress: string | null;
  /** The kind of fault that ended it. */
  failure: string | null;
  error: string | null;
  errors: string[];
  /** Renewed while it runs. Past this time its process is taken to have died. */
  alive_until: Date;
  created_at: Date;
  started_at: Date | null;
  finished_at: Date | null;
}

/** What became of one candidate in one run. */
export interface OutcomeRow {
  id: string;
  run_id: string;
  url: string;
  source: SourceKind;
  outcome: CandidateOutcome;
  detail: string;
  tokens: number;
  agent_id: string | null;
}

/** An address that a source gave. The row outlasts the verdict, so that no page is paid for twice. */
export interface CandidateRow {
  url_key: string;
  /** Keeps the order in which they were found. */
  id: string;
  url: string;
  /** The same product elsewhere, such as its repository. */
  second_url: string | null;
  /** The packages, endpoints and version that a registry gave. */
  details: Partial<DetailValues> | null;
  source_id: string;
  state: 'waiting' | 'done';
  attempts: number;
}

export interface GeneratorSourceRow {
  id: string;
  /** The address and query that `place` belongs to. */
  search: string;
  place: object;
  /** An id made when it last gave a candidate. Ids sort by time. */
  last_turn: string;
  error: string | null;
  read_at: Date | null;
  /** The source asked not to be called before this time. */
  resume_at: Date | null;
}
