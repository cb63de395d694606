import { z } from 'zod';
import { type CodeHost, RELEASES_ASKED } from './code-host';
import { count, flag, licenceOf, link, moment, text, textList } from './reply-fields';

const projectSchema = z.object({
  id: count,
  path_with_namespace: z.string(),
  description: text,
  avatar_url: link,
  topics: textList,
  star_count: count,
  forks_count: count,
  archived: flag,
  last_activity_at: moment,
  default_branch: text,
  license: z.object({ key: text, name: text }).nullable().catch(null),
});
const commitsSchema = z.array(z.object({ committed_date: moment }));
const releasesSchema = z.array(
  z.object({ tag_name: z.string(), released_at: moment, _links: z.object({ self: link }).catch({ self: null }) }),
);

const project = (path: string): string => `/projects/${encodeURIComponent(path)}`;

export const gitlab: CodeHost = {
  label: 'GitLab',
  headers: { accept: 'application/json' },

  async summary(api, { path }) {
    const found = await api.json(project(path), projectSchema, { license: 'true' });
    return (
      found && {
        path: found.path_with_namespace,
        id: String(found.id),
        description: found.description,
        homepage: null,
        logoUrl: found.avatar_url,
        topics: found.topics,
        stars: found.star_count,
        forks: found.forks_count,
        openIssues: null,
        language: null,
        archived: found.archived,
        archivedAt: null,
        pushedAt: found.last_activity_at,
        defaultBranch: found.default_branch,
        licence: licenceOf(found.license?.key, found.license?.name),
      }
    );
  },

  file: (api, { path, ref }, file) =>
    api.text(`${project(path)}/repository/files/${encodeURIComponent(file)}/raw`, { ref: ref ?? 'HEAD' }),

  async lastCommitAt(api, { path, ref, folder }) {
    const query = { per_page: 1, ref_name: ref, path: folder };
    return (await api.json(`${project(path)}/repository/commits`, commitsSchema, query))?.[0]?.committed_date ?? null;
  },

  async releases(api, { path }) {
    const found = (await api.json(`${project(path)}/releases`, releasesSchema, { per_page: RELEASES_ASKED })) ?? [];
    return found.map(({ tag_name, released_at, _links }) => ({
      version: tag_name,
      publishedAt: released_at,
      url: _links.self,
    }));
  },
};
