import { setImmediate as letOthersRun } from 'node:timers/promises';
import { inBatches } from '~/db/batches';
import { describedCategories } from '~/features/catalog/categories/described-categories';
import { addShippedCategories } from '~/features/catalog/categories/scheme/shipped-scheme';
import { tagsInUse } from '~/features/catalog/categories/tags-in-use';
import { findOrDownloadEmbedder } from '~/features/catalog/embeddings/embed-job';
import { embedListings } from '~/features/catalog/embeddings/embed-listings';
import { listingText } from '~/features/catalog/embeddings/listing-text';
import { readListingVectors } from '~/features/catalog/embeddings/listing-vectors';
import { NO_MEANING } from '~/features/catalog/embeddings/phrase-vectors';
import type { Context } from '~/platform/context';
import type { Embedder } from '~/platform/embeddings/embedder';
import { messageOf } from '~/shared/lib/errors';
import { countOf, formatCount } from '~/shared/lib/text';
import { createCategoryRun, moveCategoryRun } from './category-runs';
import { type Classifier, trainClassifier } from './classifier/classifier';
import { readLessons } from './read-lessons';
import { type GuessesByAgent, saveGuesses } from './save-guesses';
import { isNewArrival, needsCategory } from './uncategorised';

const AGENTS_PER_COMMIT = 100;

export interface CategoriseOptions {
  /** Only these agents. */
  ids?: readonly string[] | undefined;
  /** Only agents that no run has looked at. */
  onlyNew?: boolean | undefined;
  signal?: AbortSignal | undefined;
  onProgress?(note: string): void;
}

export interface Categorised {
  run: string;
  examined: number;
  /** The ids of the agents that were given a category, and of those that wait for a person with suggestions. */
  changed: string[];
  proposed: string[];
  notes: string[];
}

/** Categorises the agents that have no tag, as one run that can be undone. It blocks for seconds: keep it off requests. */
export async function categorise(
  ctx: Context,
  { actor, ...options }: CategoriseOptions & { actor: string },
): Promise<Categorised> {
  const run = await createCategoryRun(ctx, actor);
  try {
    return await executeCategoryRun(ctx, run, options);
  } catch (error) {
    await failCategoryRun(ctx, run, error);
    throw error;
  }
}

export const failCategoryRun = (ctx: Context, run: string, error: unknown): Promise<boolean> =>
  moveCategoryRun(ctx, run, ['running'], { state: 'failed', notes: [messageOf(error)] });

/** It commits in batches, so repeating one that was cut off finishes it. It stops once the run is being undone. */
export async function executeCategoryRun(ctx: Context, run: string, options: CategoriseOptions): Promise<Categorised> {
  const { signal, onProgress } = options;
  const result: Categorised = { run, examined: 0, changed: [], proposed: [], notes: [] };
  const isRunning = (note: string): Promise<boolean> => {
    onProgress?.(note);
    return moveCategoryRun(ctx, run, ['running'], { notes: [note] });
  };
  const finish = async (...notes: string[]): Promise<Categorised> => {
    result.notes.push(...notes);
    await moveCategoryRun(ctx, run, ['running'], { state: 'done', notes: result.notes });
    return result;
  };

  const ids = await findUncategorised(ctx, options);
  if (ids.length === 0) return finish('No agent needed a category.');
  if (!(await isRunning('Learning the categories.'))) return result;
  if ((await describedCategories(ctx)).size === 0 && (await tagsInUse(ctx)).length === 0) {
    result.notes.push(`The site had no tag, so the ${await addShippedCategories(ctx)} shipped categories were added.`);
  }
  const found = await findOrDownloadEmbedder(ctx);
  if (!found.embedder) result.notes.push(`It went by words alone, which places fewer agents. ${found.reason}`);
  const { lessons, names } = await readLessons(ctx, found.embedder, signal);
  if (names.size < 2)
    return finish('It takes two categories to choose from. Add the shipped ones, or tag some agents.');
  const classifier = trainClassifier(lessons);

  for (const batch of inBatches(ids, AGENTS_PER_COMMIT)) {
    signal?.throwIfAborted();
    const guesses = await classifyAgents(ctx, classifier, found.embedder, batch, signal);
    const note = `${formatCount(result.examined + batch.length)} of ${countOf(ids.length, 'agent')} read.`;
    const saved = await ctx.transact(async () => (await isRunning(note)) && saveGuesses(ctx, run, guesses, names));
    if (!saved) return result;
    result.examined += batch.length;
    result.changed.push(...saved.changed);
    result.proposed.push(...saved.proposed);
    await letOthersRun();
  }
  return finish(...trialNotes(classifier));
}

/** The last first: embedding starts at the other end, and may still be under way after an import. */
async function findUncategorised(ctx: Context, { ids, onlyNew }: CategoriseOptions): Promise<string[]> {
  const rows = await ctx.db
    .selectFrom('agents')
    .select('id')
    .where(onlyNew ? isNewArrival : needsCategory)
    .orderBy('id', 'desc')
    .execute();
  const wanted = ids && new Set(ids);
  return rows.map(({ id }) => id).filter((id) => wanted?.has(id) ?? true);
}

async function classifyAgents(
  ctx: Context,
  classifier: Classifier,
  embedder: Embedder | undefined,
  ids: string[],
  signal: AbortSignal | undefined,
): Promise<GuessesByAgent> {
  if (embedder) await embedListings(ctx, embedder, { ids, ...(signal && { signal }) });
  const vectors = embedder && (await readListingVectors(ctx, embedder.model, ids));
  const agents = await ctx.db
    .selectFrom('agents')
    .select(['id', 'name', 'role', 'tags', 'description'])
    .where('id', 'in', ids)
    .execute();
  return new Map(
    agents.flatMap((agent) => {
      const vector = vectors ? vectors.get(agent.id) : NO_MEANING;
      return vector ? [[agent.id, classifier.classify({ text: listingText(agent), vector })] as const] : [];
    }),
  );
}

function trialNotes({ trial }: Classifier): string[] {
  if (!trial?.covered) return [];
  const percent = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;
  return [
    `Tried on ${countOf(trial.examples, 'agent')} that people had tagged, it placed ${percent(trial.covered, trial.examples)} and agreed with them on ${percent(trial.right, trial.covered)} of those.`,
  ];
}
