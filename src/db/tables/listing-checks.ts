import type { FactName, FactValue } from '~/shared/facts';

declare module '../tables' {
  interface Tables {
    fact_changes: FactChangeRow;
  }
}

export interface FactChangeRow {
  id: string;
  agent_id: string;
  fact: FactName;
  /** A side is absent where the fact was not stated. */
  change: { from?: FactValue; to?: FactValue };
  source_url: string | null;
  quote: string | null;
  created_at: Date;
}
