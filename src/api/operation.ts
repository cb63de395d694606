import { OpenAPIHono, z } from '@hono/zod-openapi';
import type { Admin } from '~/features/site/admin/admin';
import type { Visit } from '~/http/visit';
import { invalidInput } from '~/shared/domain/common/field-schemas';
import { MAX_API_PAGE_SIZE, PAGE_SIZE } from '~/shared/domain/common/limits';

/** `admin` is set under `/admin` alone, by the guard that every such request passes first. */
export interface ApiEnv {
  Bindings: Visit;
  Variables: { admin: Admin };
}

export type Api = OpenAPIHono<ApiEnv>;

/** A group of operations. Each file in `routes/` exports one as `routes`, with paths relative to `/api/v1`. */
export function createApi(): Api {
  return new OpenAPIHono<ApiEnv>({
    defaultHook(result) {
      if (!result.success) throw invalidInput(result.error);
    },
  });
}

interface Json<Schema> {
  description: string;
  content: { 'application/json': { schema: Schema } };
}

export function json<Schema extends z.ZodType>(schema: Schema, description: string): Json<Schema> {
  return { description, content: { 'application/json': { schema } } };
}

export function jsonBody<Schema extends z.ZodType>(schema: Schema): Json<Schema> & { required: true } {
  return { ...json(schema, 'A JSON object'), required: true };
}

const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string(),
    code: z.string(),
    field: z.string().optional(),
    link: z.string().optional(),
  })
  .meta({ id: 'Problem', description: 'An RFC 9457 problem document' });

export function failure(description: string): { description: string; content: Record<string, { schema: z.ZodType }> } {
  return { description, content: { 'application/problem+json': { schema: problemSchema } } };
}

export const invalidField = failure('A field is not valid');
export const invalidParameter = failure('A parameter is not valid');

const LIMIT_MESSAGE = `limit must be a whole number from 1 to ${MAX_API_PAGE_SIZE}`;

export const pageQuery = z.object({
  limit: z.coerce
    .number(LIMIT_MESSAGE)
    .int(LIMIT_MESSAGE)
    .min(1, LIMIT_MESSAGE)
    .max(MAX_API_PAGE_SIZE, LIMIT_MESSAGE)
    .default(PAGE_SIZE),
  cursor: z.string().optional().describe('The `next_cursor` of the page before'),
});

export const slugParameter = z.object({ slug: z.string().describe("The agent's slug") });

export const pageOf = <Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; next_cursor: z.ZodNullable<z.ZodString> }> =>
  z.object({ items: z.array(item), next_cursor: z.string().nullable() });
