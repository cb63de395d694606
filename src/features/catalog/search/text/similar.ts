import { meanLengthOf, rarityOf, saturate } from './bm25';
import { nthHighest } from './nth-highest';
import { COUNT, joinMarks, type Postings } from './postings';
import { addBonusScore, closeSheet, openSheet, type Scored, scoreWord } from './score-sheet';
import { STOP_WORDS } from './stop-words';
import { analyseDocument, type TextDocument, type TextIndex } from './text-index';
import { CLOSENESS } from './variants';
import { type Term, termOf } from './vocabulary';

// These bound the work, so that it is the same in a collection of any size.
const TERMS_USED = 20;
const POSTINGS_READ = 1500;
const CANDIDATES = 50;

/** A stem, and what having it says for a document. It may say something against. */
export type WeightedStem = [stem: string, weight: number];

export const withPostings = (index: TextIndex, words: WeightedStem[]): { weight: number; postings: Postings }[] =>
  words.map(([stem, weight]) => ({ weight, postings: index.vocabulary.terms.get(stem)?.postings ?? [] }));

/** All that `similarTo` took from the collection. Given back, it scores each document as before, whatever has been added. */
export interface Likeness {
  words: WeightedStem[];
  meanLength: number;
  /** What a document had to score by the rarer words. */
  least: number;
}

/** Documents that share these ones' most telling words. The rarer words find them; all the words score them. */
export function similarTo(
  index: TextIndex,
  documents: readonly TextDocument[],
  allows: (slot: number) => boolean,
  pinned?: Likeness,
): Scored & { likeness: Likeness } {
  const meanLength = pinned?.meanLength ?? meanLengthOf(index);
  const words =
    pinned?.words ??
    documents.flatMap((each) => tellingWords(index, each, meanLength).slice(0, TERMS_USED / documents.length));
  const terms = withPostings(index, words).sort((a, b) => a.postings.length - b.postings.length);
  const sheet = openSheet(index.texts.length);
  const score = (place: number, postings: Postings, rarity: number, admits: boolean): void => {
    const variants = [{ postings, closeness: CLOSENESS.same, inNameOnly: false }];
    scoreWord(sheet, { lengths: index.lengths, meanLength }, { turn: place + 1, rarity, variants, admits });
  };

  let budget = POSTINGS_READ;
  for (const [place, { postings, weight }] of terms.entries()) {
    if (budget > 0) score(place, postings.slice(-budget), weight, true);
    budget -= postings.length;
  }
  const { slots, least } = bestOf(closeSheet(sheet, 0), allows, pinned?.least);
  for (const slot of slots) addBonusScore(sheet, slot, 0);
  for (const [place, { postings, weight }] of terms.entries()) score(place, postings, weight, false);
  return { ...closeSheet(sheet, 0), likeness: { words, meanLength, least } };
}

/** The allowed slots with the highest scores. Asking whether one is allowed is slow, so few are asked about. */
function bestOf(
  { slots, scores }: Scored,
  allows: (slot: number) => boolean,
  pinned: number | undefined,
): { slots: Int32Array; least: number } {
  for (let asked = CANDIDATES; ; asked *= 4) {
    const least = pinned ?? nthHighest(scores, asked);
    const best = slots.filter((slot, at) => (scores[at] as number) >= least && allows(slot));
    if (pinned !== undefined || best.length >= CANDIDATES / 2 || asked >= slots.length) return { slots: best, least };
  }
}

/** The most telling first. */
function tellingWords(index: TextIndex, document: TextDocument, meanLength: number): WeightedStem[] {
  const { words, length } = analyseDocument(document);
  const marksByTerm = new Map<Term, number>();
  for (const [text, marks] of words) {
    const term = STOP_WORDS.has(text) ? undefined : termOf(index.vocabulary, text);
    // A word that only one document has is nearly always this document's own.
    if (term && term.postings.length > 1) marksByTerm.set(term, joinMarks(marksByTerm.get(term) ?? 0, marks));
  }
  return [...marksByTerm]
    .map(
      ([{ stem, postings }, marks]): WeightedStem => [
        stem,
        Math.round(rarityOf(index, postings.length) * saturate(marks & COUNT, length, meanLength)),
      ],
    )
    .sort(([, a], [, b]) => b - a);
}
