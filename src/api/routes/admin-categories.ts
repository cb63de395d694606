import { z } from '@hono/zod-openapi';
import {
  createCategory,
  deleteCategory,
  editCategory,
  getCategory,
  listDescribedCategories,
} from '~/features/review/categories/save-category';
import { renameTag } from '~/features/review/clean-up/rename-tag';
import { categoryEditSchema, newCategorySchema } from '~/shared/domain/catalog/category-schemas';
import { identifier } from '~/shared/domain/common/field-schemas';
import { writtenBack } from '~/shared/domain/common/written-back';
import { renameTagSchema } from '~/shared/domain/review/review-schemas';
import { entityTag, ifMatchHeader, versionsIn, withEntityTag } from '../entity-tags';
import { type Api, createApi, failure, invalidField, json, jsonBody } from '../operation';

export const routes: Api = createApi();

const categorySchema = z
  .object({
    slug: z.string(),
    name: z.string(),
    description: z.string(),
    icon: z.string(),
    parent: z.string().nullable().describe('A slug. There are two levels'),
    aliases: z.array(z.string()),
    version: z.string(),
  })
  .meta({ id: 'AdminCategory' });

const params = z.object({ slug: identifier.describe("The category's slug") });
const notFound = failure('There is no such category');
const taken = failure('Another category goes by the name or an alias');
const badParent = failure('The parent does not exist, or there would be three levels');
const stale = failure('The category has changed since the `ETag` in `If-Match`');

routes.openapi(
  {
    method: 'get',
    path: '/admin/categories',
    operationId: 'adminListCategories',
    summary: 'List the categories that have been described',
    responses: { 200: json(z.object({ items: z.array(categorySchema) }), 'All of them') },
  },
  async (c) => c.json({ items: await listDescribedCategories(c.env.ctx, c.var.admin) }, 200),
);

routes.openapi(
  {
    method: 'post',
    path: '/admin/categories',
    operationId: 'adminAddCategory',
    summary: 'Add a category',
    request: { body: jsonBody(writtenBack('A category', newCategorySchema, categorySchema)) },
    responses: {
      201: { ...json(categorySchema, 'The new category'), ...withEntityTag },
      400: invalidField,
      409: taken,
      422: badParent,
    },
  },
  async (c) => {
    const category = await createCategory(c.env.ctx, c.var.admin, c.req.valid('json'));
    return c.json(category, 201, entityTag(category));
  },
);

routes.openapi(
  {
    method: 'get',
    path: '/admin/categories/{slug}',
    operationId: 'adminGetCategory',
    summary: 'Read a category, or any tag in use',
    request: { params },
    responses: { 200: { ...json(categorySchema, 'The category'), ...withEntityTag }, 404: notFound },
  },
  async (c) => {
    const category = await getCategory(c.env.ctx, c.var.admin, c.req.valid('param').slug);
    return c.json(category, 200, entityTag(category));
  },
);

routes.openapi(
  {
    method: 'patch',
    path: '/admin/categories/{slug}',
    operationId: 'adminEditCategory',
    summary: 'Edit a category',
    description: 'Only the given fields change. A new `name` renames the tag on every agent.',
    request: {
      params,
      headers: ifMatchHeader,
      body: jsonBody(writtenBack('A category', categoryEditSchema, categorySchema)),
    },
    responses: {
      200: { ...json(categorySchema, 'The category as it now is'), ...withEntityTag },
      400: invalidField,
      404: notFound,
      409: taken,
      412: stale,
      422: badParent,
    },
  },
  async (c) => {
    const edit = { ...c.req.valid('json'), ...c.req.valid('param'), version: versionsIn(c.req.valid('header')) };
    const category = await editCategory(c.env.ctx, c.var.admin, edit);
    return c.json(category, 200, entityTag(category));
  },
);

routes.openapi(
  {
    method: 'delete',
    path: '/admin/categories/{slug}',
    operationId: 'adminDeleteCategory',
    summary: 'Forget what was written about a category',
    description: 'Agents keep the tag.',
    request: { params, headers: ifMatchHeader },
    responses: { 204: { description: 'Deleted' }, 404: notFound, 412: stale },
  },
  async (c) => {
    const version = versionsIn(c.req.valid('header'));
    await deleteCategory(c.env.ctx, c.var.admin, { ...c.req.valid('param'), version });
    return c.body(null, 204);
  },
);

routes.openapi(
  {
    method: 'post',
    path: '/admin/categories/{slug}/rename',
    operationId: 'adminRenameCategory',
    summary: 'Rename a category, or merge it into the one that has the name',
    request: { params, body: jsonBody(renameTagSchema.pick({ name: true })) },
    responses: {
      200: json(z.object({ name: z.string(), merged: z.boolean(), count: z.int() }), '`count` agents were changed'),
      400: invalidField,
      404: notFound,
    },
  },
  async (c) =>
    c.json(await renameTag(c.env.ctx, c.var.admin, { ...c.req.valid('param'), ...c.req.valid('json') }), 200),
);
