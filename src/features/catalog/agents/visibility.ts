import { type RawBuilder, sql } from 'kysely';
import { HEALTH_FLAGS } from '~/shared/domain/catalog/promotion';

/** The one rule for what the public may see: an agent's page, its votes, its comments and its link. */
export const isPublic: RawBuilder<boolean> = sql<boolean>`agents.status = 'approved'`;

/** What lists, counts, tags and searches show: public agents, less the archived. */
export const isListed: RawBuilder<boolean> = sql<boolean>`${isPublic} and not agents.archived`;

/** Agents that are listed, or wait in the queue. Only these are categorised and flagged. */
export const isListedOrWaiting: RawBuilder<boolean> = sql<boolean>`(agents.status != 'rejected' and not agents.archived)`;

const unhealthy = sql.join(Object.keys(HEALTH_FLAGS).map((health) => sql.lit(health)));

/** What the site may recommend: listed agents, less the flagged and the sensitive. It is `mayPromote`, for queries. */
export const isPromotable: RawBuilder<boolean> = sql<boolean>`${isListed} and agents.health not in (${unhealthy})
  and not agents.sensitive and not agents.flagged`;

const pausing = Object.entries(HEALTH_FLAGS).flatMap(([health, { pausesLinks }]) =>
  pausesLinks ? sql.lit(health) : [],
);

/** Public agents that `mayLink` refuses. */
export const hasPausedLinks: RawBuilder<boolean> = sql<boolean>`${isPublic} and agents.health in (${sql.join(pausing)})`;

/**
 * Any of these rules, for rows that another condition finds. No index can serve it, which keeps SQLite from starting at the
 * status and walking every published agent.
 */
export const withoutUsingIndex = (rule: RawBuilder<boolean>): RawBuilder<boolean> => sql<boolean>`(${rule}) is true`;
