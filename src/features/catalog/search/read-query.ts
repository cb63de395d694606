import type { PublicAgent } from '~/shared/domain/catalog/agent';
import { type ReadConstraint, readConstraints } from './constraints';
import type { Directory } from './directory';
import { readIntent, readUnlistedName } from './intent';
import type { Listing } from './listing';
import { mentionsOfUnlisted } from './mentions';
import { slotsNamed, slotsNamedLoosely } from './text/names';
import { STOP_WORDS } from './text/stop-words';
import type { TextIndex } from './text/text-index';
import { termOf, type Vocabulary, wordsStartingWith } from './text/vocabulary';
import { isUnspaced, normalise, wordsOf } from './text/words';

/** What a query asks for. It holds no slot, so it stays true while the model is asked. */
export interface ReadQuery {
  /** All of it, normalised. */
  whole: string;
  /** The normalised words to search for, which may be none. */
  phrase: string;
  constraints: ReadConstraint[];
  /** The agents that it wants alternatives to. */
  near: PublicAgent[];
  /** Or the product, where listings only mention it. Where meaning cannot tell what it does, `phrase` is searched for. */
  unlisted?: string;
  /** The text whose meaning matters. Names and half-typed words have none, and do not wait for the model. */
  toEmbed: string | undefined;
}

export const wantsAlternatives = ({ near, unlisted }: ReadQuery): boolean => near.length > 0 || unlisted !== undefined;

/** Up to this many words are keywords, whose last may be half typed. */
const KEYWORDS = 3;
/** One word that so many listings have needs no help from its meaning. */
const ENOUGH_MATCHES = 10;
const FAR_COMMONER = 5;

export function readQuery(directory: Directory, q: string, literal = false): ReadQuery {
  const { text, listings } = directory;
  const whole = normalise(q).trim();
  // "Free AI Writer" asks for the agent of that name, where there is one.
  const isPlain = literal || slotsNamed(text, whole).length > 0;
  const { constraints, rest } = isPlain ? { constraints: [], rest: q } : readConstraints(q);
  const phrase = normalise(rest).trim();
  const intent = isPlain ? undefined : readIntent(directory, phrase);
  const unlisted = isPlain || intent ? undefined : readUnlistedName(phrase);
  if (unlisted) {
    // The word "alternative" would find the rivals of any product at all.
    const read = { whole, phrase: `${unlisted.name} ${unlisted.rest}`.trim(), constraints, near: [] };
    if (mentionsOfUnlisted(directory, unlisted.name).length === 0) return { ...read, toEmbed: read.phrase };
    return { ...read, unlisted: unlisted.name, toEmbed: unlisted.rest || undefined };
  }
  if (!intent) return { whole, phrase, constraints, near: [], toEmbed: hasMeaning(text, phrase) ? rest : undefined };

  const near = intent.slots.map((slot) => (listings[slot] as Listing).agent).sort((a, b) => (a.id < b.id ? -1 : 1));
  return { whole, phrase: intent.rest, constraints, near, toEmbed: intent.rest || undefined };
}

function hasMeaning(index: TextIndex, phrase: string): boolean {
  const { vocabulary } = index;
  const words = wordsOf(phrase);
  const last = words.at(-1);
  if (last === undefined) return false;
  if (words.length > KEYWORDS) return slotsNamed(index, phrase).length === 0;
  if (slotsNamedLoosely(index, phrase).length > 0) return false;

  if (isUnspaced(last)) return true;
  if (words.length === 1 && (termOf(vocabulary, last)?.postings.length ?? 0) >= ENOUGH_MATCHES) return false;
  return !(phrase.endsWith(last) && isHalfTyped(vocabulary, last));
}

/** It starts a word that is far commoner than itself, or it leads on to more, as "for" does. */
function isHalfTyped(vocabulary: Vocabulary, text: string): boolean {
  if (text.length < 3 || STOP_WORDS.has(text)) return true;
  const uses = vocabulary.words.get(text)?.uses ?? 0;
  return wordsStartingWith(vocabulary, text).some((word) => word.uses > FAR_COMMONER * uses);
}
