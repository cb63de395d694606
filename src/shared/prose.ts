import type { PublicAgent } from './agent';

/** A post or page, ready to show: runs of sanitised HTML, with rows of agent cards between them. */
export type Prose = ProseBlock[];
export type ProseBlock = { html: string } | { agents: PublicAgent[] };

export const MAX_MARKDOWN_LENGTH = 100_000;
