import { readFileSync } from 'node:fs';
import { judgeSearches } from './judge-searches.js';

/** Searches such as "like X but for Y", each with the slugs in `large.json` that a model judged `useful` or `useless`. */
const SEARCHES = JSON.parse(readFileSync(new URL('like-but-searches.json', import.meta.url), 'utf8'));

/** What share of the first five results do the product's job and meet the wish. One that was never judged counts against. */
export async function likeButFigures(site, label) {
  const { results, unjudged } = await judgeSearches(site, SEARCHES);
  const figures = [false, true].map((isSetAside) => {
    const group = results.filter((result) => result.isSetAside === isSetAside);
    return {
      name: `${label}: ${group.length} "like X but" searches${isSetAside ? ' set aside' : ''}, share useful`,
      value: group.reduce((sum, { found }) => sum + found, 0) / (5 * group.length),
    };
  });
  return [...figures, { name: `${label}: their results never judged`, value: unjudged }];
}
