import { z } from 'zod';
import { listPage } from '~/shared/domain/common/field-schemas';
import { ENRICHMENT_SOURCES, ITEM_VIEWS, RUN_ACTIONS } from './enrichment';

export const enrichOptionsSchema = z.object({
  only: z
    .string()
    .default(ENRICHMENT_SOURCES.join())
    .transform((list) => list.split(',').map((each) => each.trim()))
    .pipe(
      z.array(z.enum(ENRICHMENT_SOURCES, `--only takes any of ${ENRICHMENT_SOURCES.join(', ')}, with commas between`)),
    ),
});

/** `count` and `price` are what the cost of a run with the model is worked out for. */
export const enrichmentQuerySchema = z.object({
  page: listPage,
  count: z.coerce.number().int().min(1).catch(100),
  price: z.coerce.number().positive().max(10_000).optional().catch(undefined),
});

export const enrichmentActionSchema = z.discriminatedUnion('intent', [
  z.object({ intent: z.enum(['start-unread', 'start-all']) }),
  z.object({
    intent: z.literal('start-model'),
    count: z.coerce.number().int().min(1).max(1_000_000),
    tokens: z.coerce.number().int().min(1).max(2_000_000_000),
  }),
]);

export const runQuerySchema = z.object({ view: z.enum(ITEM_VIEWS).catch('changed'), page: listPage });

export const runActionSchema = z.object({ intent: z.enum(RUN_ACTIONS) });
