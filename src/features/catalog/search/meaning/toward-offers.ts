import type { ReadyModel } from '~/features/catalog/embeddings/serving-model';
import { closenessOf } from '~/platform/embeddings/calibrate';
import { meanVector, similarity, type Vector } from '~/platform/embeddings/vector';

/** A query further than this from every need stays as it is. */
const LEAST_CLOSENESS = 0.2;
/** What the offers weigh against the query, where it is exactly one of the needs. */
const FULL_WEIGHT = 1.3;
/** A need that is this much further than the closest has about a third of its say. */
const SPREAD = 0.03;

/**
 * People tell of a problem and listings of a product, so "my essay sounds like a robot" is closest to essay writers.
 * This moves a query toward what listings offer for the needs that it is closest to.
 */
export function towardOffers(query: Vector, model: ReadyModel): Vector {
  const closenessTo = (other: Vector): number => closenessOf(similarity(query, other), model);
  const needs = model.needs.map(({ asked, offered }) => ({ offered, closeness: closenessTo(asked) }));
  const closest = Math.max(...needs.map(({ closeness }) => closeness));
  const least = Math.max(LEAST_CLOSENESS, closenessTo(model.gibberish));
  if (closest <= least) return query;

  const rivals = needs.filter(({ closeness }) => closeness > closest - 5 * SPREAD);
  const offers = meanVector(
    rivals.map(({ offered }) => offered),
    rivals.map(({ closeness }) => Math.exp((closeness - closest) / SPREAD)),
  );
  return meanVector([query, offers], [1, (FULL_WEIGHT * (closest - least)) / (1 - least)]);
}
