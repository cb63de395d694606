import { meanVector, similarity, toUnitLength, type Vector } from '~/platform/embeddings/vector';
import type { Directory } from '../directory';
import type { Listing } from '../listing';
import { likelyNeighbours, similarityAt, vectorAt } from './vector-index';
import type { Witnesses } from './witnesses';

/** A product's peers do not mention it, but are the closest to the listings that do. */
const PEERS = { used: 20, measured: 300, shareOfBest: 0.6 };

/**
 * What a famous product does. Its own vector is mostly its name and a slogan, so it is joined by those of its stand-ins
 * and its rivals, and the name is taken out of all three. Listings newer than `asOf` have no say.
 */
export function productVector(directory: Directory, own: Vector, witnesses: Witnesses, asOf: number): Vector {
  const { standIns, addOns, rivals, all } = witnesses;
  const [withName = own] = meanOf(directory, [...standIns, ...addOns]);
  const peers = peersOf(directory, withName, all, asOf);
  const parts = [own, ...meanOf(directory, standIns), ...meanOf(directory, rivals)];
  if (peers.length < PEERS.used) return meanVector(parts);

  // The two groups share a subject, so what tells them apart is the name.
  const name = without(withName, meanVector(peers));
  return meanVector(parts.map((part) => without(part, name)));
}

/** What a product does that has no listing: what its rivals do, and what the listings closest to its mentions do. */
export function unlistedProductVector(
  directory: Directory,
  mentions: Listing[],
  rivals: Listing[],
  asOf: number,
): Vector | undefined {
  const [withName] = meanOf(directory, mentions);
  const peers = withName ? peersOf(directory, withName, new Set(mentions), asOf) : [];
  return peers.length > 0 ? meanVector([meanVector(peers), ...meanOf(directory, rivals)]) : undefined;
}

/** One vector, or none where no listing has been embedded. */
function meanOf({ vectors }: Directory, listings: Listing[]): Vector[] {
  const each = listings.flatMap(({ slot }) => vectorAt(vectors, slot) ?? []);
  return each.length > 0 ? [meanVector(each)] : [];
}

function peersOf({ vectors, listings }: Directory, subject: Vector, mentions: Set<Listing>, asOf: number): Vector[] {
  return likelyNeighbours(vectors, subject, PEERS.measured + mentions.size)
    .slots.map((slot) => listings[slot] as Listing)
    .filter((listing) => !mentions.has(listing) && listing.created <= asOf)
    .map(({ slot }) => ({ slot, score: similarityAt(vectors, slot, subject) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, PEERS.used)
    .filter(({ score }, _, [best]) => score >= PEERS.shareOfBest * (best?.score ?? 0))
    .map(({ slot }) => vectorAt(vectors, slot) as Vector);
}

/** A vector with nothing left of one direction. */
function without(vector: Vector, direction: Vector): Vector {
  const amount = similarity(vector, direction);
  return toUnitLength(vector.map((value, at) => value - amount * (direction[at] as number)));
}
