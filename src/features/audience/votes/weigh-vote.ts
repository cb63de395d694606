import {
  EVIDENCE_WEIGHTS,
  FULL_VOTES_PER_DAY,
  RECENCY_BONUSES,
  type VoterEvidence,
} from '~/shared/domain/audience/ranking';

export interface Circumstances {
  evidence: VoterEvidence;
  /** Earlier upvotes from the voter's network: on this agent while their hashes last, and on any agent in a day. */
  onAgent: number;
  today: number;
}

/**
 * A network's nth vote on an agent weighs 1/n², so that all of them together stay under 1.65 times the heaviest.
 * Past its full votes for the day, the same curve applies across agents.
 */
export function weighVote({ evidence, onAgent, today }: Circumstances): { weight: number; bonus: number } {
  const acrossAgents = Math.min(1, FULL_VOTES_PER_DAY / (today + 1)) ** 2;
  const weight = Math.floor((EVIDENCE_WEIGHTS[evidence] * acrossAgents) / (onAgent + 1) ** 2);
  return { weight, bonus: Math.floor((weight * RECENCY_BONUSES[0].percent) / 100) };
}
