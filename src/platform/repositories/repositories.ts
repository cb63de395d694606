import type { Context } from '~/platform/context';
import { type CodeHostName, type RepositoryAddress, repositoryUrl } from './address';
import { type ApiAccess, type CallOptions, openApi } from './call-api';
import type { CodeHost, CodeHostApi, HostedRelease, Readme, RepositorySummary } from './code-host';
import { codeberg } from './codeberg';
import { github } from './github';
import { gitlab } from './gitlab';

export interface Repository extends RepositorySummary {
  /** Where it is now, with the folder that was asked for. */
  address: RepositoryAddress;
  url: string;
  /** It has another owner or name than was asked for. */
  renamed: boolean;
}

export interface HostedActivity {
  /** Of the folder, where the address names one. */
  lastCommitAt: string | null;
  /** Newest first. */
  releases: HostedRelease[];
}

/**
 * Null means that the host has no such thing. Anything else that goes wrong is an `AppError`: `rate_limited`, with the
 * time to wait, costs no call while it lasts. Use none of these inside a transaction.
 */
export interface Repositories {
  /** One call. */
  read(address: RepositoryAddress): Promise<Repository | null>;
  /** The README of the address's folder. One call on GitHub. */
  readme(address: RepositoryAddress): Promise<Readme | null>;
  /** A text file, by its path from the address's folder. One call. */
  file(address: RepositoryAddress, path: string): Promise<string | null>;
  /** Two calls, seldom three. */
  activity(address: RepositoryAddress): Promise<HostedActivity>;
}

const HOSTS: Record<CodeHostName, CodeHost> = { github, gitlab, codeberg };
const README_NAMES = ['README.md', 'readme.md', 'README.rst', 'README'];

export function openRepositories(ctx: Context, githubAccess: ApiAccess, options: CallOptions = {}): Repositories {
  const access: Record<CodeHostName, ApiAccess> = {
    github: githubAccess,
    gitlab: { baseUrl: 'https://gitlab.com/api/v4', token: null },
    codeberg: { baseUrl: 'https://codeberg.org/api/v1', token: null },
  };
  const apiOf = ({ host }: RepositoryAddress): CodeHostApi => openApi(ctx, HOSTS[host], access[host], options);
  const fromRoot = ({ folder }: RepositoryAddress, path: string): string => (folder ? `${folder}/${path}` : path);
  const file: Repositories['file'] = (address, path) =>
    HOSTS[address.host].file(apiOf(address), address, fromRoot(address, path));

  return {
    file,
    async read(asked) {
      const summary = await HOSTS[asked.host].summary(apiOf(asked), asked);
      if (!summary) return null;
      const address = { ...asked, path: summary.path };
      const renamed = summary.path.toLowerCase() !== asked.path.toLowerCase();
      return { ...summary, address, url: repositoryUrl(address), renamed };
    },
    async readme(address) {
      const host = HOSTS[address.host];
      if (host.readme) return host.readme(apiOf(address), address);
      for (const name of README_NAMES) {
        const text = await file(address, name);
        if (text !== null) return { path: fromRoot(address, name), text };
      }
      return null;
    },
    activity: async (address) => ({
      lastCommitAt: await HOSTS[address.host].lastCommitAt(apiOf(address), address),
      releases: await HOSTS[address.host].releases(apiOf(address), address),
    }),
  };
}
