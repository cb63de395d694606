export const VERDICTS = ['approved', 'rejected'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The rows on a page of the queue, and so the most that one bulk action takes. */
export const MAX_BULK = 100;

/** An entry that a bulk action left as it was, and why. */
export interface Skipped {
  id: string;
  name: string;
  reason: string;
}

export interface Decision {
  /** Pass it to undo. */
  id: string;
  decided: { id: string; name: string }[];
  skipped: Skipped[];
}
