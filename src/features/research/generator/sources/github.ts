import { z } from 'zod';
import { GITHUB_API_VERSION } from '~/platform/repositories/github';
import { pauseAskedBy } from '~/platform/retry-after';
import { DISCOVERY_SOURCE_LABELS } from '~/shared/domain/research/generator';
import { hostOf } from '~/shared/lib/url';
import { askSource, type DiscoverySource, parseAnswer, type SearchSettings, urlWith, validItems } from './source';

const PER_PAGE = 50;
/** GitHub serves no result beyond this one. */
const REACHABLE = 1000;
const NO_PRODUCT_PAGE =
  /(^|\.)(x\.com|twitter\.com|discord\.(gg|com)|t\.me|youtube\.com|youtu\.be|linkedin\.com|arxiv\.org|medium\.com)$/;

const replySchema = z.object({
  total_count: z.number(),
  incomplete_results: z.boolean().catch(false),
  items: z.array(z.unknown()),
});
const repositorySchema = z.object({
  html_url: z.string(),
  homepage: z.string().nullish(),
  archived: z.boolean().catch(false),
  disabled: z.boolean().catch(false),
  fork: z.boolean().catch(false),
});

/** Works down the search by stars. At its end it starts again, and only what is new since then is a candidate. */
export const githubSearch = ({ query, base_url }: SearchSettings, token: string | null): DiscoverySource => ({
  id: 'github',
  kind: 'github',
  label: DISCOVERY_SOURCE_LABELS.github,
  search: `${base_url} ${query}`,
  async read(ctx, { page = 1 }: { page?: number }, signal) {
    const url = urlWith(`${base_url}/search/repositories`, {
      q: query,
      sort: 'stars',
      order: 'desc',
      per_page: PER_PAGE,
      page,
    });
    const headers = { ...GITHUB_API_VERSION, ...(token && { Authorization: `Bearer ${token}` }) };
    const answer = await askSource(ctx, url, { accept: 'application/vnd.github+json', headers, signal });
    const { total_count, incomplete_results, items } = parseAnswer(answer, replySchema);

    const isEnd = items.length === 0 || page * PER_PAGE >= Math.min(total_count, REACHABLE);
    return {
      finds: validItems(items, repositorySchema)
        .filter(({ archived, disabled, fork }) => !archived && !disabled && !fork)
        .map(({ homepage, html_url }) => ({ url: productPage(homepage?.trim()), secondUrl: html_url })),
      place: { page: isEnd ? 1 : page + 1 },
      // A search that timed out has gaps, which the next pass fills. Asking on now would only time out again.
      isLast: isEnd || incomplete_results,
      pauseMs: pauseAskedBy(answer, ctx.now()),
    };
  },
});

function productPage(homepage: string | undefined): string | undefined {
  if (!homepage?.includes('.')) return undefined;
  const url = homepage.includes('://') ? homepage : `https://${homepage}`;
  return NO_PRODUCT_PAGE.test(hostOf(url)) ? undefined : url;
}
