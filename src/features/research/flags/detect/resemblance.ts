import { calibrate, closenessOf } from '~/platform/embeddings/calibrate';
import { similarity, type Vector } from '~/platform/embeddings/vector';
import { FLAGGED_SUBJECTS, OTHER_TRADES, SOFTWARE } from './subjects';

export interface Resemblance {
  /** The closest example. */
  example: string;
  /** From 0 for unrelated texts to 1 for the same meaning, with any model. */
  closeness: number;
  /** By how much that beats the closest near miss. */
  lead: number;
}

export type Compare = (vector: Vector, examples: readonly string[], nearMisses: readonly string[]) => Resemblance;

/** Embeds every subject's examples and near misses. */
export async function prepareComparison(embed: (texts: string[]) => Promise<Vector[]>): Promise<Compare> {
  const texts = [
    ...FLAGGED_SUBJECTS.flatMap(({ examples, opposites, nearMisses }) => [...examples, ...opposites, ...nearMisses]),
    ...OTHER_TRADES,
    ...SOFTWARE,
  ];
  const vectors = new Map((await embed(texts)).map((vector, at) => [texts[at], vector]));
  const calibration = await calibrate(embed);

  function closest(vector: Vector, among: readonly string[]): Omit<Resemblance, 'lead'> {
    const similarities = among.map((text) => similarity(vector, vectors.get(text) as Vector));
    const best = Math.max(...similarities);
    return { example: among[similarities.indexOf(best)] as string, closeness: closenessOf(best, calibration) };
  }

  return (vector, examples, nearMisses) => {
    const found = closest(vector, examples);
    return { ...found, lead: found.closeness - closest(vector, nearMisses).closeness };
  };
}
