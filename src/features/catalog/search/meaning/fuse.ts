import { type Calibration, closenessOf } from '~/platform/embeddings/calibrate';
import { similarity, type Vector } from '~/platform/embeddings/vector';
import { NAME_BONUS, type TextMatches } from '../text/match-text';
import { nthHighest } from '../text/nth-highest';
import type { Scored } from '../text/score-sheet';
import { CLOSENESS } from '../text/variants';
import { hasVector, likelyNeighbours, similarityAt, type VectorIndex } from './vector-index';

/** Where a first page drew its lines. Given back, they make each listing score as it did, whatever has been added since. */
export interface FusionLimits {
  maxDistance: number;
  /** The lowest word score whose meaning was measured. */
  leastWordScore: number;
  floor: number;
  isNonsense: boolean;
}

/** So many listings are measured by meaning, which bounds the work in a catalogue of any size. */
const NEIGHBOURS = 500;
const WORD_MATCHES = 300;

/** What having every word of the query adds to a closeness, which runs from 0 for unrelated to 1 for the same. */
const WORD_WEIGHT = 0.2;
/** Repeating a word, or having it in the name, counts up to here. */
const MAX_WORD_SHARE = 1.2;
/** Stands in for a closeness while a listing waits for its vector. */
const CLOSENESS_OF_ALL_WORDS = 0.35;

/** A listing is found by meaning when it is this close, and has this share of the best score. */
const FLOOR = { least: 0.12, shareOfBest: 0.5 };

/** Nonsense is fairly close to any odd name, but closer still to other nonsense. The best listing must beat that by so much. */
const BEYOND_GIBBERISH = 1.15;

/** Scores are whole numbers. Those of listings that only have some of the words stay below the rest. */
const SCALE = { fused: 1_000_000, wordsOnly: 10_000 };

/** Adds the listings that are close in meaning to those that the words found, and orders them all by both. */
export function fuse(
  index: VectorIndex,
  words: TextMatches,
  vector: Vector,
  model: Calibration,
  pinned?: FusionLimits,
): Scored & { limits: FusionLimits } {
  const rarities = words.weighing.words.map(({ rarity }) => rarity);
  // A word that no listing has is still part of the query, or one chance match would count as answering all of it.
  const allWords = CLOSENESS.same * rarities.reduce((sum, rarity) => sum + (rarity || Math.max(...rarities)), 1);
  const shareOf = (wordScore: number): number => Math.min(wordScore / allWords, MAX_WORD_SHARE);
  const fusedScore = (slot: number, wordScore: number): number => {
    const closeness = hasVector(index, slot)
      ? closenessOf(similarityAt(index, slot, vector), model)
      : CLOSENESS_OF_ALL_WORDS * shareOf(wordScore);
    return Math.round(SCALE.fused * (closeness + WORD_WEIGHT * shareOf(wordScore)));
  };

  const { slots: neighbours, maxDistance } = likelyNeighbours(index, vector, NEIGHBOURS, pinned?.maxDistance);
  const leastWordScore = pinned?.leastWordScore ?? nthHighest(words.scores, WORD_MATCHES);
  const unmatched = new Set(neighbours);
  const fused = words.scores.map((wordScore, at) => {
    const slot = words.slots[at] as number;
    return unmatched.delete(slot) || wordScore >= leastWordScore ? fusedScore(slot, wordScore) : 0;
  });
  const others = [...unmatched].map((slot) => ({ slot, score: fusedScore(slot, 0) }));

  const best = Math.max(nthHighest(fused, 1), ...others.map(({ score }) => score));
  const floor = pinned?.floor ?? Math.round(Math.max(SCALE.fused * FLOOR.least, best * FLOOR.shareOfBest));
  const asNonsense = SCALE.fused * BEYOND_GIBBERISH * closenessOf(similarity(vector, model.gibberish), model);
  const isNonsense = pinned?.isNonsense ?? best < asNonsense;
  const added = isNonsense ? [] : others.filter(({ score }) => score >= floor);

  const slots = new Int32Array(fused.length + added.length);
  const scores = new Int32Array(slots.length);
  slots.set(words.slots);
  words.scores.forEach((wordScore, at) => {
    const score = fused[at] as number;
    if (wordScore >= NAME_BONUS) scores[at] = wordScore;
    else scores[at] = score >= floor ? score : Math.round(SCALE.wordsOnly * shareOf(wordScore));
  });
  for (const [at, { slot, score }] of added.entries()) {
    slots[fused.length + at] = slot;
    scores[fused.length + at] = score;
  }
  return { slots, scores, limits: { maxDistance, leastWordScore, floor, isNonsense } };
}
