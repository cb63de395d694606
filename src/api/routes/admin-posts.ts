import { z } from '@hono/zod-openapi';
import { deletePost, getPost, listPosts } from '~/features/publishing/blog/admin-posts';
import { addPost, editPost } from '~/features/publishing/blog/edit-post';
import { identifier } from '~/shared/domain/common/field-schemas';
import { writtenBack } from '~/shared/domain/common/written-back';
import { POST_STATES } from '~/shared/domain/publishing/post';
import { postEditSchema } from '~/shared/domain/publishing/publishing-schemas';
import { entityTag, ifMatchHeader, versionsIn, withEntityTag } from '../entity-tags';
import { type Api, createApi, failure, invalidField, json, jsonBody } from '../operation';

export const routes: Api = createApi();

const summary = z.object({
  id: z.string(),
  slug: z.string(),
  title: z.string(),
  excerpt: z.string(),
  tags: z.array(z.string()),
  cover_path: z.string().nullable().describe('A cover is uploaded in the admin area'),
  state: z.enum(POST_STATES),
  published_at: z.iso.datetime().nullable(),
  updated_at: z.iso.datetime(),
});
const postSchema = summary.extend({ body: z.string(), version: z.string() }).meta({ id: 'AdminPost' });

const params = z.object({ id: identifier.describe("The post's id") });
const notFound = failure('No post has this id');
const taken = failure('The slug leads to another post');
const stale = failure('The post has changed since the `ETag` in `If-Match`');

routes.openapi(
  {
    method: 'get',
    path: '/admin/posts',
    operationId: 'adminListPosts',
    summary: 'List posts, without their text',
    responses: { 200: json(z.object({ items: z.array(summary) }), 'All of them: drafts, then the latest first') },
  },
  async (c) => c.json({ items: await listPosts(c.env.ctx, c.var.admin) }, 200),
);

routes.openapi(
  {
    method: 'post',
    path: '/admin/posts',
    operationId: 'adminAddPost',
    summary: 'Add a post',
    description: 'It is a draft unless `state` says otherwise.',
    request: { body: jsonBody(writtenBack('A post', postEditSchema.required({ title: true }), postSchema)) },
    responses: { 201: { ...json(postSchema, 'The new post'), ...withEntityTag }, 400: invalidField, 409: taken },
  },
  async (c) => {
    const post = await addPost(c.env.ctx, c.var.admin, c.req.valid('json'));
    return c.json(post, 201, entityTag(post));
  },
);

routes.openapi(
  {
    method: 'get',
    path: '/admin/posts/{id}',
    operationId: 'adminGetPost',
    summary: 'Read a post',
    request: { params },
    responses: { 200: { ...json(postSchema, 'The post'), ...withEntityTag }, 404: notFound },
  },
  async (c) => {
    const post = await getPost(c.env.ctx, c.var.admin, c.req.valid('param').id);
    return c.json(post, 200, entityTag(post));
  },
);

routes.openapi(
  {
    method: 'patch',
    path: '/admin/posts/{id}',
    operationId: 'adminEditPost',
    summary: 'Edit, publish, schedule or unpublish a post',
    description: 'Only the given fields change, and read-only ones are ignored.',
    request: { params, headers: ifMatchHeader, body: jsonBody(writtenBack('A post', postEditSchema, postSchema)) },
    responses: {
      200: { ...json(postSchema, 'The post as it now is'), ...withEntityTag },
      400: invalidField,
      404: notFound,
      409: taken,
      412: stale,
    },
  },
  async (c) => {
    const edit = { ...c.req.valid('json'), version: versionsIn(c.req.valid('header')) };
    const post = await editPost(c.env.ctx, c.var.admin, c.req.valid('param').id, edit);
    return c.json(post, 200, entityTag(post));
  },
);

routes.openapi(
  {
    method: 'delete',
    path: '/admin/posts/{id}',
    operationId: 'adminDeletePost',
    summary: 'Move a post to the bin',
    request: { params, headers: ifMatchHeader },
    responses: { 204: { description: 'Deleted' }, 404: notFound, 412: stale },
  },
  async (c) => {
    await deletePost(c.env.ctx, c.var.admin, c.req.valid('param').id, versionsIn(c.req.valid('header')));
    return c.body(null, 204);
  },
);
