import { readFileSync } from 'node:fs';
import { search } from './with-model.js';

/** Searches such as "like X but for Y", each with the slugs in `large.json` that a model judged `useful` or `useless`. */
const SEARCHES = JSON.parse(readFileSync(new URL('like-but-searches.json', import.meta.url), 'utf8'));

/** What share of the first five results do the product's job and meet the wish. One that was never judged counts against. */
export async function likeButFigures(site, label) {
  const figures = [];
  let unjudged = 0;
  for (const isSetAside of [false, true]) {
    const group = SEARCHES.filter(({ set_aside = false }) => set_aside === isSetAside);
    let found = 0;
    for (const { query, useful, useless } of group) {
      const slugs = (await search(site, query)).items.map(({ slug }) => slug);
      found += slugs.filter((slug) => useful.includes(slug)).length;
      unjudged += slugs.filter((slug) => !useful.includes(slug) && !useless.includes(slug)).length;
    }
    const name = `${label}: ${group.length} "like X but" searches${isSetAside ? ' set aside' : ''}, share useful`;
    figures.push({ name, value: found / (5 * group.length) });
  }
  return [...figures, { name: `${label}: their results never judged`, value: unjudged }];
}
