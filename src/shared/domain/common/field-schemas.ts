import { z } from 'zod';
import { AppError } from '~/shared/lib/errors';
import { parseJson } from '~/shared/lib/json';
import { formatCount, singleLine, storableText } from '~/shared/lib/text';
import { parseHttpUrl } from '~/shared/lib/url';
import { MAX_LENGTH, MAX_TAGS } from './limits';
import { distinctTags, splitTags } from './tags';

/** Parses input, or throws the first problem as the error that every door knows how to show. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw invalidInput(result.error);
}

export function invalidInput(error: z.ZodError): AppError {
  const [issue] = error.issues;
  const field = issue?.path.join('.') || undefined;
  const message = issue?.message ?? 'Invalid input';
  // Our own messages name their field; the library's stock ones do not.
  const isStock = /^(Invalid (input|option|string|ISO)|Too (big|small))/.test(message);
  return new AppError('invalid', isStock && field ? `${field}: ${message}` : message, { field });
}

const tooLong = (label: string, max: number): string => `${label} can be at most ${formatCount(max)} characters`;

/** Anything but spaces, controls, the blank Braille pattern, and what Unicode says to draw as nothing. */
const VISIBLE = /[^\s\p{Cc}\u2800\p{Default_Ignorable_Code_Point}]/u;

const visibleOrEmpty = (value: string): string => (VISIBLE.test(value) ? storableText(value) : '');

/** Text of several lines. With `missing`, it is required and that is the message. */
export function paragraphs(label: string, max: number, missing?: string): z.ZodString {
  const text = z
    .string(missing ?? `${label} must be text`)
    .overwrite((value) => visibleOrEmpty(value).replace(/\r\n?/g, '\n').trim())
    .max(max, tooLong(label, max));
  return missing ? text.min(1, missing) : text;
}

/** Text of one line. With `missing`, it is required and that is the message. */
export function line(label: string, max: number, missing?: string): z.ZodString {
  const text = z
    .string(missing ?? `${label} must be text`)
    .overwrite((value) => singleLine(visibleOrEmpty(value)))
    .max(max, tooLong(label, max));
  return missing ? text.min(1, missing) : text;
}

/** An http(s) address, or empty. */
export const httpUrl = (label: string): z.ZodString =>
  line(label, MAX_LENGTH.url).refine(
    (value) => value === '' || parseHttpUrl(value) !== null,
    `${label} must be a full address that starts with http:// or https://`,
  );

/** A form's blank field and JSON's null both mean "none". */
export const blankAsNull = (text: z.ZodString): z.ZodType<string | null, string | null> =>
  text.nullable().transform((value) => value || null);

const EMAIL_MESSAGE = 'Please enter a valid email address';

export const email = line('The email address', MAX_LENGTH.email, EMAIL_MESSAGE)
  .toLowerCase()
  .regex(/^[^\s@<>(),;:"\\]+@[^\s@<>(),;:"\\]+$/, EMAIL_MESSAGE);

/** Tags as a list, or as comma-separated text. */
export const tagList = (label: string): z.ZodType<string[], string | string[]> =>
  z
    .union([z.array(z.string()), z.string()], `${label} must be a list or comma-separated text`)
    .transform((value) =>
      typeof value === 'string' ? splitTags(storableText(value)) : distinctTags(value.map(storableText)),
    );

export const tags = tagList('Tags')
  .refine((list) => list.length <= MAX_TAGS, `An agent can have at most ${MAX_TAGS} tags`)
  .refine((list) => list.every((tag) => tag.length <= MAX_LENGTH.tag), tooLong('A tag', MAX_LENGTH.tag));

/** A form's checkbox, which is absent when off. */
export const checkbox = z
  .union([z.boolean(), z.string()])
  .optional()
  .transform((value) => value === true || value === 'on' || value === 'true');

/** The `page` of a list's address, which is the first where it makes no sense. */
export const listPage = z.coerce.number().int().min(1).max(100_000).catch(1);

export const identifier = z.string().overwrite(storableText).min(1);

/** A form field that holds JSON. Text that is not JSON is left for the schema to refuse. */
export function jsonField<Value>(schema: z.ZodType<Value>): z.ZodType<Value> {
  return z.preprocess((text) => {
    const parsed = typeof text === 'string' ? parseJson(text) : undefined;
    return parsed === undefined ? text : parsed;
  }, schema);
}
