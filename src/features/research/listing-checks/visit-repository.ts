import { repositoriesOf } from '~/features/site/settings/sources';
import type { Context } from '~/platform/context';
import { parseRepositoryUrl } from '~/platform/repositories/address';
import { repositoryHtml } from '~/platform/repositories/repository-html';
import { AppError } from '~/shared/lib/errors';
import type { PageVisit } from './verdict/judge-visit';
import { readingOfHtml } from './verdict/reading';

/**
 * A repository as its host's API tells of it, in the form of a visit: a rename is a 301, and a missing one a 404.
 * Undefined for any other address, and while the API does not answer or its allowance is spent.
 */
export async function visitRepository(ctx: Context, url: string, signal?: AbortSignal): Promise<PageVisit | undefined> {
  const address = parseRepositoryUrl(url);
  if (!address) return undefined;
  try {
    const repositories = await repositoriesOf(ctx, { signal, inBackground: true });
    const repository = await repositories.read(address);
    if (!repository) return { answer: answerOf(url, 404, ''), reading: null };
    const readme = await repositories.readme(repository.address);
    // Only the folder's own page tells whether it is gone or merely has no README.
    if (!readme && address.folder) return undefined;

    const html = repositoryHtml(repository, readme);
    const redirects = repository.renamed ? [{ from: url, to: repository.url, status: 301 }] : [];
    const answer = { ...answerOf(repository.url, 200, html), redirects };
    return { answer, reading: readingOfHtml(html, repository.url), repository };
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    return undefined;
  }
}

const answerOf = (url: string, status: number, html: string): PageVisit['answer'] => ({
  url,
  status,
  headers: new Headers(),
  contentType: 'text/html',
  body: Buffer.from(html),
  redirects: [],
  text: () => html,
});
