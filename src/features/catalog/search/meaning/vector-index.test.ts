import { expect, test } from 'vitest';
import { packVector, similarity, toUnitLength } from '~/platform/embeddings/vector';
import { createVectorIndex, likelyNeighbours, putVector, removeVector, similarityAt } from './vector-index';

let seed = 1;
const random = () => {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647 - 0.5;
};
const randomVector = (dimensions) => toUnitLength(Float32Array.from({ length: dimensions }, random));
const near = (vector) => toUnitLength(vector.map((value) => value + 0.2 * random()));

test.each([384, 301])('in %i dimensions, signs find the neighbours that a full scan would', (dimensions) => {
  const query = randomVector(dimensions);
  const vectors = Array.from({ length: 2000 }, (_, slot) => (slot % 200 ? randomVector(dimensions) : near(query)));
  const index = createVectorIndex();
  for (const [slot, vector] of vectors.entries()) putVector(index, slot, packVector(vector));
  removeVector(index, 200);

  const { slots, maxDistance } = likelyNeighbours(index, query, 9);
  expect(slots).toEqual([0, 400, 600, 800, 1000, 1200, 1400, 1600, 1800]);
  for (const slot of slots) expect(similarityAt(index, slot, query)).toBeCloseTo(similarity(vectors[slot], query), 2);
  expect(likelyNeighbours(index, query, 5000).slots).toHaveLength(1999);

  putVector(index, 2000, packVector(query));
  expect(likelyNeighbours(index, query, 9, maxDistance).slots).toEqual([...slots, 2000]);
});
