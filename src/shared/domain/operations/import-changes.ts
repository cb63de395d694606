import { PART_LABELS, type RevisionPart } from '~/shared/domain/review/revision';
import type { Difference } from '~/shared/lib/form-text';
import type { FieldChange } from './import';
import { FIELD_LABELS, type ImportField } from './import-schemas';

/** An update's change in words. Its `field` becomes the label. */
export function describeFieldChange({ field, from, to }: FieldChange): Difference {
  const [own = '', inner] = field.split('.');
  const label = inner
    ? PART_LABELS[inner as RevisionPart]
    : FIELD_LABELS[own === 'url' ? 'second_url' : (own as ImportField)];
  const written = (value: unknown): string => textOf(inner ? (value as { value: unknown } | null)?.value : value);
  return { field: label, before: written(from), after: written(to) };
}

function textOf(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (Array.isArray(value)) return value.map(textOf).join(', ');
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** On one line, for a terminal or a report. */
export const listChanges = (changes: readonly FieldChange[], shorten = (text: string): string => text): string =>
  changes
    .map(describeFieldChange)
    .map(({ field, before, after }) => `${field}: ${before ? `“${shorten(before)}”` : 'none'} → “${shorten(after)}”`)
    .join('; ');
