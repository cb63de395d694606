import type { AgentRow } from '~/db/tables/catalog';
import { ICON_SIZE } from '~/features/site/images/images';
import { repositoriesOf } from '~/features/site/settings/sources';
import type { Context } from '~/platform/context';
import { parseRepositoryUrl, type RepositoryAddress, rawFileUrl } from '~/platform/repositories/address';
import type { HostedActivity, Repository } from '~/platform/repositories/repositories';
import { licenceLine } from '~/platform/repositories/repository-html';
import { MAX_ITEMS, type RepositoryActivity } from '~/shared/domain/catalog/details';
import type { Facts } from '~/shared/domain/catalog/facts';
import { singleLine, truncate } from '~/shared/lib/text';
import { type EnrichmentFindings, joinPatches, lacksLogo, receipt } from './findings';
import { copyFirstPicture } from './pictures';
import { bearsName } from './product-links';
import { fromServerJson, MENTIONS_MCP } from './protocol-files';

/** Those of the licences that code hosts recognise which the Open Source Initiative has approved. */
const OPEN_SOURCE =
  /^(?:0BSD|AFL|[AL]?GPL|Apache|Artistic|BlueOak|BSD-[23]-Clause$|BSL-1\.0|ECL|EPL|EUPL|ISC|MIT|MPL|MS-[PR]L|MulanPSL|NCSA|OSL|PostgreSQL|Unlicense|UPL|Zlib)/i;

type Located = Pick<AgentRow, 'run_url' | 'url' | 'details'>;

/** The address of the listing's repository, where that is on a host whose API we read. */
export const repositoryUrlOf = ({ run_url, url, details }: Located): string | undefined =>
  [details.repository_url?.value, run_url, url].find((each): each is string =>
    Boolean(each && parseRepositoryUrl(each)),
  );

function activityOf(repository: Repository, { lastCommitAt, releases }: HostedActivity, now: Date): RepositoryActivity {
  return {
    url: repository.url,
    stars: repository.stars,
    forks: repository.forks,
    open_issues: repository.openIssues,
    language: repository.language,
    last_commit_at: lastCommitAt ?? repository.pushedAt,
    archived: repository.archived,
    releases: releases
      .flatMap(({ version, publishedAt, url }) =>
        publishedAt ? [{ version: truncate(singleLine(version), 128), published_at: publishedAt, url }] : [],
      )
      .slice(0, MAX_ITEMS.releases),
    checked_at: now.toISOString(),
  };
}

function licenceFacts({ licence, url }: Repository, now: Date): Facts {
  if (!licence) return {};
  const source = receipt(url, licenceLine(licence), now);
  return {
    licence: { value: licence.spdx, ...source },
    ...(OPEN_SOURCE.test(licence.spdx) && { open_source: { value: true, ...source } }),
  };
}

/** A site may link to a repository that holds only a part of the product. One that somebody named is taken at their word. */
const isTheProduct = (agent: AgentRow, address: RepositoryAddress): boolean =>
  agent.details.repository_url?.origin !== 'page' || bearsName(address, [agent.name]);

/**
 * A repository and its figures, in three calls, or null where its host has none such. `known` saves one call, where a
 * check has just read it. Throws `rate_limited` while the host's allowance is spent.
 */
export async function readFigures(
  ctx: Context,
  url: string,
  signal: AbortSignal,
  known?: Repository,
): Promise<{ repository: Repository; activity: RepositoryActivity } | null> {
  const repositories = await repositoriesOf(ctx, { signal, inBackground: true });
  const address = parseRepositoryUrl(url);
  const repository = known ?? (address && (await repositories.read(address)));
  if (!repository) return null;
  return { repository, activity: activityOf(repository, await repositories.activity(repository.address), ctx.now()) };
}

/** Its figures, licence and logo, and for one more call the `server.json` of a listing that speaks of MCP. */
export async function findInRepository(
  ctx: Context,
  agent: AgentRow,
  signal: AbortSignal,
  known?: Repository,
): Promise<EnrichmentFindings> {
  const url = repositoryUrlOf(agent);
  if (!url) return { sure: {} };
  const figures = await readFigures(ctx, url, signal, known);
  if (!figures) return { sure: {}, repository: { url, activity: null } };

  const { repository, activity } = figures;
  const { address, description, topics, defaultBranch } = repository;
  const repositories = await repositoriesOf(ctx, { signal, inBackground: true });
  const about = [agent.name, agent.description, ...agent.tags, address.path, description, ...topics].join(' ');
  const server =
    !agent.details.packages && MENTIONS_MCP.test(about) && (await repositories.file(address, 'server.json'));
  const serverUrl = rawFileUrl({ ...address, ref: address.ref ?? defaultBranch }, 'server.json');

  const isOwn = isTheProduct(agent, address);
  const logo = isOwn && lacksLogo(agent) && (await copyFirstPicture(ctx, [repository.logoUrl], ICON_SIZE, signal));
  const facts = licenceFacts(repository, ctx.now());
  const warnings = [`The licence is that of ${address.path}, which may hold only a part of the product.`];
  return {
    sure: joinPatches(
      { facts: isOwn ? facts : {}, ...(logo && { image_url: logo.url }) },
      server ? fromServerJson(server, serverUrl, ctx.now()) : undefined,
    ),
    imageId: logo ? logo.image_id : undefined,
    proposal: isOwn ? undefined : { origin: 'enrichment', patch: { facts }, notes: { warnings } },
    repository: { url, activity },
  };
}
