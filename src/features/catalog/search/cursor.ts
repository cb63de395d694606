import { z } from 'zod';
import { MAX_LENGTH } from '~/shared/domain/common/limits';
import { AppError } from '~/shared/lib/errors';
import { parseJson } from '~/shared/lib/json';
import { MAX_PRODUCT_WORDS } from './meaning/product-words';
import { MAX_GUESSES } from './text/guesses';
import { MAX_QUERY_WORDS } from './text/query-words';

const weighingSchema = z.object({
  meanLength: z.int().min(1),
  floor: z.int().min(0),
  words: z
    .array(
      z.object({
        rarity: z.int().min(0).max(4000),
        guesses: z.array(z.string().max(MAX_LENGTH.query)).max(MAX_GUESSES),
        common: z.boolean(),
      }),
    )
    .max(MAX_QUERY_WORDS),
});

const maxDistance = z.int().min(0).max(10_000);

const weightedStems = z.array(z.tuple([z.string(), z.int().min(-4000).max(4000)])).max(MAX_PRODUCT_WORDS);

const limitsSchema = z.object({
  weighing: weighingSchema.optional(),
  fusion: z.object({ maxDistance, leastWordScore: z.int(), floor: z.int().min(0), isNonsense: z.boolean() }).optional(),
  near: z
    .object({
      maxDistance,
      floor: z.int().min(0),
      asOf: z.number(),
      words: weightedStems.default([]),
      meanLength: z.int().min(1).default(1),
    })
    .optional(),
  similar: z.object({ words: weightedStems, meanLength: z.int().min(1), least: z.int().min(0) }).optional(),
  wished: weightedStems.optional(),
  bestScore: z.int().min(1).optional(),
});

/** All that a ranking took from the catalogue as a whole. */
export type RankingLimits = z.output<typeof limitsSchema>;

const cursorSchema = z.object({
  order: z.string(),
  after: z.object({ rank: z.number(), created: z.number(), id: z.string() }),
  /** The embedding model that took part in the ranking, if one did. */
  model: z.string().optional(),
  ...limitsSchema.shape,
});

/**
 * Where the last page ended and, for a search, the word weights that it was scored with. Any instance can continue from
 * it.
 */
export type Cursor = z.output<typeof cursorSchema>;

export const writeCursor = (cursor: Cursor): string => Buffer.from(JSON.stringify(cursor)).toString('base64url');

export function readCursor(text: string, order: string): Cursor {
  const { data: cursor } = cursorSchema.safeParse(parseJson(Buffer.from(text, 'base64url').toString()));
  if (!cursor) throw new AppError('invalid', 'The cursor is not one that this site gave out', { field: 'cursor' });
  if (cursor.order !== order) {
    throw new AppError('invalid', 'The cursor belongs to a list in another order', { field: 'cursor' });
  }
  return cursor;
}
