import { MARK_BITS, WHOLE_NAME } from './postings';
import type { TextIndex } from './text-index';
import { TRIGRAM, termOf, wordsContaining } from './vocabulary';
import { letterRuns, squash } from './words';

/** Visits, perhaps more than once, each document whose name or description contains a normalised phrase. */
export function eachContaining(index: TextIndex, phrase: string, visit: (slot: number, at: number) => void): void {
  const { texts, vocabulary } = index;
  const look = (slot: number): void => {
    const at = (texts[slot] as string).indexOf(phrase);
    if (at >= 0) visit(slot, at);
  };

  const run = rarestRun(index, phrase);
  if (run === undefined) {
    for (let slot = 0; slot < texts.length; slot++) look(slot);
    return;
  }
  for (const { postings } of new Set(wordsContaining(vocabulary, run).map(({ term }) => term))) {
    for (const posting of postings) look(posting >> MARK_BITS);
  }
}

function rarestRun({ vocabulary }: TextIndex, phrase: string): string | undefined {
  const runs = letterRuns(phrase)
    .filter((run) => run.length >= TRIGRAM)
    .map((run) => ({ run, documents: termOf(vocabulary, run)?.postings.length ?? 0 }));
  return runs.sort((a, b) => a.documents - b.documents)[0]?.run;
}

/** The documents whose name is this normalised phrase, spaces and punctuation aside. */
export function slotsNamed(index: TextIndex, phrase: string): number[] {
  const whole = squash(phrase);
  const word = index.vocabulary.words.get(whole);
  if (!word?.nameUses) return [];
  return word.term.postings
    .filter((posting) => posting & WHOLE_NAME)
    .map((posting) => posting >> MARK_BITS)
    .filter((slot) => squash(nameIn(index, slot)) === whole);
}

function nameIn({ texts }: TextIndex, slot: number): string {
  const text = texts[slot] as string;
  return text.slice(0, text.indexOf('\n'));
}
