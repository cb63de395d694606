import { z } from '@hono/zod-openapi';
import { listAllComments, moderateComment } from '~/features/audience/comments/moderate-comments';
import { identifier } from '~/shared/domain/common/field-schemas';
import { commentFilterSchema } from '~/shared/domain/review/review-schemas';
import { type Api, createApi, failure, invalidField, json, jsonBody, pageOf, pageQuery } from '../operation';

export const routes: Api = createApi();

const commentSchema = z
  .object({
    id: z.string(),
    agent_id: z.string(),
    agent_name: z.string(),
    user_name: z.string(),
    content: z.string(),
    state: commentFilterSchema.shape.state.unwrap(),
    held_for: z.string().nullish().describe('Why it was taken for spam'),
    created_at: z.iso.datetime(),
  })
  .meta({ id: 'AdminComment' });

const params = z.object({ id: identifier.describe("The comment's id") });
const notFound = failure('No comment has this id');

routes.openapi(
  {
    method: 'get',
    path: '/admin/comments',
    operationId: 'adminListComments',
    summary: 'List comments in any state',
    description: '`agent` is an id, and `q` a part of the text or of its writer’s name.',
    request: { query: commentFilterSchema.extend(pageQuery.shape) },
    responses: { 200: json(pageOf(commentSchema), 'Newest first'), 400: invalidField },
  },
  async (c) => c.json(await listAllComments(c.env.ctx, c.var.admin, c.req.valid('query')), 200),
);

routes.openapi(
  {
    method: 'patch',
    path: '/admin/comments/{id}',
    operationId: 'adminModerateComment',
    summary: 'Show or hide a comment',
    description: 'Showing releases one that is held. Its words cannot be edited.',
    request: {
      params,
      body: jsonBody(z.object({ state: z.enum(['visible', 'hidden'], 'state must be visible or hidden') })),
    },
    responses: { 200: json(commentSchema, 'The comment as it now is'), 400: invalidField, 404: notFound },
  },
  async (c) => {
    const action = c.req.valid('json').state === 'visible' ? 'show' : 'hide';
    return c.json(await moderateComment(c.env.ctx, c.var.admin, c.req.valid('param').id, action), 200);
  },
);

routes.openapi(
  {
    method: 'delete',
    path: '/admin/comments/{id}',
    operationId: 'adminDeleteComment',
    summary: 'Move a comment to the bin',
    request: { params },
    responses: { 204: { description: 'Deleted' }, 404: notFound },
  },
  async (c) => {
    await moderateComment(c.env.ctx, c.var.admin, c.req.valid('param').id, 'delete');
    return c.body(null, 204);
  },
);
