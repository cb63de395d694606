import { chancesOf, fitWeights, type LabelledChoice } from './fit-choice';
import type { Embedded, Lessons } from './lessons';
import { type ShareReader, SIGNAL_COUNT, signalReader } from './signals';

export interface Guess {
  slug: string;
  /** The estimated chance that it is right. */
  confidence: number;
}

export interface Classifier {
  /** The best first. `sure` may be applied unseen; `likely` is what to offer a person otherwise, and is never empty. */
  classify(listing: Embedded): { sure: Guess[]; likely: Guess[] };
  /** How it did on the examples, each judged as if it were new. Absent where there are too few. */
  trial?: { examples: number; covered: number; right: number };
}

/** For a site with too few examples to fit its own, in the order of the signals. */
const USUAL = {
  meaning: { weights: [5.5, 4.5, 6, 4.5, 0, 3, 4.5], correction: [0.8, 0.6] },
  words: { weights: [0, 11, 0, 9, 0, 3, 3], correction: [0.8, 0.4] },
};
const FIRMNESS = { weights: 0.1, correction: 2 };

const MIN_TRIALS = 20;
const MAX_TRIALS = 1500;
/** The share of listings that are taken to fit no category. */
const STRANGERS = 0.1;
/** What is applied should be right four times in five, with a margin, and no single tag more likely wrong than right. */
const WANTED_PRECISION = 0.82;
const LOWEST_THRESHOLD = 0.5;
/** A listing needs one category, so a further one must be surer. */
const FURTHER_THRESHOLD = 0.8;
const MAX_GUESSES = 3;

/** Learns the categories from their phrases and examples, and learns from the examples how far to trust itself. */
export function trainClassifier(lessons: Lessons): Classifier {
  const { categories, examples, boilerplate } = lessons;
  const typical = examples.filter(({ isTypical }) => isTypical);
  const sharesOf = shareReader(lessons);
  const signalsOf = signalReader(lessons, sharesOf);
  const trials = (typical.length < MIN_TRIALS ? [] : typical.slice(0, MAX_TRIALS)).map((example) => ({
    signals: signalsOf(example),
    right: sharesOf(example),
    truth: new Set(withParents(lessons, example.slugs)),
  }));

  const usual = boilerplate[0]?.length ? USUAL.meaning : USUAL.words;
  const weights = fitWeights(trials.flatMap(withStranger), usual.weights, FIRMNESS.weights);
  const guessesFrom = guessReader(lessons, sharesOf);
  const tried = trials.map(({ signals, truth }) => ({ guesses: guessesFrom(chancesOf(signals, weights)), truth }));

  // Platt scaling: the chances are bent until they agree with how often the trials were right.
  const outcomes = tried.flatMap(({ guesses, truth }) =>
    guesses
      .filter(({ confidence }) => confidence > 0.2)
      .map(({ slug, confidence }) => ({
        signals: rightOrWrong(confidence),
        right: new Map([[truth.has(slug) ? 0 : 1, 1]]),
      })),
  );
  const correction = fitWeights(outcomes, usual.correction, FIRMNESS.correction);
  const corrected = (guesses: Guess[]): Guess[] =>
    guesses.map(({ slug, confidence }) => ({
      slug,
      confidence: chancesOf(rightOrWrong(confidence), correction)[0] as number,
    }));

  const parentOf = new Map(categories.map(({ slug, parent }) => [slug, parent]));
  const above = (threshold: number, guesses: Guess[]): Guess[] => {
    const passing = guesses.filter(({ confidence }) => confidence >= threshold);
    // A parent's page lists its children's listings anyway.
    return passing
      .filter(({ slug }) => !passing.some((one) => parentOf.get(one.slug) === slug))
      .filter(({ confidence }, place) => place === 0 || confidence >= FURTHER_THRESHOLD)
      .slice(0, MAX_GUESSES);
  };
  const judged = tried.map(({ guesses, truth }) => ({ guesses: corrected(guesses), truth }));
  const threshold = lowestThreshold((level) => judged.flatMap(({ guesses }) => above(level, guesses)));
  const firsts = judged.flatMap(({ guesses, truth }) =>
    above(threshold, guesses)
      .slice(0, 1)
      .map(({ slug }) => truth.has(slug)),
  );

  return {
    classify(listing) {
      const guesses = corrected(guessesFrom(chancesOf(signalsOf(listing), weights)));
      const best = guesses[0]?.confidence ?? 0;
      const close = above(best / 2, guesses);
      const others = guesses.filter((guess) => !close.includes(guess));
      return { sure: above(threshold, guesses), likely: [...close, ...others].slice(0, MAX_GUESSES) };
    },
    ...(trials.length > 0 && {
      trial: { examples: trials.length, covered: firsts.length, right: firsts.filter(Boolean).length },
    }),
  };
}

