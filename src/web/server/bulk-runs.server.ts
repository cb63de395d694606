import { undoRun } from '~/features/operations/bulk/start-run';
import { listBulkRuns } from '~/features/operations/bulk/view-runs';
import { parseInput } from '~/shared/domain/common/field-schemas';
import type { BulkRun } from '~/shared/domain/operations/bulk';
import { bulkRunSchema } from '~/shared/domain/operations/bulk-schemas';
import { countOf } from '~/shared/lib/text';
import type { Notice } from '~/web/lib/action-result';
import { adminVisitOf, type RouteArgs } from './visit.server';

const RUNS_SHOWN = 10;

export function recentBulkRuns(args: RouteArgs): Promise<BulkRun[]> {
  const { ctx, admin } = adminVisitOf(args);
  return listBulkRuns(ctx, admin, RUNS_SHOWN);
}

export async function undoPostedRun(args: RouteArgs, values: Record<string, string>): Promise<{ notice: Notice }> {
  const { ctx, admin } = adminVisitOf(args);
  return runNotice(await undoRun(ctx, admin, parseInput(bulkRunSchema, values).id));
}

const STATES = { running: 'Started', done: 'Done', undoing: 'Undoing', undone: 'Undone' };

export function runNotice({ title, state, left, notes }: BulkRun): { notice: Notice } {
  const description = left > 0 ? `Left ${countOf(left, 'agent')} alone. ${notes[0]}` : undefined;
  return { notice: { title: `${STATES[state]}: ${title}`, description, tone: left > 0 ? 'info' : 'good' } };
}
