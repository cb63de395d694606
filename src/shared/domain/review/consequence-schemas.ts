import { z } from 'zod';
import { identifier, jsonField } from '~/shared/domain/common/field-schemas';
import { MAX_BULK } from './review';
import { mergeSchema } from './review-schemas';

/** A destructive action whose consequences are asked for. */
export const consequenceQuerySchema = z.discriminatedUnion('of', [
  z.object({ of: z.literal('delete'), ids: jsonField(z.array(identifier).max(MAX_BULK)) }),
  z.object({ of: z.literal('starters') }),
  z.object({ of: z.literal('import'), id: identifier }),
  mergeSchema.extend({ of: z.literal('merge') }),
]);

export type ConsequenceQuery = z.output<typeof consequenceQuerySchema>;
