import { applyConstraints } from './apply-constraints';
import type { Cursor, RankingLimits } from './cursor';
import type { Directory } from './directory';
import { type Listing, meetsConstraint } from './listing';
import { fuse } from './meaning/fuse';
import { wishedWords } from './meaning/product-words';
import { towardOffers } from './meaning/toward-offers';
import { listingsNear } from './near-listings';
import type { QueryMeaning } from './query-meaning';
import { type ReadQuery, wantsAlternatives } from './read-query';
import { matchText, type TextMatches } from './text/match-text';
import type { Synonyms } from './text/query-words';
import type { Scored } from './text/score-sheet';
import { eachContaining } from './text/substrings';

/** The listings that answer a query, before any explicit filter. */
export interface Matches extends Scored, Pick<TextMatches, 'respellings' | 'variants'> {
  limits: RankingLimits;
}

export interface MatchOptions {
  synonyms: Synonyms;
  meaning: QueryMeaning | undefined;
  cursor: Cursor | undefined;
}

/** Listings with this share of another's score are about as relevant. Word scores spread wider than similarities. */
const RELEVANT_SHARE = { byWords: 0.6, byMeaning: 0.85 };

export function matchListings(directory: Directory, query: ReadQuery, options: MatchOptions): Matches {
  const { whole, phrase, constraints } = query;
  if (!wantsAlternatives(query) && constraints.length === 0) {
    const found = matchPhrase(directory, phrase, options);
    return phrase === whole ? found : { ...found, ...withVerbatim(directory, found, whole) };
  }

  let found: Matches;
  if (wantsAlternatives(query)) found = matchNear(directory, query, options);
  else found = phrase ? matchPhrase(directory, phrase, options) : allThatMeet(directory, query);
  const { bestScore, ...kept } = applyConstraints(directory, found, constraints, {
    share: found.limits.fusion || found.limits.near ? RELEVANT_SHARE.byMeaning : RELEVANT_SHARE.byWords,
    pinned: options.cursor?.bestScore,
  });
  return { ...found, ...withVerbatim(directory, kept, whole), limits: { ...found.limits, bestScore } };
}

function matchPhrase(directory: Directory, phrase: string, { synonyms, meaning, cursor }: MatchOptions): Matches {
  const words = matchText(directory.text, phrase, synonyms, cursor?.weighing);
  const { weighing } = words;
  if (!meaning?.vector) return { ...words, limits: { weighing } };
  const vector = towardOffers(meaning.vector, meaning.model);
  const { limits, ...fused } = fuse(directory.vectors, words, vector, meaning.model, cursor?.fusion);
  return { ...words, ...fused, limits: { weighing, fusion: limits } };
}

function matchNear(directory: Directory, query: ReadQuery, options: MatchOptions): Matches {
  const { near, unlisted, phrase, toEmbed = '' } = query;
  const { meaning, cursor } = options;
  const wished = cursor?.wished ?? wishedWords(directory.text, toEmbed);
  const { limits, ...found } = listingsNear(directory, {
    agents: near,
    unlisted,
    model: meaning?.model,
    wish: meaning?.vector,
    wished,
    pinned: cursor,
  });
  if (unlisted && !limits.near) return matchPhrase(directory, phrase, { ...options, meaning: undefined });
  return { ...found, respellings: new Map(), variants: [], limits: { ...limits, wished } };
}

/** With nothing else to go by, a listing that does not state the fact is no answer at all. */
function allThatMeet({ listings, slotsById }: Directory, { constraints }: ReadQuery): Matches {
  const slots = Int32Array.from(slotsById.values()).filter((slot) =>
    constraints.every((constraint) => meetsConstraint(listings[slot] as Listing, constraint)),
  );
  return { slots, scores: slots.map(() => 1), respellings: new Map(), variants: [], limits: {} };
}

/** A listing that has the very words typed is always found, if only last. */
function withVerbatim({ text }: Directory, found: Scored, whole: string): Scored {
  const missing = new Set<number>();
  eachContaining(text, whole, (slot) => missing.add(slot));
  if (missing.size === 0) return found;
  for (const slot of found.slots) missing.delete(slot);
  const slots = Int32Array.from([...found.slots, ...missing]);
  const scores = new Int32Array(slots.length);
  scores.set(found.scores);
  return { slots, scores };
}
