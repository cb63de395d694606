import type { KeptStanding } from '~/shared/domain/catalog/address-standing';
import type { ReviewNotes } from '~/shared/domain/catalog/agent';
import type { ReviewChoice } from '~/shared/domain/review/review';
import type { RevisionOrigin, RevisionPatch, RevisionState } from '~/shared/domain/review/revision';

declare module '../tables' {
  interface Tables {
    decisions: DecisionRow;
    revisions: RevisionRow;
  }
}

/** What it takes to undo the last decision on an entry. The audit log is the history. */
export interface DecisionRow {
  agent_id: string;
  /** Shared by all the entries that one click decided. */
  decision_id: string;
  status: ReviewChoice;
  was_published: boolean;
  mail_id: string | null;
}

export interface RevisionRow {
  id: string;
  agent_id: string;
  origin: RevisionOrigin;
  patch: RevisionPatch;
  /** The parts that later changes to the agent took out of `patch`, kept so that their maker can be told. */
  lapsed: RevisionPatch;
  notes: ReviewNotes;
  state: RevisionState;
  /** Why it was rejected. */
  reason: string | null;
  /** What the agent held under the decided parts before the decision, for undo. */
  replaced: RevisionPatch & KeptStanding & { image_id?: string | null };
  decision_id: string | null;
  decided_at: Date | null;
  created_at: Date;
}
