import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { getJson, withSite } from './site.js';

/** nDCG@5 over the API. `queriesFile` is CSV with `query` and `url`, the address of the one right entry. */
export function searchQuality(catalogueFile, queriesFile) {
  const queries = parse(readFileSync(queriesFile), { columns: true, bom: true });
  return withSite(catalogueFile, async (site) => {
    let gain = 0;
    for (const { query, url } of queries) {
      const { items } = await getJson(`${site.url}/api/v1/agents?${new URLSearchParams({ q: query, limit: 5 })}`);
      const rank = items.findIndex((agent) => agent.run_url === url) + 1;
      if (rank > 0) gain += 1 / Math.log2(rank + 1);
    }
    return [
      {
        name: `nDCG@5, ${queries.length} queries over ${site.total} agents`,
        value: gain / queries.length,
        atLeast: 0.54,
      },
    ];
  });
}
