import type { Generated, Selectable } from 'kysely';
import type { GroupReason, VoterEvidence, VoteState } from '~/shared/domain/audience/ranking';
import type { Vote } from '~/shared/domain/catalog/agent';

declare module '../tables' {
  interface Tables {
    votes: VoteTable;
    vote_groups: VoteGroupRow;
  }
}

/** An imported vote takes the defaults: counted, at full weight. */
interface VoteTable {
  agent_id: string;
  visitor_id: string;
  vote: Vote;
  created_at: Date;
  state: Generated<VoteState>;
  /** In thousandths of a vote, fixed when it is cast. `bonus` is added while it is recent. */
  weight: Generated<number>;
  bonus: Generated<number>;
  evidence: Generated<VoterEvidence>;
  /** A keyed hash of the voter's network, until it expires. */
  network: string | null;
  group_id: string | null;
}

export type VoteRow = Selectable<VoteTable>;

/** Suspect votes that the owner decides on together. */
export interface VoteGroupRow {
  id: string;
  /** What later votes must share to join it: a network's hash, or an agent. Null once none can. */
  source: string | null;
  reason: GroupReason;
  state: VoteState;
  /** What undoing the last decision returns it to. */
  earlier_state: VoteState | null;
  created_at: Date;
}
