import type { Context } from '~/platform/context';
import { networkOf } from '~/platform/network-of';
import { READERS_PER_NETWORK } from '~/shared/domain/audience/ranking';
import { keepFirstSeenToday } from './readers';
import type { ReaderTally, Tally } from './tally';

/** What a reader counts once a day for. A sponsor's link is apart from its agent's own. */
export function subjectOf(tally: Tally): string {
  if (tally.kind === 'arrival') return `${tally.path} ${tally.referrer}`;
  if (tally.kind === 'search') return tally.query;
  if (tally.kind === 'impression') return tally.sponsorshipId;
  return tally.kind === 'click' && tally.sponsorshipId ? `${tally.agentId} ${tally.sponsorshipId}` : tally.agentId;
}

/** What a network is capped for. Anybody can make up a sponsorship's id or a referrer, so those are no part of it. */
function cappedSubjectOf(tally: Tally): string {
  if (tally.kind === 'arrival') return tally.path;
  return tally.kind === 'click' ? tally.agentId : subjectOf(tally);
}

const describeSighting = ({ tally, reader }: ReaderTally): string =>
  JSON.stringify([tally.kind, subjectOf(tally), reader]);

const networkOfReader = ({ reader }: ReaderTally): string => networkOf(reader?.split(' ', 1)[0] ?? '');

/** Those that count: made by a person, for the first time today, and within their network's share. */
export async function countedSightings(ctx: Context, sightings: readonly ReaderTally[]): Promise<ReaderTally[]> {
  const byPeople = sightings.filter(({ reader }) => reader !== null);
  const fresh = await keepFirstSeenToday(ctx, byPeople, 1, describeSighting);
  const capped = await keepFirstSeenToday(ctx, fresh, READERS_PER_NETWORK.subject, (sighting) =>
    JSON.stringify(['network', sighting.tally.kind, cappedSubjectOf(sighting.tally), networkOfReader(sighting)]),
  );
  return keepFirstSeenToday(ctx, capped, READERS_PER_NETWORK.kind, (sighting) =>
    JSON.stringify(['network', sighting.tally.kind, networkOfReader(sighting)]),
  );
}
