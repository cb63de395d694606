import { z } from '@hono/zod-openapi';
import { addComment } from '~/features/audience/comments/add-comment';
import { listComments } from '~/features/audience/comments/list-comments';
import { castVote, withdrawVote } from '~/features/audience/votes/cast-vote';
import { getPublicAgent } from '~/features/catalog/agents/get-agent';
import { identifyVisitor, readVisitor } from '~/http/visitor-cookie';
import {
  commentSchema,
  newCommentSchema,
  voteSchema,
  voteTotalsSchema,
} from '~/shared/domain/audience/feedback-schemas';
import { type Api, createApi, failure, json, jsonBody, pageOf, pageQuery, slugParameter } from '../operation';
import { proofIn } from '../proof-header';

export const routes: Api = createApi();

const tags = ['Votes and comments'];
const refusals = { 400: failure('The input is not valid'), 404: failure('No public agent has this slug') };

routes.openapi(
  {
    method: 'put',
    path: '/agents/{slug}/vote',
    operationId: 'vote',
    summary: 'Vote on an agent',
    description:
      'Sets the visitor cookie. Sent back, it makes a repeat do nothing and the other vote replace this one. A vote that is held for review is not in the totals.',
    tags,
    request: { params: slugParameter, body: jsonBody(voteSchema) },
    responses: {
      200: json(voteTotalsSchema, 'The new totals'),
      ...refusals,
      429: failure('Too many voters from this address today'),
    },
  },
  async (c) => {
    const { ctx, address } = c.env;
    const { visitorId, cookie } = identifyVisitor(ctx, c.req.raw.headers);
    const proof = await proofIn(ctx, c.req.raw.headers);
    const totals = await castVote(ctx, { ...c.req.valid('param'), ...c.req.valid('json'), visitorId, address, proof });
    return c.json(totals, 200, { 'Set-Cookie': cookie });
  },
);

routes.openapi(
  {
    method: 'delete',
    path: '/agents/{slug}/vote',
    operationId: 'withdrawVote',
    summary: 'Take a vote back',
    description: 'Removes the vote of the visitor whose cookie is sent. Where there is none, nothing changes.',
    tags,
    request: { params: slugParameter },
    responses: { 200: json(voteTotalsSchema.extend({ vote: z.null() }), 'The new totals'), ...refusals },
  },
  async (c) => {
    const { ctx, address } = c.env;
    const { slug } = c.req.valid('param');
    const visitorId = readVisitor(ctx, c.req.raw.headers);
    return c.json(await withdrawVote(ctx, { slug, visitorId, address }), 200);
  },
);

routes.openapi(
  {
    method: 'get',
    path: '/agents/{slug}/comments',
    operationId: 'listComments',
    summary: "List an agent's comments, newest first",
    tags,
    request: { params: slugParameter, query: pageQuery },
    responses: {
      200: json(pageOf(commentSchema), 'One page'),
      ...refusals,
    },
  },
  async (c) => {
    const agent = await getPublicAgent(c.env.ctx, c.req.valid('param').slug);
    return c.json(await listComments(c.env.ctx, agent.id, c.req.valid('query')), 200);
  },
);

routes.openapi(
  {
    method: 'post',
    path: '/agents/{slug}/comments',
    operationId: 'addComment',
    summary: 'Comment on an agent',
    tags,
    request: { params: slugParameter, body: jsonBody(newCommentSchema) },
    responses: {
      201: json(
        z.object({ ...commentSchema.shape, held: z.boolean().describe('It waits for an administrator') }),
        'The comment',
      ),
      ...refusals,
      429: failure('Too many comments from this address'),
    },
  },
  async (c) => {
    const { ctx, address } = c.env;
    const proof = await proofIn(ctx, c.req.raw.headers);
    const comment = await addComment(ctx, { ...c.req.valid('param'), ...c.req.valid('json'), address, proof });
    return c.json(comment, 201, { 'Set-Cookie': identifyVisitor(ctx, c.req.raw.headers).cookie });
  },
);
