import { findDuplicates } from '~/features/review/queue/duplicates';
import type { Duplicate } from '~/shared/domain/review/review';
import { adminVisitOf } from '~/web/server/visit.server';
import type { Route } from './+types/agents.$id_.duplicates';

/** The released address of `review/:id/duplicates`, which is in a section that moderators may open. */
export function loader(args: Route.LoaderArgs): Promise<Duplicate[]> {
  const { ctx, admin } = adminVisitOf(args);
  return findDuplicates(ctx, admin, args.params.id);
}
