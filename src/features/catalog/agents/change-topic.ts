import { isDeepStrictEqual } from 'node:util';
import type { AgentRow } from '~/db/tables/catalog';
import type { ChangeTopic } from '~/platform/changes';
import { STANDING } from '~/shared/domain/catalog/promotion';

/** These decide whether and where an agent is listed. */
const PLACING = ['status', 'slug', 'tags', ...STANDING] as const;

/** How to record an update of a public agent. A check that found all as before cannot move it in or out of any list. */
export function topicOfUpdate(before: AgentRow, after: AgentRow): ChangeTopic {
  if (isDeepStrictEqual(withoutCheckDetails(before), withoutCheckDetails(after))) return 'checks';
  return PLACING.every((column) => isDeepStrictEqual(before[column], after[column])) ? 'edits' : 'listings';
}

function withoutCheckDetails({ health_checked_at, health_reason, updated_at, facts, ...rest }: AgentRow): object {
  return { ...rest, facts: Object.entries(facts).map(([name, { checked_at, ...fact }]) => [name, fact]) };
}
