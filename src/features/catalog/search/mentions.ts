import type { Directory } from './directory';
import type { Listing } from './listing';
import { IN_NAME, intersect, MARK_BITS, marksIn } from './text/postings';
import { termOf } from './text/vocabulary';
import { wordsOf } from './text/words';

/** A word in more listings than this is no product's name, or says nothing about the product. */
const MAX_MENTIONS = 1500;
/** Descriptions read to tell a name from an ordinary word. */
const SAMPLE = 40;

/**
 * The listings that use a product's normalised name, oldest first. None where it is an ordinary word, which they write
 * without a capital.
 */
export function mentionsOf({ text, listings }: Directory, name: string): Listing[] {
  const words = wordsOf(name);
  const lists = words.map((word) => termOf(text.vocabulary, word)?.postings ?? []);
  const postings = intersect(lists);
  if (postings.length > MAX_MENTIONS) return [];
  const mentions = postings
    .map((posting) => listings[posting >> MARK_BITS] as Listing)
    .sort((a, b) => a.created - b.created || (a.agent.id < b.agent.id ? -1 : 1));

  const isNamesake = ({ slot }: Listing): boolean => lists.every((list) => marksIn(list, slot) & IN_NAME);
  const sample = mentions.filter((listing) => !isNamesake(listing)).slice(0, SAMPLE);
  const start = (words[0] ?? '').slice(0, 5);
  const withoutCapital = sample.filter(({ agent }) => agent.description.includes(` ${start}`));
  return withoutCapital.length > sample.length / 2 ? [] : mentions;
}

export const callsItselfARival = ({ agent }: Listing): boolean =>
  /\b(?:alternative|competitor)/i.test(agent.description);

/** The listings that tell what a famous product does, by how they speak of it. */
export interface Witnesses {
  /** "An image generator using X", "like X": these mostly do its job. */
  standIns: Listing[];
  /** "Prompts for X". */
  addOns: Listing[];
  rivals: Listing[];
  /** All that use its name. */
  users: Set<Listing>;
}

/** It takes a few of them to say something about a product, and more than `most` of a kind add nothing. */
const WITNESSES = { least: 5, leastStandIns: 3, most: 40 };

/** The name may be one of a short list, as in "using X, Y and Z". */
const LINK_BEFORE =
  /\b(?:alternative (?:to|for)|similar to|like|using|uses|powered by|(?:based|built) on) (?:\S+ (?:and |or )?){0,3}$/;
const LINK_AFTER = /^\S*[ -](?:alternative|powered|based|like)/;
const LINK_LENGTH = 80;
/** Every stand-in has one of these, whatever it does. */
export const LINKING_WORDS: ReadonlySet<string> = new Set(
  'alternative similar like using uses powered based built'.split(' '),
);

/** Undefined for a product that few speak of. */
export function witnessesAmong({ text }: Directory, name: string, mentions: Listing[]): Witnesses | undefined {
  const [standIns, addOns]: [Listing[], Listing[]] = [[], []];
  for (const listing of mentions) {
    const written = text.texts[listing.slot] as string;
    const at = written.indexOf(name, written.indexOf('\n'));
    if (at < 0) continue;
    const [before, after] = [written.slice(Math.max(0, at - LINK_LENGTH), at), written.slice(at + name.length)];
    (LINK_BEFORE.test(before) || LINK_AFTER.test(after) ? standIns : addOns).push(listing);
  }
  if (standIns.length < WITNESSES.leastStandIns || standIns.length + addOns.length < WITNESSES.least) return undefined;
  return {
    standIns: standIns.slice(0, WITNESSES.most),
    addOns: addOns.slice(0, WITNESSES.most),
    rivals: mentions.filter(callsItselfARival).slice(0, WITNESSES.most),
    users: new Set(mentions),
  };
}
