import type { Fingerprint, HealthFinding, PageLook } from '~/shared/domain/research/listing-health';
import { truncate } from '~/shared/lib/text';
import type { Reading } from './reading';

/** What is known of a product before a visit. */
export interface CheckedListing {
  name: string;
  url: string;
  /** Its role, tags and description. */
  about: string;
  /** Marks of its owner that the listing itself has, such as its icon. */
  marks?: string[];
  /** Its page as last seen well. */
  baseline: Fingerprint | null;
}

/** A listing, and the page that its address shows now. */
export type Sighting = { listing: CheckedListing; reading: Reading; page: Required<Fingerprint> };
export type Judgement = Omit<HealthFinding, 'fingerprint'>;
/** How close in meaning each of `others` is to `text`, from 0 for unrelated to 1. Undefined where there is no model. */
export type CompareMeaning = (text: string, others: string[]) => Promise<number[] | undefined>;

/** What a judgement may draw on besides the page. Without the two models, more is left doubtful. */
export interface Advisers {
  now: Date;
  compareMeaning?: CompareMeaning;
  settleDoubt?: (sighting: Sighting, doubt: Judgement) => Promise<Judgement>;
}

export const SAME: Judgement = { kind: 'same', reason: 'The page is still about this product.' };
export const renamed = (to: string): Judgement => ({ ...SAME, reason: `It now calls itself “${to}”.`, renamedTo: to });
export const unclear = (reason: string): Judgement => ({ kind: 'unclear', reason });
export const failing = (reason: string): Judgement => ({ kind: 'failing', reason });
export const takenOver = (reason: string): Judgement => ({ kind: 'taken_over', reason });

export function anotherProduct({ name, title, summary }: PageLook): Judgement {
  const what = name ? `another product: “${name}”` : `about something else: “${truncate(title || summary, 80)}”`;
  return { ...takenOver(`The page is now ${what}.`), unrelated: true };
}
