import { meanLengthOf, rarityOf, saturate } from './bm25';
import { guessesFor, respell } from './guesses';
import { COUNT, IN_NAME, MARK_BITS } from './postings';
import { type QueryWord, queryWords, type Synonyms } from './query-words';
import { eachContaining, slotsNamed } from './substrings';
import type { TextIndex } from './text-index';
import { type Variant, variantsOf } from './variants';

/**
 * All that a ranking took from the collection as a whole. Given back with the same query, it makes each document
 * score as it did before, whatever has been added since.
 */
export interface Weighing {
  meanLength: number;
  /** The coverage below which a document answers too little of the query to be shown. */
  floor: number;
  words: { rarity: number; guesses: string[] }[];
}

export interface TextMatches {
  /** In no order, and beside them their scores, which are whole numbers. */
  slots: number[];
  scores: number[];
  weighing: Weighing;
  correction: string | null;
  /** What each word of the query could match. */
  variants: Variant[][];
}

/** What the query as one phrase adds, in shares of all its words, by where it stands. */
const PHRASE_BONUS = { startOfName: 60, inName: 30, inDescription: 15 };
/** More than words can add up to. A name spelt exactly gets it twice. */
const NAME_BONUS = 2 ** 25;

/** The share of the best document's coverage that any other needs, which ends the tail of common words. */
const FLOOR_SHARE = 1 / 3;

/** Marks a document that has the whole phrase, and so stays whatever its coverage. */
const PHRASE_TURN = -1;

/** By slot, and zero between searches, which never overlap. `turn` is the last word of the query that it matched. */
let sheet = createSheet(0);

function createSheet(size: number): Record<'turn' | 'score' | 'coverage', Int32Array> {
  return { turn: new Int32Array(size), score: new Int32Array(size), coverage: new Int32Array(size) };
}

/** Scores the documents that answer a normalised query by BM25, and adds all that contain it as a substring. */
export function matchText(index: TextIndex, phrase: string, synonyms: Synonyms, earlier?: Weighing): TextMatches {
  const words = queryWords(phrase, synonyms);
  const pinned = earlier?.words.length === words.length ? earlier : undefined;
  const weighed = words.map((word, place) => weigh(index, word, words.length, pinned?.words[place]));
  const meanLength = pinned?.meanLength ?? meanLengthOf(index);

  if (sheet.turn.length < index.texts.length) sheet = createSheet(index.texts.length * 2);
  const { touched, floor } = scoreWords(index, weighed, meanLength, pinned?.floor);
  const weight = weighed.reduce((sum, { rarity }) => sum + rarity, 1);
  scorePhrase(index, phrase, weight, touched);

  const { turn, score, coverage } = sheet;
  const slots: number[] = [];
  const scores: number[] = [];
  for (const slot of touched) {
    if ((coverage[slot] as number) >= floor || turn[slot] === PHRASE_TURN) {
      slots.push(slot);
      scores.push(score[slot] as number);
    }
    turn[slot] = 0;
    score[slot] = 0;
    coverage[slot] = 0;
  }
  return {
    slots,
    scores,
    weighing: { meanLength, floor, words: weighed.map(({ rarity, guesses }) => ({ rarity, guesses })) },
    correction: respell(index.vocabulary, phrase, words, slots.length > 0),
    variants: weighed.map(({ variants }) => variants),
  };
}

type WeighedWord = Weighing['words'][number] & { variants: Variant[] };

function weigh(index: TextIndex, word: QueryWord, wordCount: number, pinned?: Weighing['words'][number]): WeighedWord {
  const guesses = pinned?.guesses ?? guessesFor(index.vocabulary, word.text, wordCount);
  const variants = variantsOf(index.vocabulary, word, guesses);
  // All variants share the rarity of the closest, or an odd misspelling would outrank the word itself.
  const closest = variants.filter(({ closeness }) => closeness === variants[0]?.closeness);
  const documents = closest.reduce((most, { postings }) => Math.max(most, postings.length), 0);
  const rarity = documents > 0 ? Math.round(rarityOf(index, documents) * saturate(word.count, 1, 1)) : 0;
  return { guesses, variants, rarity: pinned?.rarity ?? rarity };
}

/** Each word counts once in a document, by its closest variant there. Coverage is the score without the counts. */
function scoreWords(
  { lengths }: TextIndex,
  words: readonly WeighedWord[],
  meanLength: number,
  pinnedFloor: number | undefined,
): { touched: number[]; floor: number } {
  const { turn, score, coverage } = sheet;
  const touched: number[] = [];
  let best = 0;
  for (const [place, { rarity, variants }] of words.entries()) {
    const thisTurn = place + 1;
    for (const { postings, closeness, inNameOnly } of variants) {
      const worth = rarity * closeness;
      for (let at = 0; at < postings.length; at++) {
        const posting = postings[at] as number;
        if (inNameOnly && !(posting & IN_NAME)) continue;
        const slot = posting >> MARK_BITS;
        const lastTurn = turn[slot];
        if (lastTurn === thisTurn) continue;
        if (lastTurn === 0) touched.push(slot);
        turn[slot] = thisTurn;
        score[slot] = (score[slot] as number) + worth * saturate(posting & COUNT, lengths[slot] as number, meanLength);
        const covered = (coverage[slot] as number) + worth;
        coverage[slot] = covered;
        if (covered > best) best = covered;
      }
    }
  }
  return { touched, floor: pinnedFloor ?? Math.floor(best * FLOOR_SHARE) };
}

function scorePhrase(index: TextIndex, phrase: string, weight: number, touched: number[]): void {
  const { turn, score } = sheet;
  const reward = (slot: number, bonus: number): void => {
    if (turn[slot] === 0) touched.push(slot);
    turn[slot] = PHRASE_TURN;
    score[slot] = (score[slot] as number) + bonus;
  };

  eachContaining(index, phrase, (slot, at) => {
    if (turn[slot] === PHRASE_TURN) return;
    const nameLength = (index.texts[slot] as string).indexOf('\n');
    if (at > 0) reward(slot, weight * (at < nameLength ? PHRASE_BONUS.inName : PHRASE_BONUS.inDescription));
    else reward(slot, nameLength === phrase.length ? NAME_BONUS : weight * PHRASE_BONUS.startOfName);
  });
  for (const slot of slotsNamed(index, phrase)) reward(slot, NAME_BONUS);
}
