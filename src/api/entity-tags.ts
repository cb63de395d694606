import { z } from '@hono/zod-openapi';
import type { SeenVersion } from '~/platform/versions';

export const entityTag = ({ version }: { version: string }): { ETag: string } => ({ ETag: `"${version}"` });

/** Spread into the description of a reply that carries `entityTag`. */
export const withEntityTag = { headers: z.object({ ETag: z.string().describe('Send it back as `If-Match`') }) };

export const ifMatchHeader = z.object({
  'if-match': z.string().optional().describe('The `ETag` that you read. Without it the call is unconditional'),
});

/** The versions that `If-Match` allows. A weak tag counts, since a proxy that compresses a reply weakens its tag. */
export function versionsIn({ 'if-match': header }: z.output<typeof ifMatchHeader>): SeenVersion {
  if (header === undefined || header.trim() === '*') return undefined;
  return header.split(',').map((tag) => tag.trim().replace(/^(?:W\/)?"(.*)"$/, '$1'));
}
