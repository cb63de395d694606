import { unpackVector, type Vector } from '~/platform/embeddings/vector';

/** One model's vectors by slot. Their signs find the likely neighbours quickly, and their bytes then measure them. */
export interface VectorIndex {
  model: string | undefined;
  size: number;
  dimensions: number;
  /** Each vector as it is stored, one after another, filled up with zeros to a multiple of four bytes. */
  bytes: DataView;
  /** What brings a slot's bytes to length 1. It is 0 where the slot has no vector. */
  scales: Float32Array;
  /** A bit for each dimension, set where it is positive: an array by slot for each 32 dimensions. */
  signs: Int32Array[];
  /** Past the last slot that has had a vector. */
  end: number;
}

export const createVectorIndex = (model?: string): VectorIndex => ({
  model,
  size: 0,
  dimensions: 0,
  bytes: new DataView(new ArrayBuffer(0)),
  scales: new Float32Array(0),
  signs: [],
  end: 0,
});

/** Words of signs are compared three at a time, which takes little more than half as long. */
const wordsFor = (dimensions: number): number => 3 * Math.ceil(dimensions / (3 * 32));

const startOf = (slot: number, dimensions: number): number => slot * 4 * Math.ceil(dimensions / 4);

export const hasVector = ({ scales }: VectorIndex, slot: number): boolean => Boolean(scales[slot]);

export function putVector(index: VectorIndex, slot: number, packed: Uint8Array): void {
  removeVector(index, slot);
  index.dimensions ||= packed.length;
  const { dimensions } = index;
  if (packed.length !== dimensions) return;
  if (slot >= index.scales.length) grow(index, Math.ceil(1.25 * (slot + 1)));

  const bytes = new Int8Array(index.bytes.buffer, startOf(slot, dimensions), dimensions);
  bytes.set(packed);
  let squares = 0;
  for (let at = 0; at < dimensions; at++) squares += (bytes[at] as number) ** 2;
  index.scales[slot] = 1 / Math.sqrt(squares || 1);
  const signs = bitsWhere(bytes, (value) => value > 0);
  for (const [word, column] of index.signs.entries()) column[slot] = signs[word] as number;
  index.end = Math.max(index.end, slot + 1);
  index.size++;
}

export function removeVector(index: VectorIndex, slot: number): void {
  if (!hasVector(index, slot)) return;
  index.scales[slot] = 0;
  index.size--;
}

export function vectorAt(index: VectorIndex, slot: number): Vector | undefined {
  if (!hasVector(index, slot)) return undefined;
  return unpackVector(new Uint8Array(index.bytes.buffer, startOf(slot, index.dimensions), index.dimensions));
}

export function similarityAt({ bytes, scales, dimensions }: VectorIndex, slot: number, query: Vector): number {
  const start = startOf(slot, dimensions);
  let sum = 0;
  for (let at = 0; at < dimensions; at += 4) {
    // Reading four bytes at once and shifting them apart is quicker than reading each.
    const four = bytes.getInt32(start + at);
    sum +=
      (four >> 24) * (query[at] ?? 0) +
      ((four << 8) >> 24) * (query[at + 1] ?? 0) +
      (((four << 16) >> 24) * (query[at + 2] ?? 0) + ((four << 24) >> 24) * (query[at + 3] ?? 0));
  }
  return sum * (scales[slot] as number);
}

/**
 * About `count` slots whose signs agree best with a query's, in no order. They differ in at most `maxDistance` signs.
 * Given back, that selects the same slots whatever has been added since.
 */
export function likelyNeighbours(
  index: VectorIndex,
  query: Vector,
  count: number,
  pinnedDistance?: number,
): { slots: number[]; maxDistance: number } {
  const distances = signDistances(index, query);
  const maxDistance = pinnedDistance ?? distanceHolding(distances, count, index.dimensions);
  const slots: number[] = [];
  for (let slot = 0; slot < distances.length; slot++) if ((distances[slot] as number) <= maxDistance) slots.push(slot);
  return { slots, maxDistance };
}

function signDistances({ signs, scales, dimensions, end }: VectorIndex, query: Vector): Int32Array {
  // The sign of a value near 0 is mostly chance, so only the larger half of the query counts.
  const median = query.map(Math.abs).sort()[dimensions >> 1] as number;
  const counted = bitsWhere(query, (value) => Math.abs(value) >= median);
  const wanted = bitsWhere(query, (value) => value > 0);
  const distances = new Int32Array(end);
  for (let word = 0; word < signs.length; word += 3) {
    addDifferences(distances, signs.slice(word), wanted.subarray(word), counted.subarray(word));
  }
  for (let slot = 0; slot < end; slot++) if (scales[slot] === 0) distances[slot] = dimensions + 1;
  return distances;
}

/** Adds how many of the counted signs differ from those wanted, in the first three words. */
function addDifferences(distances: Int32Array, signs: Int32Array[], wanted: Int32Array, counted: Int32Array): void {
  const [a, b, c] = signs as [Int32Array, Int32Array, Int32Array];
  const [wantedA = 0, wantedB = 0, wantedC = 0] = wanted;
  const [countedA = 0, countedB = 0, countedC = 0] = counted;
  for (let slot = 0; slot < distances.length; slot++) {
    const counts =
      countInFours(((a[slot] as number) ^ wantedA) & countedA) +
      countInFours(((b[slot] as number) ^ wantedB) & countedB) +
      countInFours(((c[slot] as number) ^ wantedC) & countedC);
    distances[slot] = ((distances[slot] as number) + sumOfFours(counts | 0)) | 0;
  }
}

function distanceHolding(distances: Int32Array, count: number, dimensions: number): number {
  const slotsAt = new Int32Array(dimensions + 2);
  for (let slot = 0; slot < distances.length; slot++) (slotsAt[distances[slot] as number] as number)++;
  let maxDistance = 0;
  for (let within = slotsAt[0] as number; within < count && maxDistance < dimensions; )
    within += slotsAt[++maxDistance] as number;
  return maxDistance;
}

function bitsWhere(values: ArrayLike<number>, holds: (value: number) => boolean): Int32Array {
  const bits = new Int32Array(wordsFor(values.length));
  for (let at = 0; at < values.length; at++) {
    bits[at >> 5] = (bits[at >> 5] as number) | (Number(holds(values[at] as number)) << at);
  }
  return bits;
}

/** Each four bits become the count of those set among them. Three such counts still fit in four bits. */
function countInFours(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  return (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
}

const sumOfFours = (counts: number): number =>
  Math.imul((counts & 0x0f0f0f0f) + ((counts >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;

function grow(index: VectorIndex, slots: number): void {
  const { bytes, scales, signs, dimensions } = index;
  index.bytes = new DataView(new ArrayBuffer(startOf(slots, dimensions)));
  new Uint8Array(index.bytes.buffer).set(new Uint8Array(bytes.buffer));
  index.scales = new Float32Array(slots);
  index.scales.set(scales);
  index.signs = Array.from({ length: wordsFor(dimensions) }, () => new Int32Array(slots));
  for (const [word, column] of signs.entries()) index.signs[word]?.set(column);
}
