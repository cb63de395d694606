import { readFileSync } from 'node:fs';

/** Products in `large.json`, each with the slugs that a model judged to be `alternatives` to it, and the `others`. */
const PRODUCTS = JSON.parse(readFileSync(new URL('alternatives.json', import.meta.url), 'utf8'));

const JUDGED = 5;

/** What share of the first five alternatives are real ones. One that was never judged counts against. */
export async function alternativesFigures(site, label) {
  const results = [];
  let unjudged = 0;
  for (const { slug, alternatives, others, set_aside = false } of PRODUCTS) {
    const shown = (await slugsOnPage(site, slug)).slice(0, JUDGED);
    results.push({ isSetAside: set_aside, share: shown.filter((each) => alternatives.includes(each)).length / JUDGED });
    unjudged += shown.filter((each) => !alternatives.includes(each) && !others.includes(each)).length;
  }
  const figures = [false, true].map((isSetAside) => {
    const group = results.filter((result) => result.isSetAside === isSetAside);
    return {
      name: `${label}: real alternatives to ${group.length} products${isSetAside ? ' set aside' : ''}, share`,
      value: group.reduce((sum, { share }) => sum + share, 0) / group.length,
    };
  });
  return [...figures, { name: `${label}: alternatives never judged`, value: unjudged }];
}

async function slugsOnPage(site, slug) {
  const page = await (await fetch(`${site.url}/alternatives/${slug}`)).text();
  const main = page.slice(page.indexOf('<main'), page.indexOf('</main>'));
  const linked = [...main.matchAll(/href="\/agents\/([^"/?#]+)"/g)].map(([, other]) => other);
  return [...new Set(linked)].filter((other) => other !== slug);
}
