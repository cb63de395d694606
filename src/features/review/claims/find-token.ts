import { repositoriesOf } from '~/features/site/settings/sources';
import type { Context } from '~/platform/context';
import { FetchError, type Fetched } from '~/platform/fetch/fetched';
import { guardedFetch } from '~/platform/fetch/guarded-fetch';
import type { RepositoryAddress } from '~/platform/repositories/address';
import { runTask } from '~/platform/workers/task';
import { AppError } from '~/shared/lib/errors';
import { hostOf } from '~/shared/lib/url';
import { headTokensTask } from './head-tokens.task';

export const META_NAME = 'rollcall-verification';
const TOKEN_FILE = `${META_NAME}.txt`;
export const tokenFileAt = (url: string): string => new URL(`/.well-known/${TOKEN_FILE}`, url).href;

const hasLine = (text: string, token: string): boolean => text.split('\n').some((line) => line.trim() === token);

/** Only the default branch counts: a host also serves a stranger's fork or pull request under the repository's name. */
export async function requireTokenInRepository(ctx: Context, address: RepositoryAddress, token: string): Promise<void> {
  const text = await (await repositoriesOf(ctx)).file({ ...address, ref: null }, TOKEN_FILE);
  if (text !== null && hasLine(text, token)) return;
  const file = tokenFileIn(address);
  const found =
    text === null ? `The default branch of ${address.path} has no ${file}.` : `The token is not in ${file}.`;
  throw new AppError('unprocessable', found, { title: 'We could not find the token' });
}

export const tokenFileIn = ({ folder }: RepositoryAddress): string => (folder ? `${folder}/${TOKEN_FILE}` : TOKEN_FILE);

/** Throws, saying what was found instead, unless the listed site shows the token in one of its two places. */
export async function requireToken(ctx: Context, url: string, token: string): Promise<void> {
  const inPage = await lookAt(ctx, url, async (page) =>
    (await runTask(ctx, headTokensTask, { html: page.text('UTF-8'), metaName: META_NAME })).includes(token),
  );
  if (inPage === true) return;
  const holdsToken = async (file: Fetched): Promise<boolean> =>
    new URL(file.url).pathname.startsWith('/.well-known/') && hasLine(file.text('UTF-8'), token);
  const inFile = await lookAt(ctx, tokenFileAt(url), holdsToken);
  if (inFile === true) return;
  throw new AppError('unprocessable', `The page: ${inPage} The file: ${inFile}`, {
    title: 'We could not find the token',
  });
}

async function lookAt(
  ctx: Context,
  url: string,
  holdsToken: (answer: Fetched) => Promise<boolean>,
): Promise<true | string> {
  try {
    const answer = await guardedFetch(ctx, url, { maxBytes: 1_000_000, truncate: true });
    if (hostOf(answer.url) !== hostOf(url)) return `it redirects to another site, ${hostOf(answer.url)}.`;
    if (answer.status !== 200) return `it answers ${answer.status}.`;
    return (await holdsToken(answer)) || 'the token is not in it.';
  } catch (error) {
    if (error instanceof FetchError) return error.message;
    throw error;
  }
}
