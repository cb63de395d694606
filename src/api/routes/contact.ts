import { z } from '@hono/zod-openapi';
import { listMessages } from '~/features/publishing/contact/inbox';
import { sendMessage } from '~/features/publishing/contact/send-message';
import { contactSchema, messageSchema } from '~/shared/domain/publishing/contact-schemas';
import {
  type Api,
  createApi,
  failure,
  invalidField,
  invalidParameter,
  json,
  jsonBody,
  pageOf,
  pageQuery,
} from '../operation';
import { proofIn } from '../proof-header';

export const routes: Api = createApi();

routes.openapi(
  {
    method: 'post',
    path: '/contact',
    operationId: 'sendMessage',
    tags: ['Contact'],
    summary: "Write to the site's owner",
    request: { body: jsonBody(contactSchema) },
    responses: {
      201: json(z.object({ id: z.string() }), "Saved in the owner's inbox"),
      400: invalidField,
      429: failure('Too many messages from this network address'),
    },
  },
  async (c) => {
    const { ctx, address } = c.env;
    return c.json(await sendMessage(ctx, c.req.valid('json'), address, await proofIn(ctx, c.req.raw.headers)), 201);
  },
);

routes.openapi(
  {
    method: 'get',
    path: '/admin/messages',
    operationId: 'listMessages',
    summary: 'List contact messages',
    request: { query: pageQuery },
    responses: {
      200: json(pageOf(messageSchema), 'Newest first'),
      400: invalidParameter,
    },
  },
  async (c) => c.json(await listMessages(c.env.ctx, c.var.admin, c.req.valid('query')), 200),
);
