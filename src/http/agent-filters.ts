import type { z } from 'zod';
import type { AgentQuery } from '~/shared/domain/catalog/agent-query';
import type { agentFiltersSchema } from '~/shared/domain/catalog/agent-query-schemas';

/** The filters that the API and MCP share, by the names that the search knows them by. */
export const toAgentQuery = (filters: z.output<typeof agentFiltersSchema>): AgentQuery => ({
  q: filters.q,
  tags: filters.tag,
  plans: filters.plan,
  facts: filters.fact,
  kind: filters.kind,
  protocols: filters.protocol,
  platforms: filters.platform,
  models: filters.model,
  maxPrice: filters.max_price,
  sort: filters.sort,
});
