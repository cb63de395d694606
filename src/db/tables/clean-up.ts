import type { KeptStanding } from '~/shared/domain/catalog/address-standing';
import type { FlagKind } from '~/shared/domain/catalog/flag';
import type { BulkChange, BulkRunState } from '~/shared/domain/operations/bulk';
import type { AgentRow } from './catalog';

declare module '../tables' {
  interface Tables {
    cleanup_flags: FlagRow;
    /** The only row: the last event that the clean-up queue has taken in. */
    cleanup_progress: { name: string; position: number };
    bulk_runs: BulkRunRow;
    bulk_items: BulkItemRow;
  }
}

/** A listing has at most one open flag of a kind. */
export interface FlagRow {
  agent_id: string;
  kind: FlagKind;
  /** What it rests on. A dismissal holds while this stays the same. For a duplicate, the id of the better listing. */
  basis: string;
  state: 'open' | 'dismissed';
  /** The evidence, as a sentence for the owner. */
  reason: string;
  /** For a referral link, where the address itself tells. */
  plain_url: string | null;
}

export interface BulkRunRow {
  id: string;
  actor: string;
  action: BulkChange;
  state: BulkRunState;
  total: number;
  created_at: Date;
}

export type BulkFields = Partial<
  Pick<AgentRow, 'tags' | 'subscription_plan' | 'archived' | 'sensitive' | 'status' | 'run_url' | 'slug'>
>;

/** One agent of a run. It outlives its agent, since a merge deletes one. */
export interface BulkItemRow {
  run_id: string;
  agent_id: string;
  state: 'waiting' | 'changed' | 'unchanged' | 'skipped' | 'undone' | 'kept';
  /** The flag that the run answers, where its link led, and once it has run, the fields as they were and as it left them. */
  change:
    | (KeptStanding & { flag?: FlagRow | undefined; followedTo?: string; before?: BulkFields; after?: BulkFields })
    | null;
  /** Why it was skipped, or kept by the undo, starting with its name. */
  note: string | null;
}
