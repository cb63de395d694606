import { readFileSync } from 'node:fs';
import { judgeSearches } from './judge-searches.js';

/** Each has the slugs in `large.json` that a model judged `useful` to it, and those that it judged `useless`. */
const SEARCHES = JSON.parse(readFileSync(new URL('visitor-searches.json', import.meta.url), 'utf8'));

/** How many searches have three useful results in the first five. A result that was never judged counts against. */
export async function visitorSearchFigures(site, label, atLeast) {
  const { results, unjudged } = await judgeSearches(site, SEARCHES);
  const figures = [true, false].flatMap((isEnglish) =>
    [false, true].map((isSetAside) => {
      const group = results.filter(
        (result) => (result.language === 'en') === isEnglish && result.isSetAside === isSetAside,
      );
      const kind = `${isEnglish ? 'English' : 'other'} searches${isSetAside ? ' set aside' : ''}`;
      return {
        name: `${label}: ${group.length} ${kind}, share answered`,
        value: group.filter(({ found }) => found >= 3).length / group.length,
        atLeast: isEnglish ? atLeast : undefined,
      };
    }),
  );
  return [...figures, { name: `${label}: results never judged`, value: unjudged }];
}
