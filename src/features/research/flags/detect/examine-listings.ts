import { setImmediate as letOthersRun } from 'node:timers/promises';
import { inBatches } from '~/db/batches';
import type { Vector } from '~/platform/embeddings/vector';
import { type DuplicateOptions, flagDuplicates } from './duplicates';
import type { Examined, Finding } from './finding';
import { isWorthReading, judgeSubject, readWording, textToJudge } from './judge-subject';
import { findReferrals } from './referrals';
import { prepareComparison } from './resemblance';

const BATCH_SIZE = 200;

export interface FlaggingModel {
  embed(texts: string[]): Promise<Vector[]>;
  /** The vectors that search has for these listings, by id. */
  storedVectors(ids: string[]): Promise<Map<string, Vector>>;
}

/** Which of these listings are adult, gambling, parked or off topic. Each is judged by itself. */
export async function examineSubjects(listings: readonly Examined[], model?: FlaggingModel): Promise<Finding[]> {
  if (listings.length === 0) return [];
  const compare = model && (await prepareComparison(model.embed));
  const findings: Finding[] = [];
  for (const batch of inBatches(listings, BATCH_SIZE)) {
    const stored = await model?.storedVectors(batch.map(({ id }) => id));
    const worded = batch.map((listing) => ({ listing, wording: readWording(listing) }));
    const toRead = worded.filter(
      ({ listing, wording }) =>
        compare && (listings.length <= BATCH_SIZE || isWorthReading(wording, stored?.get(listing.id), compare)),
    );
    const vectors =
      (toRead.length > 0 && (await model?.embed(toRead.map(({ listing }) => textToJudge(listing))))) || [];
    for (const entry of worded) {
      const vector = vectors[toRead.indexOf(entry)];
      const finding = judgeSubject(entry.listing, entry.wording, vector && compare && { vector, compare });
      if (finding) findings.push(finding);
    }
    await letOthersRun();
  }
  return findings;
}

/** The referral links and duplicates of a whole catalogue. `dead` listings describe a squatter, and so are nobody's twin. */
export async function examineAddresses(
  listings: readonly Examined[],
  { dead, areDistinct }: { dead: ReadonlySet<string> } & Pick<DuplicateOptions, 'areDistinct'>,
): Promise<Finding[]> {
  const referrals = findReferrals(listings);
  await letOthersRun();
  const living = listings.filter(({ id }) => !dead.has(id));
  const byId = new Map(referrals.map((referral) => [referral.agent_id, referral]));
  return [...referrals, ...flagDuplicates(living, { referrals: byId, areDistinct })];
}
