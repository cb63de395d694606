import { readFileSync } from 'node:fs';
import { search } from './with-model.js';

/** Each has the slugs in `large.json` that a model judged `useful` to it, and those that it judged `useless`. */
const SEARCHES = JSON.parse(readFileSync(new URL('visitor-searches.json', import.meta.url), 'utf8'));

/** How many searches have three useful results in the first five. A result that was never judged counts against. */
export async function visitorSearchFigures(site, label, atLeast) {
  const results = [];
  let unjudged = 0;
  for (const { language, query, useful, useless, set_aside = false } of SEARCHES) {
    const slugs = (await search(site, query)).items.map(({ slug }) => slug);
    const isAnswered = slugs.filter((slug) => useful.includes(slug)).length >= 3;
    results.push({ isEnglish: language === 'en', isSetAside: set_aside, isAnswered });
    unjudged += slugs.filter((slug) => !useful.includes(slug) && !useless.includes(slug)).length;
  }
  const figures = [true, false].flatMap((isEnglish) =>
    [false, true].map((isSetAside) => {
      const group = results.filter((result) => result.isEnglish === isEnglish && result.isSetAside === isSetAside);
      const kind = `${isEnglish ? 'English' : 'other'} searches${isSetAside ? ' set aside' : ''}`;
      return {
        name: `${label}: ${group.length} ${kind}, share answered`,
        value: group.filter(({ isAnswered }) => isAnswered).length / group.length,
        atLeast: isEnglish ? atLeast : undefined,
      };
    }),
  );
  return [...figures, { name: `${label}: results never judged`, value: unjudged }];
}
