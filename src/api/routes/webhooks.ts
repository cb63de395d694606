import { z } from '@hono/zod-openapi';
import { listDeliveries, redeliver, sendTest } from '~/features/operations/webhooks/delivery-log';
import {
  createWebhook,
  deleteWebhook,
  editWebhook,
  getWebhook,
  listWebhooks,
  replaceSecret,
} from '~/features/operations/webhooks/webhooks';
import { identifier } from '~/shared/domain/common/field-schemas';
import { writtenBack } from '~/shared/domain/common/written-back';
import {
  deliveryFilterSchema,
  deliverySchema,
  newWebhookSchema,
  webhookEditSchema,
  webhookSchema,
} from '~/shared/domain/operations/webhook-schemas';
import { entityTag, ifMatchHeader, versionsIn, withEntityTag } from '../entity-tags';
import { type Api, createApi, failure, invalidField, json, jsonBody, pageOf, pageQuery } from '../operation';

export const routes: Api = createApi();

const params = z.object({ id: identifier.describe("The webhook's id") });
const withSecret = webhookSchema.extend({ secret: z.string().describe('Signs its deliveries. It is not shown again') });
const notFound = failure('No webhook has this id');
const unreachable = failure('The URL is a private address, or not in `OUTBOUND_ONLY`');

routes.openapi(
  {
    method: 'get',
    path: '/admin/webhooks',
    operationId: 'listWebhooks',
    summary: 'List webhooks',
    responses: { 200: json(z.object({ items: z.array(webhookSchema) }), 'Oldest first') },
  },
  async (c) => c.json({ items: await listWebhooks(c.env.ctx, c.var.admin) }, 200),
);

routes.openapi(
  {
    method: 'post',
    path: '/admin/webhooks',
    operationId: 'addWebhook',
    summary: 'Add a webhook',
    description: 'Deliveries are `{type, timestamp, data}`, signed as Standard Webhooks says.',
    request: { body: jsonBody(newWebhookSchema) },
    responses: { 201: json(withSecret, 'The new webhook'), 400: invalidField, 422: unreachable },
  },
  async (c) => c.json(await createWebhook(c.env.ctx, c.var.admin, c.req.valid('json')), 201),
);

routes.openapi(
  {
    method: 'get',
    path: '/admin/webhooks/{id}',
    operationId: 'getWebhook',
    summary: 'Read a webhook',
    request: { params },
    responses: { 200: { ...json(webhookSchema, 'The webhook'), ...withEntityTag }, 404: notFound },
  },
  async (c) => {
    const webhook = await getWebhook(c.env.ctx, c.var.admin, c.req.valid('param').id);
    return c.json(webhook, 200, entityTag(webhook));
  },
);

routes.openapi(
  {
    method: 'patch',
    path: '/admin/webhooks/{id}',
    operationId: 'editWebhook',
    summary: 'Edit a webhook, or switch it on or off',
    request: {
      params,
      headers: ifMatchHeader,
      body: jsonBody(writtenBack('A webhook', webhookEditSchema, webhookSchema)),
    },
    responses: {
      200: {
        ...json(
          withSecret.partial({ secret: true }),
          'With `secret` only where a new `url` replaced an unreadable one',
        ),
        ...withEntityTag,
      },
      400: invalidField,
      404: notFound,
      412: failure('The webhook has changed since the `ETag` in `If-Match`'),
      422: unreachable,
    },
  },
  async (c) => {
    const edit = { ...c.req.valid('json'), version: versionsIn(c.req.valid('header')) };
    const webhook = await editWebhook(c.env.ctx, c.var.admin, c.req.valid('param').id, edit);
    return c.json(webhook, 200, entityTag(webhook));
  },
);

routes.openapi(
  {
    method: 'delete',
    path: '/admin/webhooks/{id}',
    operationId: 'deleteWebhook',
    summary: 'Delete a webhook with its log',
    request: { params },
    responses: { 204: { description: 'Deleted' }, 404: notFound },
  },
  async (c) => {
    await deleteWebhook(c.env.ctx, c.var.admin, c.req.valid('param').id);
    return c.body(null, 204);
  },
);

routes.openapi(
  {
    method: 'post',
    path: '/admin/webhooks/{id}/secret',
    operationId: 'replaceWebhookSecret',
    summary: "Replace a webhook's secret",
    request: { params },
    responses: { 200: json(withSecret, 'The webhook with its new secret'), 404: notFound },
  },
  async (c) => c.json(await replaceSecret(c.env.ctx, c.var.admin, c.req.valid('param').id), 200),
);

routes.openapi(
  {
    method: 'post',
    path: '/admin/webhooks/{id}/test',
    operationId: 'testWebhook',
    summary: 'Send a test, and wait for its answer',
    request: { params },
    responses: { 200: json(deliverySchema, 'The delivery, whether it succeeded or failed'), 404: notFound },
  },
  async (c) => c.json(await sendTest(c.env.ctx, c.var.admin, c.req.valid('param').id), 200),
);

routes.openapi(
  {
    method: 'get',
    path: '/admin/webhooks/{id}/deliveries',
    operationId: 'listDeliveries',
    summary: "List a webhook's deliveries",
    request: { params, query: deliveryFilterSchema.extend(pageQuery.shape) },
    responses: { 200: json(pageOf(deliverySchema), 'Newest first'), 400: invalidField, 404: notFound },
  },
  async (c) => c.json(await listDeliveries(c.env.ctx, c.var.admin, c.req.valid('param').id, c.req.valid('query')), 200),
);

routes.openapi(
  {
    method: 'post',
    path: '/admin/webhooks/{id}/deliveries/{delivery}/redeliver',
    operationId: 'redeliver',
    summary: 'Send a delivery again',
    request: { params: params.extend({ delivery: identifier.describe("The delivery's id") }) },
    responses: {
      202: { description: 'Queued' },
      404: failure('There is no such webhook or delivery'),
      409: failure('The webhook is off'),
    },
  },
  async (c) => {
    const { id, delivery } = c.req.valid('param');
    await redeliver(c.env.ctx, c.var.admin, id, delivery);
    return c.body(null, 202);
  },
);
