import { z } from '@hono/zod-openapi';
import { listEvents } from '~/features/site/events/list-events';
import { EVENT_TYPES } from '~/shared/domain/site/event';
import { type Api, createApi, failure, invalidParameter, json, pageQuery } from '../operation';

export const routes: Api = createApi();

const eventType = z.enum(EVENT_TYPES, `type must be one of ${EVENT_TYPES.join(', ')}`);

const eventSchema = z
  .object({
    id: z.string().describe('The `webhook-id` of its deliveries'),
    type: eventType,
    timestamp: z.iso.datetime(),
    data: z
      .object({
        agent: z.object({
          id: z.string(),
          slug: z.string(),
          name: z.string(),
          status: z.string().describe('`pending`, `approved`, `rejected` or `deleted`'),
          source: z.string(),
          url: z.string().nullable().describe('Its page, where it is published'),
        }),
      })
      .meta({ additionalProperties: true, description: 'The agent as it stood just after, and more by type' }),
  })
  .meta({ id: 'Event' });

routes.openapi(
  {
    method: 'get',
    path: '/admin/events',
    operationId: 'listEvents',
    summary: 'List events in commit order, removals included',
    request: {
      query: pageQuery.extend({
        cursor: z.string().optional().describe('The last `next_cursor`, or `now` to begin at this moment'),
        type: z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(eventType).optional()),
      }),
    },
    responses: {
      200: json(
        z.object({
          items: z.array(eventSchema),
          next_cursor: z.string().describe('Never null: at the end, ask with it again later'),
          has_more: z.boolean(),
        }),
        'Oldest first',
      ),
      400: invalidParameter,
      409: failure('Events after the cursor are no longer kept'),
    },
  },
  async (c) => c.json(await listEvents(c.env.ctx, c.var.admin, c.req.valid('query')), 200),
);
