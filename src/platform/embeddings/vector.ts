/** What a text means, as a direction: its length is 1. Only vectors of one model can be compared. */
export type Vector = Float32Array;

/** The cosine between two vectors: 1 for the same meaning. */
export function similarity(a: Vector, b: Vector): number {
  let sum = 0;
  let at = 0;
  // Four at a time, V8 checks the arrays once for all four, and takes little more than half as long.
  for (; at + 4 <= a.length; at += 4) {
    sum += productAt(a, b, at) + productAt(a, b, at + 1) + (productAt(a, b, at + 2) + productAt(a, b, at + 3));
  }
  for (; at < a.length; at++) sum += productAt(a, b, at);
  return sum;
}

const productAt = (a: Vector, b: Vector, at: number): number => (a[at] as number) * (b[at] as number);

export function toUnitLength(values: Float32Array): Vector {
  const length = Math.sqrt(similarity(values, values)) || 1;
  for (let at = 0; at < values.length; at++) values[at] = (values[at] as number) / length;
  return values;
}

/** The direction of one or more vectors together. Without `weights`, each has the same say. */
export function meanVector(vectors: readonly Vector[], weights: readonly number[] = []): Vector {
  const sum = new Float32Array(vectors[0]?.length ?? 0);
  for (const [place, vector] of vectors.entries()) {
    const weight = weights[place] ?? 1;
    for (let at = 0; at < sum.length; at++) sum[at] = (sum[at] as number) + weight * (vector[at] as number);
  }
  return toUnitLength(sum);
}

/** A signed byte for each dimension, which moves a similarity by about a thousandth. */
export function packVector(vector: Vector): Buffer {
  const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  return Buffer.from(Int8Array.from(vector, (value) => Math.round((127 * value) / largest)).buffer);
}

export const unpackVector = (bytes: Uint8Array): Vector =>
  toUnitLength(new Float32Array(new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length)));
