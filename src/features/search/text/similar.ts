import { meanLengthOf, rarityOf, saturate } from './bm25';
import { COUNT, joinMarks, MARK_BITS, marksIn } from './postings';
import { STOP_WORDS } from './stop-words';
import { analyse, type TextDocument, type TextIndex } from './text-index';
import { type Term, termOf } from './vocabulary';

// These bound the work, so that it is the same in a collection of any size.
const TERMS_USED = 20;
const POSTINGS_READ = 1500;
const CANDIDATES = 50;

/** Documents that share this one's most telling words, in no order. Its rarer words find them; all its words score them. */
export function similarTo(
  index: TextIndex,
  document: TextDocument,
  allows: (slot: number) => boolean,
): { slot: number; score: number }[] {
  const meanLength = meanLengthOf(index);
  const terms = tellingTerms(index, document, meanLength);
  const worthIn = (slot: number, marks: number): number =>
    saturate(marks & COUNT, index.lengths[slot] as number, meanLength);

  const rough = new Map<number, number>();
  let budget = POSTINGS_READ;
  for (const { term, weight } of terms.toSorted((a, b) => a.term.postings.length - b.term.postings.length)) {
    if (budget <= 0) break;
    for (const posting of term.postings.slice(-budget)) {
      const slot = posting >> MARK_BITS;
      rough.set(slot, (rough.get(slot) ?? 0) + weight * worthIn(slot, posting));
    }
    budget -= term.postings.length;
  }

  return bestOf(rough, allows).map((slot) => ({
    slot,
    score: terms.reduce((sum, { term, weight }) => sum + weight * worthIn(slot, marksIn(term.postings, slot)), 0),
  }));
}

/** The allowed slots with the highest scores. Sorting bare numbers is far cheaper than sorting the entries. */
function bestOf(scores: Map<number, number>, allows: (slot: number) => boolean): number[] {
  for (const slot of scores.keys()) if (!allows(slot)) scores.delete(slot);
  const lowest = new Float64Array(scores.values()).sort().at(-CANDIDATES) ?? 0;
  const above: number[] = [];
  const level: number[] = [];
  scores.forEach((score, slot) => {
    if (score >= lowest) (score > lowest ? above : level).push(slot);
  });
  return [...above, ...level].slice(0, CANDIDATES);
}

function tellingTerms(index: TextIndex, document: TextDocument, meanLength: number): { term: Term; weight: number }[] {
  const { words, length } = analyse(document);
  const marksByTerm = new Map<Term, number>();
  for (const [text, marks] of words) {
    const term = STOP_WORDS.has(text) ? undefined : termOf(index.vocabulary, text);
    // A word that only one document has is nearly always this document's own.
    if (term && term.postings.length > 1) marksByTerm.set(term, joinMarks(marksByTerm.get(term) ?? 0, marks));
  }
  return [...marksByTerm]
    .map(([term, marks]) => ({
      term,
      weight: rarityOf(index, term.postings.length) * saturate(marks & COUNT, length, meanLength),
    }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, TERMS_USED);
}
