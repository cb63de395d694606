import { addScaled, invert } from './points';

/** One choice among options that each have the same signals. */
export interface LabelledChoice {
  /** Option after option. */
  signals: Float32Array;
  /** How often each option was the right one, by its place. The sum is how much this choice counts. */
  right: ReadonlyMap<number, number>;
}

const MAX_STEPS = 25;
const LONGEST_STEP = 3;

/** The chance of each option: a softmax of its weighted signals. */
export function chancesOf(signals: Float32Array, weights: readonly number[]): Float64Array {
  const scores = new Float64Array(signals.length / weights.length);
  for (let at = 0; at < signals.length; at++) {
    const option = Math.floor(at / weights.length);
    scores[option] = (scores[option] as number) + (signals[at] as number) * (weights[at % weights.length] as number);
  }
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return odds.map((value) => value / total);
}

/**
 * The weights that best explain the choices: a conditional logit, by Newton's method. `firmness` holds them near `start`,
 * so that a few choices move them little.
 */
export function fitWeights(choices: readonly LabelledChoice[], start: readonly number[], firmness: number): number[] {
  let weights = [...start];
  for (let count = 0; count < MAX_STEPS; count++) {
    const slope = weights.map((weight, at) => firmness * ((start[at] as number) - weight));
    const curvature = weights.map((_, row) =>
      Float64Array.from(weights, (_, column) => (row === column ? firmness : 0)),
    );
    for (const choice of choices) addChoice(choice, weights, slope, curvature);
    const step = invert(curvature).map((row) => row.reduce((sum, value, at) => sum + value * (slope[at] as number), 0));
    const length = Math.max(...step.map(Math.abs));
    weights = weights.map((weight, at) => weight + (step[at] as number) * Math.min(1, LONGEST_STEP / length));
    if (length < 0.01) break;
  }
  return weights;
}

function addChoice(
  { signals, right }: LabelledChoice,
  weights: number[],
  slope: number[],
  curvature: Float64Array[],
): void {
  const size = weights.length;
  const chances = chancesOf(signals, weights);
  const expected = weights.map((_, signal) =>
    chances.reduce((sum, chance, option) => sum + chance * (signals[option * size + signal] as number), 0),
  );
  const surplusOf = (option: number): number[] =>
    expected.map((mean, signal) => (signals[option * size + signal] as number) - mean);

  let importance = 0;
  for (const [option, share] of right) {
    importance += share;
    addScaled(slope, surplusOf(option), share);
  }
  chances.forEach((chance, option) => {
    if (chance < 1e-4) return;
    const surplus = surplusOf(option);
    for (const [at, row] of curvature.entries()) addScaled(row, surplus, importance * chance * (surplus[at] as number));
  });
}
