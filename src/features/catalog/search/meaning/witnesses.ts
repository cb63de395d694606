import type { Directory } from '../directory';
import type { Listing } from '../listing';
import { callsItselfARival } from '../mentions';

/** The listings that tell what a famous product does, by how they speak of it. */
export interface Witnesses {
  /** "An image generator using X", "like X": these mostly do its job. */
  standIns: Listing[];
  /** "Prompts for X". */
  addOns: Listing[];
  rivals: Listing[];
  /** All that use its name. */
  all: Set<Listing>;
}

/** It takes a few of them to say something about a product, and more than `most` of a kind add nothing. */
const WITNESSES = { least: 5, leastStandIns: 3, most: 40 };

/** The name may be one of a short list, as in "using X, Y and Z". */
const LINK_BEFORE =
  /\b(?:alternative (?:to|for)|similar to|like|using|uses|powered by|(?:based|built) on) (?:\S*[^\s.] (?:and |or )?){0,3}$/;
const LINK_AFTER = /^\S*[ -](?:alternative|powered|based|like)\b/;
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
    all: new Set(mentions),
  };
}
