import { z } from '@hono/zod-openapi';
import { getDetailedAgent } from '~/features/catalog/agents/get-agent';
import { findAgents } from '~/features/catalog/search/find-agents';
import { listTags } from '~/features/catalog/search/list-tags';
import { toAgentQuery } from '~/http/agent-filters';
import {
  agentFiltersSchema,
  facetsSchema,
  queryReadingSchema,
  tagSchema,
  updatedSinceSchema,
} from '~/shared/domain/catalog/agent-query-schemas';
import { detailedAgentSchema, publicAgentSchema } from '~/shared/domain/catalog/agent-schemas';
import { storableText } from '~/shared/lib/text';
import { type Api, createApi, failure, invalidParameter, json, pageQuery, slugParameter } from '../operation';
import { taggedJson } from '../public-reads';

const flag = (description: string): z.ZodType<'true' | 'false' | undefined> =>
  z.enum(['true', 'false']).optional().describe(description);

const listQuery = z.object({
  ...agentFiltersSchema.shape,
  updated_since: updatedSinceSchema,
  literal: flag('Read no filters out of `q`'),
  facets: flag('Add counts by tag, plan, fact, kind, protocol, platform and model'),
  sensitive: flag('Include agents for adults or about gambling'),
  ...pageQuery.shape,
});

const listSchema = z.object({
  items: z.array(publicAgentSchema),
  total: z.int(),
  next_cursor: z.string().nullable(),
  ...queryReadingSchema.shape,
  facets: facetsSchema.optional(),
});

export const routes: Api = createApi();

routes.openapi(
  {
    method: 'get',
    path: '/agents',
    operationId: 'listAgents',
    tags: ['Agents'],
    summary: 'List or search agents',
    description: 'Follow `next_cursor` until it is null. Agents added meanwhile cause no skip and no repeat.',
    request: { query: listQuery },
    responses: { 200: json(listSchema, 'One page of agents'), 400: invalidParameter },
  },
  async (c) => {
    const query = c.req.valid('query');
    const results = await findAgents(c.env.ctx, {
      ...toAgentQuery(query),
      literal: query.literal === 'true',
      sensitive: query.sensitive === 'true',
      updatedSince: query.updated_since ? new Date(query.updated_since) : undefined,
      limit: query.limit,
      cursor: query.cursor,
      facets: query.facets === 'true',
    });
    return taggedJson(c, results);
  },
);

routes.openapi(
  {
    method: 'get',
    path: '/agents/{slug}',
    operationId: 'getAgent',
    tags: ['Agents'],
    summary: 'Get an agent',
    description: 'With the details that lists leave out. A former slug or an id works too.',
    request: { params: slugParameter },
    responses: { 200: json(detailedAgentSchema, 'The agent'), 404: failure('No public agent has this slug') },
  },
  async (c) => c.json(await getDetailedAgent(c.env.ctx, storableText(c.req.valid('param').slug)), 200),
);

routes.openapi(
  {
    method: 'get',
    path: '/tags',
    operationId: 'listTags',
    tags: ['Agents'],
    summary: 'List tags',
    responses: { 200: json(z.object({ items: z.array(tagSchema) }), 'Every tag in use, most used first') },
  },
  async (c) => c.json({ items: [...(await listTags(c.env.ctx))] }, 200),
);
