import { search } from './with-model.js';

/** Each search with how many of its first five results were judged useful, and how many results were never judged. */
export async function judgeSearches(site, searches) {
  const results = [];
  let unjudged = 0;
  for (const { language, query, useful, useless, set_aside = false } of searches) {
    const slugs = (await search(site, query)).items.map(({ slug }) => slug);
    results.push({ language, isSetAside: set_aside, found: slugs.filter((slug) => useful.includes(slug)).length });
    unjudged += slugs.filter((slug) => !useful.includes(slug) && !useless.includes(slug)).length;
  }
  return { results, unjudged };
}
