import { z } from 'zod';
import { encodePath } from './address';
import type { CodeHost } from './code-host';
import { commitsSchema, stableReleases } from './github';
import { count, flag, link, moment, text, textList } from './reply-fields';

const repositorySchema = z.object({
  id: count,
  full_name: z.string(),
  description: text,
  website: link,
  avatar_url: link,
  topics: textList,
  stars_count: count,
  forks_count: count,
  open_issues_count: count,
  language: text,
  archived: flag,
  archived_at: moment,
  updated_at: moment,
  default_branch: text,
});

/** Codeberg runs Forgejo, whose commits and releases are shaped as GitHub's. It does not name licences. */
export const codeberg: CodeHost = {
  label: 'Codeberg',
  headers: { accept: 'application/json' },

  async summary(api, { path }) {
    const found = await api.json(`/repos/${path}`, repositorySchema);
    return (
      found && {
        path: found.full_name,
        id: String(found.id),
        description: found.description,
        homepage: found.website,
        logoUrl: found.avatar_url,
        topics: found.topics,
        stars: found.stars_count,
        forks: found.forks_count,
        openIssues: found.open_issues_count,
        language: found.language || null,
        archived: found.archived,
        archivedAt: found.archived_at,
        pushedAt: found.updated_at,
        defaultBranch: found.default_branch,
        licence: null,
      }
    );
  },

  file: (api, { path, ref }, file) => api.text(`/repos/${path}/raw/${encodePath(file)}`, { ref }),

  async lastCommitAt(api, { path, ref, folder }) {
    const query = { limit: 1, stat: 'false', sha: ref, path: folder };
    return (await api.json(`/repos/${path}/commits`, commitsSchema, query))?.[0]?.commit.committer.date ?? null;
  },

  releases: (api, address) => stableReleases(api, address, 'limit'),
};
