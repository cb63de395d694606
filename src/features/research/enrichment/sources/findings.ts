import type { AgentRow } from '~/db/tables/catalog';
import type { Context } from '~/platform/context';
import type { ReviewNotes } from '~/shared/domain/catalog/agent';
import type { RepositoryActivity } from '~/shared/domain/catalog/details';
import type { Fact } from '~/shared/domain/catalog/facts';
import type { RevisionOrigin, RevisionPatch } from '~/shared/domain/review/revision';

/** What reading one source gave for a listing. Nothing is saved yet. */
export interface EnrichmentFindings {
  /** Applied where the listing has nothing. */
  sure: RevisionPatch;
  /** Our copy of `sure.image_url`. */
  imageId?: string | undefined;
  /** For the review queue. */
  proposal?: { origin: RevisionOrigin; patch: RevisionPatch; notes: ReviewNotes } | undefined;
  /** `activity` is null where the host has no such repository. */
  repository?: { url: string; activity: RepositoryActivity | null };
}

export type Receipt = Omit<Fact, 'value'>;

export const receipt = (source_url: string, quote: string | null, now: Date): Receipt => ({
  origin: 'page',
  source_url,
  quote,
  checked_at: now.toISOString(),
});

/** Joins what several readers found. Where two found the same part, the first wins. */
export function joinPatches(...patches: (RevisionPatch | undefined)[]): RevisionPatch {
  const lastFirst = patches.toReversed();
  return Object.assign({}, ...lastFirst, {
    facts: Object.assign({}, ...lastFirst.map((patch) => patch?.facts)),
    details: Object.assign({}, ...lastFirst.map((patch) => patch?.details)),
  });
}

export const lacksLogo = ({ image_url, image_id }: AgentRow): boolean => !image_url && !image_id;

/** A large picture of an adult or gambling site, or of one that may be, is not published without somebody choosing it. */
export async function mayShowPictures(ctx: Context, { id, sensitive, flagged }: AgentRow): Promise<boolean> {
  if (sensitive || !flagged) return !sensitive;
  const flag = await ctx.db
    .selectFrom('cleanup_flags')
    .select('kind')
    .where((eb) => eb.and({ agent_id: id, state: 'open' }))
    .where('kind', 'in', ['adult', 'gambling'])
    .executeTakeFirst();
  return !flag;
}
