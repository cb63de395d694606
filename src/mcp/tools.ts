import { z } from 'zod';
import { findDetailedAgents, getDetailedAgent } from '~/features/catalog/agents/get-agent';
import { alternativesTo } from '~/features/catalog/search/alternatives';
import { findAgents } from '~/features/catalog/search/find-agents';
import { listTags } from '~/features/catalog/search/list-tags';
import { toAgentQuery } from '~/http/agent-filters';
import type { Context } from '~/platform/context';
import type { DetailedAgent, PublicAgent } from '~/shared/domain/catalog/agent';
import { agentFiltersSchema, queryReadingSchema, tagSchema } from '~/shared/domain/catalog/agent-query-schemas';
import { detailedAgentSchema, publicAgentSchema } from '~/shared/domain/catalog/agent-schemas';
import { detailLines } from '~/shared/domain/catalog/detail-text';
import { FACT_NAMES, formatFact } from '~/shared/domain/catalog/facts';
import { impliedFacts } from '~/shared/domain/catalog/implied-facts';
import { MCP_TOOLS } from '~/shared/domain/catalog/mcp-tools';
import { line } from '~/shared/domain/common/field-schemas';
import { MAX_COMPARED, MAX_LENGTH } from '~/shared/domain/common/limits';
import { agentPath, comparePath } from '~/shared/domain/common/paths';
import { AppError } from '~/shared/lib/errors';

interface Tool<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  title: string;
  description: string;
  inputSchema: Input;
  outputSchema: Output;
  run(ctx: Context, input: z.output<Input>): Promise<z.output<Output>>;
}

const tool = <Input extends z.ZodObject, Output extends z.ZodObject>(definition: Tool<Input, Output>): Tool =>
  definition;

const ALTERNATIVES = 5;

const slug = line('The slug', 2 * MAX_LENGTH.slug, 'Give the slug of an agent').describe('As `search_agents` gave it');

/** Without images and ids, which would only use up a model's context. */
const agentSchema = publicAgentSchema
  .omit({ id: true, image_url: true, image_path: true, image_icon: true })
  .extend({ page_url: z.string().describe('Its page in this directory') });

const present = (ctx: Context, agent: PublicAgent): z.output<typeof agentSchema> =>
  agentSchema.parse({ ...agent, page_url: ctx.config.siteUrl + agentPath(agent.slug) });

const { details, repository_activity } = detailedAgentSchema.shape;
const wholeAgentSchema = agentSchema.extend({ details, repository_activity });

const presentWhole = (ctx: Context, agent: DetailedAgent): z.output<typeof wholeAgentSchema> => ({
  ...present(ctx, agent),
  details: { ...agent.details, screenshots: undefined, social_image: undefined },
  repository_activity: agent.repository_activity,
});

const COMPARED_DETAILS = ['pricing_tiers', 'features', 'integrations', 'tools', 'skills'] as const;

const { q, ...filters } = agentFiltersSchema.shape;

const searchAgents = tool({
  ...MCP_TOOLS.search_agents,
  inputSchema: z.object({
    query: q,
    ...filters,
    limit: z.int().min(1).max(50).default(10),
    cursor: z.string().optional().describe('The `next_cursor` of the page before'),
  }),
  outputSchema: z.object({
    items: z.array(agentSchema),
    total: z.int(),
    next_cursor: z.string().nullable(),
    ...queryReadingSchema.shape,
  }),
  async run(ctx, { query, limit, cursor, ...asked }) {
    const results = await findAgents(ctx, { ...toAgentQuery({ ...asked, q: query }), limit, cursor });
    return { ...results, items: results.items.map((agent) => present(ctx, agent)) };
  },
});

const getAgent = tool({
  ...MCP_TOOLS.get_agent,
  inputSchema: z.object({ slug }),
  outputSchema: wholeAgentSchema.extend({ alternatives: z.array(z.object({ slug: z.string(), name: z.string() })) }),
  async run(ctx, input) {
    const agent = await getDetailedAgent(ctx, input.slug);
    const closest = await alternativesTo(ctx, agent, ALTERNATIVES);
    return { ...presentWhole(ctx, agent), alternatives: closest.map(({ slug, name }) => ({ slug, name })) };
  },
});

const compareAgents = tool({
  ...MCP_TOOLS.compare_agents,
  inputSchema: z.object({ slugs: z.array(slug).min(2).max(MAX_COMPARED) }),
  outputSchema: z.object({
    agents: z.array(wholeAgentSchema),
    differences: z
      .array(z.object({ field: z.string(), values: z.array(z.string()) }))
      .describe('Each field in which they differ, with its values in the order of `agents`'),
    page_url: z.string(),
  }),
  async run(ctx, { slugs }) {
    const found = await Promise.all(slugs.map((one) => findDetailedAgents(ctx, [one])));
    const missing = slugs.filter((_, place) => found[place]?.length === 0);
    if (missing.length > 0) throw new AppError('not_found', `No agent has the slug ${missing.join(' or ')}`);
    const agents = found.flat();
    const rows = [
      { field: 'subscription_plan', values: agents.map((agent) => agent.subscription_plan ?? 'Not stated') },
      ...FACT_NAMES.map((field) => ({
        field,
        values: agents.map((agent) => impliedFacts(agent)[field]?.text ?? formatFact(field, agent.facts[field]?.value)),
      })),
      { field: 'kind', values: agents.map(({ kind }) => kind ?? 'Not stated') },
      ...COMPARED_DETAILS.map((field) => ({
        field,
        values: agents.map(({ details }) => detailLines(field, details[field]?.value).join('; ') || 'Not stated'),
      })),
      { field: 'health', values: agents.map(({ health }) => health) },
    ];
    return {
      agents: agents.map((agent) => presentWhole(ctx, agent)),
      differences: rows.filter(({ values }) => new Set(values).size > 1),
      page_url: ctx.config.siteUrl + comparePath(agents.map((agent) => agent.slug)),
    };
  },
});

const listCategories = tool({
  ...MCP_TOOLS.list_categories,
  inputSchema: z.object({ limit: z.int().min(1).max(500).default(100), offset: z.int().min(0).default(0) }),
  outputSchema: z.object({ items: z.array(tagSchema), total: z.int() }),
  async run(ctx, { limit, offset }) {
    const tags = await listTags(ctx);
    return { items: tags.slice(offset, offset + limit), total: tags.length };
  },
});

export const TOOLS: Record<keyof typeof MCP_TOOLS, Tool> = {
  search_agents: searchAgents,
  get_agent: getAgent,
  compare_agents: compareAgents,
  list_categories: listCategories,
};
