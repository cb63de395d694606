import { z } from 'zod';
import { line, tagList } from '~/shared/domain/common/field-schemas';
import { MAX_LENGTH } from '~/shared/domain/common/limits';
import { tagSlug } from '~/shared/domain/common/slug';
import { GUESS_VIEWS, MAX_ALIASES, MAX_CATEGORY_DESCRIPTION, MERGED_AT_ONCE, SETTLED_AT_ONCE } from './category';

const categoryName = line('The name', MAX_LENGTH.tag, 'Please enter a name')
  .refine((name) => tagSlug(name) !== '', 'A name needs a letter or a digit')
  .refine((name) => !/[,，、]/.test(name), 'A name cannot contain a comma');

const isOneCharacter = (text: string): boolean => [...new Intl.Segmenter().segment(text)].length <= 1;

const aliases = tagList('Aliases')
  .refine((list) => list.length <= MAX_ALIASES, `A category can have at most ${MAX_ALIASES} aliases`)
  .refine(
    (list) => list.every((alias) => alias.length <= MAX_LENGTH.tag),
    `An alias can be at most ${MAX_LENGTH.tag} characters`,
  );

/** A field that is left out keeps its value. */
export const categoryEditSchema = z
  .object({
    name: categoryName,
    description: line('The description', MAX_CATEGORY_DESCRIPTION),
    icon: line('The icon', MAX_LENGTH.icon).refine(isOneCharacter, 'The icon must be one emoji or character'),
    parent: line('The parent', 2 * MAX_LENGTH.tag)
      .nullable()
      .transform((parent) => tagSlug(parent ?? '') || null),
    aliases,
  })
  .partial();

export const newCategorySchema = categoryEditSchema.extend({ name: categoryName });

const key = line('An id', 200);

export const guessFilterSchema = z.object({ view: z.enum(GUESS_VIEWS).catch('suggested'), category: key.optional() });

/** `choice` is a category's slug or `NO_CATEGORY`. A typed name goes before it, and may be a new tag. */
export const settlementsSchema = z
  .array(z.object({ id: key, choice: key, typed: categoryName.optional() }))
  .max(SETTLED_AT_ONCE, `At most ${SETTLED_AT_ONCE} agents can be settled at once`);

export const tagMergesSchema = z
  .array(z.object({ slug: key, name: categoryName }))
  .min(1, 'Tick the tags to merge first')
  .max(MERGED_AT_ONCE, `At most ${MERGED_AT_ONCE} tags can be merged at once`);

export type GuessFilter = z.output<typeof guessFilterSchema>;
export type Settlements = z.output<typeof settlementsSchema>;
export type TagMerges = z.output<typeof tagMergesSchema>;
export type CategoryEdit = z.output<typeof categoryEditSchema>;
export type NewCategory = z.output<typeof newCategorySchema>;
