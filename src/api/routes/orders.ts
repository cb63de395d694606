import { z } from '@hono/zod-openapi';
import { listOffers, saveOffer } from '~/features/income/offers/offers';
import { listOrders, showOrder } from '~/features/income/orders/list-orders';
import { markOrderPaid, refundOrder } from '~/features/income/orders/manage-orders';
import { placeOrder } from '~/features/income/orders/place-order';
import {
  adminOrderSchema,
  newOrderSchema,
  offerKindSchema,
  offerTermsSchema,
  orderFilterSchema,
} from '~/shared/domain/income/order-schemas';
import { type Api, createApi, failure, invalidField, json, jsonBody, pageOf, pageQuery } from '../operation';

export const routes: Api = createApi();

const offerSchema = z.object({ kind: offerKindSchema, ...offerTermsSchema.shape });

const placedSchema = z.object({
  id: z.string(),
  checkout_url: z.string().describe("Where to pay: Stripe's page, or without Stripe the order's own"),
  order_url: z.string().describe("The buyer's private page"),
});

routes.openapi(
  {
    method: 'post',
    path: '/orders',
    operationId: 'placeOrder',
    tags: ['Orders'],
    summary: 'Order a fast review or a sponsor slot',
    request: { body: jsonBody(newOrderSchema) },
    responses: {
      201: json(placedSchema, 'Pending, with its slot held'),
      400: invalidField,
      409: failure('Sold out'),
      422: failure('The offer is not on sale, or the agent cannot have it'),
      429: failure('Too many orders from this network address'),
      502: failure('Stripe could not open a checkout'),
    },
  },
  async (c) => {
    const { ctx, address } = c.env;
    const { id, link, checkoutUrl } = await placeOrder(ctx, c.req.valid('json'), address);
    const order_url = ctx.config.siteUrl + link;
    return c.json({ id, checkout_url: checkoutUrl ?? order_url, order_url }, 201);
  },
);

routes.openapi(
  {
    method: 'get',
    path: '/admin/offers',
    operationId: 'adminListOffers',
    summary: 'List the offers',
    responses: { 200: json(z.object({ items: z.array(offerSchema) }), 'All four, on sale or not') },
  },
  async (c) => c.json({ items: await listOffers(c.env.ctx, c.var.admin) }, 200),
);

routes.openapi(
  {
    method: 'put',
    path: '/admin/offers/{kind}',
    operationId: 'adminSaveOffer',
    summary: 'Price an offer, and put it on or off sale',
    request: { params: z.object({ kind: offerKindSchema }), body: jsonBody(offerTermsSchema) },
    responses: { 200: json(offerSchema, 'The offer'), 400: invalidField },
  },
  async (c) => c.json(await saveOffer(c.env.ctx, c.var.admin, c.req.valid('param').kind, c.req.valid('json')), 200),
);

routes.openapi(
  {
    method: 'get',
    path: '/admin/orders',
    operationId: 'adminListOrders',
    summary: 'List orders',
    request: { query: orderFilterSchema.extend(pageQuery.shape) },
    responses: {
      200: json(pageOf(adminOrderSchema), 'Newest first'),
      400: invalidField,
    },
  },
  async (c) => c.json(await listOrders(c.env.ctx, c.var.admin, c.req.valid('query')), 200),
);

const ACTIONS = [
  ['payment', 'adminMarkOrderPaid', 'Mark an order paid that did not go through Stripe', markOrderPaid],
  ['refund', 'adminRefundOrder', 'Stop an order and refund all that is left of it', refundOrder],
] as const;

for (const [name, operationId, summary, act] of ACTIONS) {
  routes.openapi(
    {
      method: 'post',
      path: `/admin/orders/{id}/${name}`,
      operationId,
      summary,
      request: { params: z.object({ id: z.string().describe("The order's id") }) },
      responses: {
        200: json(adminOrderSchema, 'The order'),
        404: failure('No order has this id'),
        409: failure("The order's status does not allow it"),
      },
    },
    async (c) => {
      const { id } = c.req.valid('param');
      await act(c.env.ctx, c.var.admin, id);
      return c.json(await showOrder(c.env.ctx, id), 200);
    },
  );
}
