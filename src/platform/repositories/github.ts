import { z } from 'zod';
import { decodeText } from '../decode-text';
import { encodePath, type RepositoryAddress } from './address';
import { type CodeHost, type CodeHostApi, type HostedRelease, RELEASES_ASKED } from './code-host';
import { count, flag, licenceOf, link, moment, text, textList } from './reply-fields';

const repositorySchema = z.object({
  id: count,
  full_name: z.string(),
  description: text,
  homepage: link,
  organization: z.object({ avatar_url: link }).nullable().catch(null),
  topics: textList,
  stargazers_count: count,
  forks_count: count,
  open_issues_count: count,
  language: text,
  archived: flag,
  pushed_at: moment,
  default_branch: text,
  license: z.object({ spdx_id: text, name: text }).nullable().catch(null),
});
/** A folder is a list, and so no file. */
const fileSchema = z
  .object({
    path: text,
    content: z.string().transform((base64) => decodeText(Buffer.from(base64, 'base64'), null, 'UTF-8')),
  })
  .nullable()
  .catch(null);
export const commitsSchema = z.array(z.object({ commit: z.object({ committer: z.object({ date: moment }) }) }));
const releaseSchema = z.object({
  tag_name: z.string(),
  published_at: moment,
  html_url: link,
  draft: flag,
  prerelease: flag,
});

export async function stableReleases(
  api: CodeHostApi,
  { path }: RepositoryAddress,
  sizeParameter: string,
): Promise<HostedRelease[]> {
  const newest = await api.json(`/repos/${path}/releases`, z.array(releaseSchema), { [sizeParameter]: RELEASES_ASKED });
  if (newest?.length === 0) return [];
  const stable = (newest ?? []).filter(({ draft, prerelease }) => !draft && !prerelease);
  // Nightly builds may fill the list.
  const found = stable.length > 0 ? stable : [await api.json(`/repos/${path}/releases/latest`, releaseSchema)];
  return found
    .filter((release) => release !== null)
    .map((release) => ({ version: release.tag_name, publishedAt: release.published_at, url: release.html_url }));
}

export const GITHUB_API_VERSION = { 'X-GitHub-Api-Version': '2026-03-10' };

export const github: CodeHost = {
  label: 'GitHub',
  headers: { accept: 'application/vnd.github+json', ...GITHUB_API_VERSION },

  async summary(api, { path }) {
    const found = await api.json(`/repos/${path}`, repositorySchema);
    return (
      found && {
        path: found.full_name,
        id: String(found.id),
        description: found.description,
        homepage: found.homepage,
        logoUrl: found.organization?.avatar_url ?? null,
        topics: found.topics,
        stars: found.stargazers_count,
        forks: found.forks_count,
        openIssues: found.open_issues_count,
        language: found.language || null,
        archived: found.archived,
        archivedAt: null,
        pushedAt: found.pushed_at,
        defaultBranch: found.default_branch,
        licence: licenceOf(found.license?.spdx_id, found.license?.name),
      }
    );
  },

  file: async (api, { path, ref }, file) =>
    (await api.json(`/repos/${path}/contents/${encodePath(file)}`, fileSchema, { ref }))?.content ?? null,

  async readme(api, { path, ref, folder }) {
    const found = await api.json(`/repos/${path}/${encodePath(`readme/${folder}`)}`, fileSchema, { ref });
    return found && { path: found.path, text: found.content };
  },

  async lastCommitAt(api, { path, ref, folder }) {
    const commits = await api.json(`/repos/${path}/commits`, commitsSchema, { per_page: 1, sha: ref, path: folder });
    return commits?.[0]?.commit.committer.date ?? null;
  },

  releases: (api, address) => stableReleases(api, address, 'per_page'),
};
