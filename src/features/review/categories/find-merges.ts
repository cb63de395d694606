import { describedCategories } from '~/features/catalog/categories/described-categories';
import { spellingKey, stemKey } from '~/features/catalog/categories/tag-keys';
import { tagsInUse } from '~/features/catalog/categories/tags-in-use';
import { findEmbedder } from '~/features/catalog/embeddings/find-embedder';
import { phraseVectors } from '~/features/catalog/embeddings/phrase-vectors';
import { embeddingSetting } from '~/features/site/settings/embeddings';
import { readSetting } from '~/features/site/settings/settings';
import type { Context } from '~/platform/context';
import { calibrate, closenessOf } from '~/platform/embeddings/calibrate';
import { similarity } from '~/platform/embeddings/vector';
import type { Tag } from '~/shared/domain/catalog/agent-query';
import { MERGED_AT_ONCE } from '~/shared/domain/catalog/category';

/** The most used tags that are looked at. Merging some lets others in. */
const MAX_TAGS = 1000;
/** On the scale of `closenessOf`. */
const CLOSENESS = { offered: 0.55, ticked: 0.75 };

export interface MergeSuggestion extends Tag {
  into: string;
  /** The name or alias of `into` that it resembles. */
  like: string;
  by: 'spelling' | 'words' | 'meaning';
  /** Whether it is ticked from the start. */
  isLikely: boolean;
}

export interface MergeSuggestions {
  suggestions: MergeSuggestion[];
  /** Why meaning was not considered. */
  note?: string;
}

/** For each tag that nobody has described, the category or more used tag that says the same. None is merged both ways. */
export async function findMerges(ctx: Context, signal?: AbortSignal): Promise<MergeSuggestions> {
  const categories = await describedCategories(ctx);
  const tags = (await tagsInUse(ctx)).filter(({ slug }) => !categories.has(slug)).slice(0, MAX_TAGS);
  if (tags.length === 0) return { suggestions: [] };
  const names = [...categories.values()].flatMap(({ name, aliases }) => [name, ...aliases].map((like) => [like, name]));

  const found = await findEmbedder(ctx);
  const { embedder } = found;
  const texts = [...names.flat(), ...tags.map(({ name }) => name)];
  const vectorOf = await phraseVectors(ctx, embedder, texts, signal);
  const scale =
    embedder && (await calibrate(async (some) => some.map(await phraseVectors(ctx, embedder, some, signal))));
  // To the English model, all tags in another script mean much the same.
  const isEnglishOnly = (await readSetting(ctx, embeddingSetting)).model === 'english';
  const isReadable = (text: string): boolean => !isEnglishOnly || !/(?!\p{sc=Latin})\p{L}/u.test(text);
  const targetOf = (like: string, into: string) => ({
    like,
    into,
    spelling: spellingKey(like),
    words: stemKey(like),
    vector: vectorOf(like),
  });
  const targets = names.map(([like = '', into = '']) => targetOf(like, into));

  function suggestionFor(tag: Tag): MergeSuggestion | undefined {
    const own = targetOf(tag.name, tag.name);
    for (const by of ['spelling', 'words'] as const) {
      const same = targets.find((target) => target[by] === own[by]);
      if (same) return { ...tag, into: same.into, like: same.like, by, isLikely: by === 'spelling' };
    }
    if (!scale || !isReadable(tag.name)) return undefined;
    const closenesses = targets.map(({ like, vector }) =>
      isReadable(like) ? closenessOf(similarity(own.vector, vector), scale) : 0,
    );
    const best = Math.max(...closenesses);
    const nearest = best >= CLOSENESS.offered && targets[closenesses.indexOf(best)];
    if (!nearest) return undefined;
    // Closeness alone takes "AI Agents" for "AI Agency".
    const sharesWord = own.words.split(' ').some((word) => nearest.words.split(' ').includes(word));
    const isLikely = best >= CLOSENESS.ticked && sharesWord;
    return { ...tag, into: nearest.into, like: nearest.like, by: 'meaning', isLikely };
  }

  const suggestions: MergeSuggestion[] = [];
  for (const tag of tags) {
    const suggestion = suggestionFor(tag);
    if (suggestion) suggestions.push(suggestion);
    else targets.push(targetOf(tag.name, tag.name));
  }
  suggestions.sort((a, b) => Number(b.isLikely) - Number(a.isLikely));
  return { suggestions: suggestions.slice(0, MERGED_AT_ONCE), ...(!found.embedder && { note: found.reason }) };
}
