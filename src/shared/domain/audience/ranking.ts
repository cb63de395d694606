// The figures of the ranking. The code that applies them and the page that explains them both read these.

export const VOTE_STATES = ['counted', 'held', 'discounted'] as const;
export type VoteState = (typeof VOTE_STATES)[number];

/** What speaks for a voter: nothing, a proof of work, earlier votes, or both. */
export type VoterEvidence = 'none' | 'proof' | 'history' | 'both';

export type GroupReason = 'crowd' | 'sweep' | 'burst' | 'chosen';

/** Weights are whole thousandths, so that sums of them are exact. */
export const FULL_WEIGHT = 1000;

export const EVIDENCE_WEIGHTS: Record<VoterEvidence, number> = { none: 500, history: 750, proof: 1000, both: 1250 };

/** A visitor has a history once a counted vote of theirs is this old. */
export const HISTORY_DAYS = 3;

/** How long a vote keeps the hash of its network. */
export const NETWORK_DAYS = 30;

/** A network's upvotes in a day, on any agents, before each further one weighs less. */
export const FULL_VOTES_PER_DAY = 20;

/** What a vote gains until it is so many days old. */
export const RECENCY_BONUSES = [
  { days: 7, percent: 20 },
  { days: 14, percent: 10 },
] as const;

/** How many readers of one network count in a day: for one agent or search, and for all of one kind together. */
export const READERS_PER_NETWORK = { subject: 5, kind: 1000 } as const;
