import type { z } from 'zod';
import type { RepositoryAddress } from './address';

/** What a host says of a repository. Dates are ISO 8601. */
export interface RepositorySummary {
  /** "owner/name" as it is now. */
  path: string;
  /** Stays the same through a rename or a transfer, and differs where another repository took the name. */
  id: string;
  description: string;
  homepage: string | null;
  /** The picture of the project or of its organisation, and never of a person. */
  logoUrl: string | null;
  topics: string[];
  stars: number;
  forks: number;
  openIssues: number | null;
  language: string | null;
  archived: boolean;
  /** Only Codeberg tells. */
  archivedAt: string | null;
  /** The last push to any branch. */
  pushedAt: string | null;
  defaultBranch: string;
  /** Null where there is none, or none that the host recognises. */
  licence: { spdx: string; name: string } | null;
}

export interface Readme {
  /** From the repository's root. */
  path: string;
  text: string;
}

export interface HostedRelease {
  version: string;
  publishedAt: string | null;
  url: string | null;
}

export const RELEASES_ASKED = 10;

type Query = Record<string, string | number | null | undefined>;

/** Calls to one host's API. Each gives null where there is no such thing. */
export interface CodeHostApi {
  json<Schema extends z.ZodType>(path: string, schema: Schema, query?: Query): Promise<z.output<Schema> | null>;
  text(path: string, query?: Query): Promise<string | null>;
}

/** One host's dialect. */
export interface CodeHost {
  label: string;
  headers: Record<string, string>;
  summary(api: CodeHostApi, address: RepositoryAddress): Promise<RepositorySummary | null>;
  /** `path` is from the repository's root. */
  file(api: CodeHostApi, address: RepositoryAddress, path: string): Promise<string | null>;
  /** Left out where the host cannot find the README itself. */
  readme?(api: CodeHostApi, address: RepositoryAddress): Promise<Readme | null>;
  lastCommitAt(api: CodeHostApi, address: RepositoryAddress): Promise<string | null>;
  /** The newest few, without drafts and previews. */
  releases(api: CodeHostApi, address: RepositoryAddress): Promise<HostedRelease[]>;
}
