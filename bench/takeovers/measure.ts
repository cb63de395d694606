import { squashed } from '~/features/research/drafting/name-spelling';
import { nameOfPage } from '~/features/research/drafting/page-name';
import { readingOfHtml } from '~/features/research/listing-checks/verdict/reading';
import { casesOf, printTally, tally } from './cases';
import { localMeaning } from './local-meaning';
import { labelledPages, packageReadmes, wcxbPages } from './real-pages';

/** The pages of one part. One that is in both sets counts once. */
export function loadPages({ labelled, wcxb, packages, part }) {
  const own = labelled ? labelledPages(labelled) : [];
  const more = wcxb ? wcxbPages(wcxb).filter(({ url }) => !own.some((page) => page.url === url)) : [];
  const all = [...own, ...more, ...(packages ? packageReadmes(packages) : [])];
  return all.filter((page) => part === 'all' || page.part === part);
}

export function printNames(pages, verbose) {
  const named = pages.filter(({ kind, names }) => names && ['product', 'readme', 'github'].includes(kind));
  const wrong = named
    .map(({ id, names, reading }) => ({ id, names, found: nameOfPage(reading.page) }))
    .filter(({ names, found }) => !names.some((name) => squashed(name) === squashed(found)));
  console.log(`Names right: ${named.length - wrong.length} of ${named.length}`);
  if (verbose) for (const { id, names, found } of wrong) console.log(`  ${id}: “${found}” for “${names[0]}”`);
}

export async function measure({ models, verbose, ...sets }) {
  const pages = loadPages(sets).map((page) => ({ ...page, reading: readingOfHtml(page.html(), page.url) }));
  const cases = casesOf(pages);
  console.log(`${pages.length} pages\n\nWith the local model`);
  printTally(await tally(cases, await localMeaning(models)), verbose);
  console.log('Without it');
  printTally(await tally(cases, undefined), verbose);
  printNames(pages, verbose);
}
