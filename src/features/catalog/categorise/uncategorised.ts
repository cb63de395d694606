import { type RawBuilder, sql } from 'kysely';
import { isListedOrWaiting } from '~/features/catalog/agents/visibility';

export const hasNoTag: RawBuilder<boolean> = sql<boolean>`not exists (select 1 from agent_tags where agent_id = agents.id)`;

/** Agents with no tag, less those that a person chose to leave so. */
export const needsCategory: RawBuilder<boolean> = sql<boolean>`(${isListedOrWaiting} and ${hasNoTag}
  and not exists (select 1 from category_guesses where agent_id = agents.id and state = 'refused'))`;

/** Those of them that no run has looked at. */
export const isNewArrival: RawBuilder<boolean> = sql<boolean>`(${needsCategory}
  and not exists (select 1 from category_guesses where agent_id = agents.id))`;
