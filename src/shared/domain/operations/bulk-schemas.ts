import { z } from 'zod';
import { PLANS } from '~/shared/domain/catalog/agent';
import { FLAG_KINDS, REMEDIES, type Remedy } from '~/shared/domain/catalog/flag';
import { identifier, listPage } from '~/shared/domain/common/field-schemas';
import { renameTagSchema, selection } from '~/shared/domain/review/review-schemas';
import type { ListChange } from './bulk';

export const listChangeSchema: z.ZodType<ListChange> = z.discriminatedUnion(
  'type',
  [
    z.object({
      type: z.enum(['tag', 'untag']),
      tag: z.string('Please enter a tag').trim().min(1, 'Please enter a tag').pipe(renameTagSchema.shape.name),
    }),
    z.object({
      type: z.literal('set_plan'),
      plan: z.enum([...PLANS, ''], `The plan must be one of ${PLANS.join(', ')}`).transform((plan) => plan || null),
    }),
    z.object({ type: z.enum(['archive', 'unarchive']) }),
  ],
  'Please choose what to do',
);

export const expectedSchema = z.object({ expected: z.coerce.number().int().min(0) });

export const flagDecisionSchema = z
  .object({
    kind: z.enum(FLAG_KINDS),
    type: z.enum(['dismiss', ...new Set(Object.values(REMEDIES).flat())]),
    ids: selection.optional(),
    version: z.string().optional(),
  })
  .refine(
    ({ kind, type }) => type === 'dismiss' || (REMEDIES[kind] as readonly Remedy[]).includes(type),
    'That does not answer a flag of this kind',
  );

export type FlagDecisionInput = z.output<typeof flagDecisionSchema>;

export const flagPageSchema = z.object({
  kind: z.enum(FLAG_KINDS).optional().catch(undefined),
  page: listPage,
});

export const bulkRunSchema = z.object({ id: identifier });
