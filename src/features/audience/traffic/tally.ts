import type { Context } from '~/platform/context';
import { perContext } from '~/platform/per-context';
import { repeatUntilClosed } from '~/platform/repeat';
import { singleLine, truncate } from '~/shared/lib/text';
import { SECOND } from '~/shared/lib/time';
import type { Arrival } from './arrivals';
import { subjectOf } from './counted-sightings';
import { saveTallies } from './save-tallies';

export type Tally =
  | Arrival
  | { kind: 'view'; agentId: string }
  | { kind: 'impression'; sponsorshipId: string }
  | { kind: 'search'; query: string; found: boolean }
  | { kind: 'click'; agentId: string; affiliate: boolean; sponsorshipId?: string | undefined };

export interface ReaderTally {
  tally: Tally;
  /** An address, a space and a browser's name, or null for a program. It is stored only as a salted hash. */
  reader: string | null;
  /** How often it happened since the last save. */
  times: number;
}

/** While the database is away, sightings past this many are let go. */
const MAX_WAITING = 20_000;

const waitingOf = perContext((ctx) => {
  ctx.onClose(() => flushTallies(ctx));
  repeatUntilClosed(ctx, 'Saving views and clicks', SECOND, () => flushTallies(ctx));
  return new Map<string, ReaderTally>();
});

/** Notes something to count and returns at once. Of what a program does, only its clicks are noted, as raw ones. */
export function addTally(ctx: Context, tally: Tally, reader: string | null, times = 1): void {
  if (reader === null && tally.kind !== 'click') return;
  const waiting = waitingOf(ctx);
  const key = `${tally.kind} ${reader}\n${subjectOf(tally)}`;
  const earlier = waiting.get(key);
  if (earlier) earlier.times += times;
  else if (waiting.size < MAX_WAITING) waiting.set(key, { tally, reader, times });
}

export async function flushTallies(ctx: Context): Promise<void> {
  const sightings = waitingOf(ctx);
  // Short transactions leave room for the writes that visitors are waiting on.
  for (let rounds = Math.ceil(sightings.size / 200); rounds > 0; rounds--) {
    const batch = [...sightings].slice(0, 200);
    for (const [key] of batch) sightings.delete(key);
    try {
      await saveTallies(
        ctx,
        batch.map(([, sighting]) => sighting),
      );
    } catch (error) {
      for (const [, { tally, reader, times }] of batch) addTally(ctx, tally, reader, times);
      throw error;
    }
    await new Promise(setImmediate);
  }
}

/** Spellings that differ only in case and spacing are one search. */
export const searchTally = (query: string, found: boolean): Tally => ({
  kind: 'search',
  query: truncate(singleLine(query).toLowerCase(), 120),
  found,
});
