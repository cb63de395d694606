import type { Skipped } from '~/shared/domain/review/review';
import { countOf } from '~/shared/lib/text';
import { queryOf, type RouteArgs } from './visit.server';

const MAX_NAMED = 3;

/** A list's query, without the filters that its form left blank. */
export const filtersOf = (args: RouteArgs): Record<string, string> =>
  Object.fromEntries([...queryOf(args)].filter(([, value]) => value.trim() !== ''));

export const cursorOf = (args: RouteArgs): string | undefined => queryOf(args).get('cursor') ?? undefined;

/** Says which entries a bulk action left, and why. */
export function describeSkipped(skipped: readonly Skipped[]): string | undefined {
  if (skipped.length === 0) return undefined;
  const named = skipped.slice(0, MAX_NAMED).map(({ name, reason }) => `${name} (${reason.replace(/\.$/, '')})`);
  const others = skipped.length - named.length;
  return `Skipped: ${[...named, ...(others > 0 ? [`and ${countOf(others, 'other')}`] : [])].join('; ')}.`;
}
