import { z } from '@hono/zod-openapi';
import { ifAgentUnchanged } from '~/features/catalog/agents/if-agent-unchanged';
import { removeAgent } from '~/features/review/clean-up/remove-agents';
import { addAgent, editAgent } from '~/features/review/editing/edit-agent';
import { getAgent, listAgents } from '~/features/review/queue/list-agents';
import { requirePermission } from '~/features/site/admin/admin';
import { adminAgentSchema } from '~/shared/domain/catalog/agent-schemas';
import { identifier } from '~/shared/domain/common/field-schemas';
import { agentEditSchema, newAgentSchema } from '~/shared/domain/review/agent-edit-schemas';
import { agentFilterSchema } from '~/shared/domain/review/review-schemas';
import { entityTag, ifMatchHeader, versionsIn, withEntityTag } from '../entity-tags';
import { type Api, createApi, failure, invalidField, json, jsonBody, pageOf, pageQuery } from '../operation';

export const routes: Api = createApi();

const params = z.object({ id: identifier.describe("The agent's id") });
const notFound = failure('No agent has this id');
const unfit = failure('The approval check fails');
const stale = failure('The agent has changed since the `ETag` in `If-Match`');

routes.openapi(
  {
    method: 'get',
    path: '/admin/agents',
    operationId: 'adminListAgents',
    summary: 'List agents of any status, newest first',
    request: { query: agentFilterSchema.extend(pageQuery.shape) },
    responses: {
      200: json(pageOf(adminAgentSchema).extend({ total: z.int() }), 'One page of agents'),
      400: invalidField,
    },
  },
  async (c) => c.json(await listAgents(c.env.ctx, c.var.admin, c.req.valid('query')), 200),
);

routes.openapi(
  {
    method: 'post',
    path: '/admin/agents',
    operationId: 'adminAddAgent',
    summary: 'Add an agent',
    description: 'It is pending unless `status` says otherwise.',
    request: { body: jsonBody(newAgentSchema) },
    responses: {
      201: { ...json(adminAgentSchema, 'The new agent'), ...withEntityTag },
      400: invalidField,
      409: failure('The address is already published, or the slug is taken'),
      422: unfit,
    },
  },
  async (c) => {
    const agent = await addAgent(c.env.ctx, c.var.admin, c.req.valid('json'));
    return c.json(agent, 201, entityTag(agent));
  },
);

routes.openapi(
  {
    method: 'get',
    path: '/admin/agents/{id}',
    operationId: 'adminGetAgent',
    summary: 'Read an agent of any status',
    request: { params },
    responses: { 200: { ...json(adminAgentSchema, 'The agent'), ...withEntityTag }, 404: notFound },
  },
  async (c) => {
    const agent = await getAgent(c.env.ctx, c.var.admin, c.req.valid('param').id);
    return c.json(agent, 200, entityTag(agent));
  },
);

routes.openapi(
  {
    method: 'patch',
    path: '/admin/agents/{id}',
    operationId: 'adminEditAgent',
    summary: 'Edit, approve, reject or unpublish an agent',
    description: 'Only the given fields change, and read-only ones are ignored. A new `status` mails the maker.',
    request: { params, headers: ifMatchHeader, body: jsonBody(agentEditSchema) },
    responses: {
      200: { ...json(adminAgentSchema, 'The agent as it now is'), ...withEntityTag },
      400: invalidField,
      404: notFound,
      409: failure('The address is already published, or the slug is taken'),
      412: stale,
      422: unfit,
    },
  },
  async (c) => {
    const edit = { ...c.req.valid('json'), version: versionsIn(c.req.valid('header')) };
    const agent = await editAgent(c.env.ctx, c.var.admin, c.req.valid('param').id, edit);
    return c.json(agent, 200, entityTag(agent));
  },
);

routes.openapi(
  {
    method: 'delete',
    path: '/admin/agents/{id}',
    operationId: 'adminDeleteAgent',
    summary: 'Move an agent to the bin, with its votes and comments',
    request: { params, headers: ifMatchHeader },
    responses: { 204: { description: 'Deleted' }, 404: notFound, 412: stale },
  },
  async (c) => {
    requirePermission(c.var.admin, 'content.write');
    const { id } = c.req.valid('param');
    const version = versionsIn(c.req.valid('header'));
    await ifAgentUnchanged(c.env.ctx, { id, version }, () => removeAgent(c.env.ctx, c.var.admin, id));
    return c.body(null, 204);
  },
);
