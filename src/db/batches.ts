/** Splits a list so that no statement passes either database's limit on parameters. */
export function* inBatches<Item>(items: readonly Item[], size = 500): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
