import { z } from 'zod';
import { editIn } from '~/shared/agent-form';
import type { Skipped } from '~/shared/review';
import { parseInput } from '~/shared/schemas/fields';
import { jsonField } from '~/shared/schemas/review';
import { countOf } from '~/shared/text';
import type { PostedForm } from './form-action.server';
import { queryOf, type RouteArgs } from './visit.server';

const MAX_NAMED = 3;

/** A list's query, without the filters that its form left blank. */
export const filtersOf = (args: RouteArgs): Record<string, string> =>
  Object.fromEntries([...queryOf(args)].filter(([, value]) => value.trim() !== ''));

/** Says which entries a bulk action left, and why. */
export function describeSkipped(skipped: readonly Skipped[]): string | undefined {
  if (skipped.length === 0) return undefined;
  const named = skipped.slice(0, MAX_NAMED).map(({ name, reason }) => `${name} (${reason.replace(/\.$/, '')})`);
  const others = skipped.length - named.length;
  return `Skipped: ${[...named, ...(others > 0 ? [`and ${countOf(others, 'other')}`] : [])].join('; ')}.`;
}

const shownSchema = z.object({ shown: jsonField(z.record(z.string(), z.string())) });

/** The fields that the agent editor changed, not yet checked, and the picture that came with them. */
export async function readAgentForm({
  values,
  form,
}: PostedForm): Promise<{ fields: Record<string, unknown>; image: Uint8Array | null | undefined }> {
  const fields = editIn(values, parseInput(shownSchema, values).shown);
  const file = form.get('image');
  if (file instanceof File && file.size > 0) return { fields, image: new Uint8Array(await file.arrayBuffer()) };
  return { fields, image: values.remove_image ? null : undefined };
}