const withParents = ({ categories }: Lessons, slugs: readonly string[]): string[] => [
  ...new Set([...slugs, ...categories.flatMap(({ slug, parent }) => (slugs.includes(slug) && parent) || [])]),
];

/** The rarer of an example's tags says more about it. */
function shareReader({ categories, examples }: Lessons): ShareReader {
  const uses = new Map<string, number>();
  for (const { slugs } of examples) for (const slug of slugs) uses.set(slug, (uses.get(slug) ?? 0) + 1);
  const places = new Map(categories.map(({ slug }, place) => [slug, place]));
  return ({ slugs }) => {
    const known = slugs.filter((slug) => places.has(slug));
    const rarity = (slug: string): number => 1 / (uses.get(slug) ?? 1);
    const total = known.reduce((sum, slug) => sum + rarity(slug), 0);
    return new Map(known.map((slug) => [places.get(slug) as number, rarity(slug) / total]));
  };
}

/** Examples rarely show a listing that fits nowhere, so each is also tried with its own categories taken away. */
function withStranger({ signals, right }: LabelledChoice): LabelledChoice[] {
  const none = signals.length / SIGNAL_COUNT - 1;
  if (right.size === 0) return [{ signals, right: new Map([[none, 1]]) }];
  const others = signals.filter((_, at) => !right.has(Math.floor(at / SIGNAL_COUNT)));
  return [
    { signals, right },
    { signals: others, right: new Map([[none - right.size, STRANGERS]]) },
  ];
}

/** From each category's chance of being the main one to its chance of fitting: it also fits with those that it comes with. */
function guessReader(lessons: Lessons, sharesOf: ShareReader): (chances: Float64Array) => Guess[] {
  const { categories, examples } = lessons;
  const seen = categories.map(() => ({ total: 1, with: new Map<string, number>() }));
  for (const example of examples.filter(({ isTypical }) => isTypical)) {
    const slugs = withParents(lessons, example.slugs);
    for (const [place, share] of sharesOf(example)) {
      const company = seen[place] as (typeof seen)[number];
      company.total += share;
      for (const slug of slugs) company.with.set(slug, (company.with.get(slug) ?? 0) + share);
    }
  }
  const implied = seen.map((company, place) => {
    const { slug, parent } = categories[place] as (typeof categories)[number];
    return categories.flatMap((other) => {
      const isCertain = other.slug === slug || other.slug === parent;
      const share = isCertain ? 1 : (company.with.get(other.slug) ?? 0) / company.total;
      return share > 0 ? [{ slug: other.slug, share }] : [];
    });
  });

  return (chances) => {
    const sums = new Map<string, number>();
    for (const [place, others] of implied.entries()) {
      for (const { slug, share } of others) sums.set(slug, (sums.get(slug) ?? 0) + share * (chances[place] as number));
    }
    return [...sums]
      .sort((a, b) => b[1] - a[1])
      .slice(0, 3 * MAX_GUESSES)
      .map(([slug, confidence]) => ({ slug, confidence }));
  };
}

/** The signals of two options, "right" and "wrong": the log odds of a chance and a constant, against nothing. */
function rightOrWrong(chance: number): Float32Array {
  const bounded = Math.min(Math.max(chance, 0.001), 0.999);
  return Float32Array.of(Math.log(bounded / (1 - bounded)), 1, 0, 0);
}

function lowestThreshold(appliedAt: (threshold: number) => Guess[]): number {
  for (let threshold = LOWEST_THRESHOLD; threshold < WANTED_PRECISION; threshold += 0.01) {
    const applied = appliedAt(threshold);
    const expectedRight = applied.reduce((sum, { confidence }) => sum + confidence, 0);
    if (expectedRight >= WANTED_PRECISION * applied.length) return threshold;
  }
  return WANTED_PRECISION;
}
