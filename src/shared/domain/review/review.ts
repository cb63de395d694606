import type { AdminAgent } from '~/shared/domain/catalog/agent';
import { AppError } from '~/shared/lib/errors';
import { approvalProblems } from './approval-check';

export const REVIEW_CHOICES = ['approved', 'rejected'] as const;
export type ReviewChoice = (typeof REVIEW_CHOICES)[number];

/** The rows on a page of the queue, and so the most that one bulk action takes. */
export const MAX_BULK = 100;
export const MAX_REASON_LENGTH = 1000;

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

/** The error that approving this agent would meet, for callers that go on to the next one instead of failing. */
export function approvalRefusal(agent: { run_url: string | null; slug: string }): AppError | undefined {
  const problems = approvalProblems(agent);
  if (problems.length === 0) return undefined;
  return new AppError('unprocessable', `Cannot approve agent: ${problems.join(', ')}`, { title: 'Validation Error' });
}

export interface UndoneDecision {
  restored: { id: string; name: string }[];
  /** How many makers' mails had already left. */
  mailsGone: number;
}

export type DuplicateKind = 'address' | 'name' | 'site';

/** Another entry, of any status, that may be the same product. */
export interface Duplicate
  extends Pick<AdminAgent, 'id' | 'slug' | 'name' | 'status' | 'run_url' | 'rejection_reason'> {
  likeness: DuplicateKind;
}

/** The queue's two lists: pending agents, and revisions to existing ones. */
export type QueueKind = 'entries' | 'changes';
