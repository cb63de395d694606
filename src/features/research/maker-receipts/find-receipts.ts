import { ownerAt } from '~/features/catalog/agents/owner-at';
import { readPage } from '~/features/research/drafting/read-site';
import { attachReceipts, unbackedStatements } from '~/features/review/submissions/maker-receipts';
import { mayFetchForEntries } from '~/features/site/settings/may-fetch-for-entries';
import type { Context } from '~/platform/context';
import type { ExtractedPage } from '~/platform/html/extract-page';
import { parseRepositoryUrl } from '~/platform/repositories/address';
import { AppError } from '~/shared/lib/errors';
import { backStatements } from './back-statements';

/** Reads the pages that a maker linked to, and gives a receipt to what those bear out. A passing failure is thrown last. */
export async function findReceipts(ctx: Context, agentId: string, signal: AbortSignal): Promise<void> {
  const waiting = (await mayFetchForEntries(ctx)) && (await unbackedStatements(ctx, agentId));
  if (!waiting) return;
  const { run_url, details } = waiting.listing;
  const repository = details.repository_url?.value;
  const owners = [run_url, repository && parseRepositoryUrl(repository) && repository].flatMap((url) =>
    url ? ownerAt(url) : [],
  );
  const isOwn = (url: string): boolean => owners.includes(ownerAt(url));
  const links = [details.pricing_url?.value, run_url, details.docs_url?.value, repository].flatMap((url) => url ?? []);

  const pages: ExtractedPage[] = [];
  let passingFailure: AppError | undefined;
  for (const url of new Set(links.filter(isOwn))) {
    try {
      pages.push(await readPage(ctx, url, signal));
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      if (error.code === 'upstream' || error.code === 'rate_limited') passingFailure = error;
      ctx.log.info({ agentId, reason: error.message }, 'A maker’s page could not be read');
    }
  }
  const own = pages.filter(({ url }) => isOwn(url));
  await attachReceipts(ctx, agentId, backStatements(waiting.unbacked, own, ctx.now()));
  if (passingFailure) throw passingFailure;
}
