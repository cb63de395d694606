import type { Plan } from '~/shared/domain/catalog/agent';
import { FLAG_LABELS, type FlagKind, type Remedy } from '~/shared/domain/catalog/flag';
import { countOf } from '~/shared/lib/text';

export type ListChange =
  { type: 'tag' | 'untag'; tag: string } | { type: 'set_plan'; plan: Plan | null } | { type: 'archive' | 'unarchive' };

export interface FlagDecision {
  type: Remedy | 'dismiss';
  kind: FlagKind;
}

/** What a run does to each of its agents. */
export type BulkChange = ListChange | FlagDecision;

export type BulkRunState = 'running' | 'done' | 'undoing' | 'undone';

export interface BulkRun {
  id: string;
  title: string;
  actor: string;
  state: BulkRunState;
  total: number;
  waiting: number;
  /** Those that stand changed. An undo counts this down. */
  changed: number;
  /** How many the run or its undo had to leave, and why, for the first few. */
  left: number;
  notes: string[];
  created_at: string;
}

/** Such as "Tag 12 agents with “Video”". */
export function describeBulkChange(change: BulkChange, count: number): string {
  const agents = countOf(count, 'agent');
  const flagged = 'kind' in change ? `${agents} flagged “${FLAG_LABELS[change.kind]}”` : agents;
  switch (change.type) {
    case 'tag':
      return `Tag ${agents} with “${change.tag}”`;
    case 'untag':
      return `Remove the tag “${change.tag}” from ${agents}`;
    case 'set_plan':
      return change.plan ? `Set the plan of ${agents} to ${change.plan}` : `Clear the plan of ${agents}`;
    case 'archive':
      return `Archive ${flagged}`;
    case 'unarchive':
      return `Unarchive ${agents}`;
    case 'reject':
      return `Reject ${flagged}`;
    case 'mark_sensitive':
      return `Mark ${flagged} as sensitive`;
    case 'merge':
      return `Merge ${countOf(count, 'duplicate')}`;
    case 'use_plain_address':
      return `Use the plain address of ${agents}`;
    case 'dismiss':
      return `Dismiss the flag “${FLAG_LABELS[change.kind]}” of ${agents}`;
  }
}
