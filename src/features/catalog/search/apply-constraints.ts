import type { Constraint } from '~/shared/domain/catalog/agent-query';
import type { ReadConstraint } from './constraints';
import type { Directory } from './directory';
import { type Listing, meetsConstraint } from './listing';
import { NAME_BONUS } from './text/match-text';
import { nthHighest } from './text/nth-highest';
import type { Scored } from './text/score-sheet';

/** More than any score but a name's, so that a step up outranks them all. */
const STEP = NAME_BONUS;
const LEVELS = 10;

/**
 * Leaves out the listings that contradict a constraint. The rest fall into levels of relevance, each reaching down to
 * `share` of the one above. Those known to meet more of the constraints come first within their level, and no higher.
 * Listings that the query names have a level of their own.
 */
export function applyConstraints(
  { listings }: Directory,
  found: Scored,
  constraints: readonly ReadConstraint[],
  { share, pinned }: { share: number; pinned: number | undefined },
): Scored & { bestScore: number } {
  const confirmed = found.slots.map((slot) => {
    let count = 0;
    for (const constraint of constraints) {
      const meets = meetsConstraint(listings[slot] as Listing, constraint);
      if (meets === false) return -1;
      if (meets) count++;
    }
    return count;
  });
  const isKept = (_: number, at: number): boolean => (confirmed[at] as number) >= 0;

  const unnamed = found.scores.filter((score, at) => isKept(score, at) && score < NAME_BONUS);
  const bestScore = pinned ?? Math.max(1, nthHighest(unnamed, 1));
  const scores = found.scores.map((score, at) => {
    const below = Math.max(0, Math.floor(Math.log(score / bestScore) / Math.log(share)));
    const level = score >= NAME_BONUS ? LEVELS + 1 : Math.max(0, LEVELS - below);
    return Math.min(score, STEP - 1) + STEP * (level * (constraints.length + 1) + (confirmed[at] as number));
  });
  return { slots: found.slots.filter(isKept), scores: scores.filter(isKept), bestScore };
}

/** By slug, the constraints that a listing neither meets nor contradicts. */
export function unstatedConstraints(
  listings: readonly Listing[],
  constraints: readonly ReadConstraint[],
): Record<string, Constraint['kind'][]> {
  const unstated = listings.map((listing): [string, Constraint['kind'][]] => [
    listing.agent.slug,
    constraints.filter((constraint) => meetsConstraint(listing, constraint) === undefined).map(({ kind }) => kind),
  ]);
  return Object.fromEntries(unstated.filter(([, kinds]) => kinds.length > 0));
}
