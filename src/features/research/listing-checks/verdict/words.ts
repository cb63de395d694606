import { foldText } from '~/shared/lib/text';

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}ー';
const UNSPACED_RUN = new RegExp(`[${UNSPACED}]+`, 'gu');
/** Korean spaces its words, but joins particles to them. */
const JOINS_WORDS = new RegExp(`[${UNSPACED}\\p{sc=Hangul}]`, 'u');

const IN_WORD = '[\\p{sc=Latin}\\p{sc=Cyrillic}\\d]';

export const listOf = (text: string): string[] => text.trim().split(/\s*[,\n]\s*/);

/** Folded words. A script without spaces yields overlapping pairs of characters, which need no dictionary. */
export function foldedWordsOf(text: string): string[] {
  const spaced = foldText(text).replace(UNSPACED_RUN, (run) => {
    const pairs = [...run].map((character, index, all) => character + (all[index + 1] ?? ''));
    return ` ${pairs.slice(0, Math.max(1, pairs.length - 1)).join(' ')} `;
  });
  return spaced.match(/\p{sc=Hangul}+|(?:(?!\p{sc=Hangul})[\p{L}\p{N}\p{M}])+/gu) ?? [];
}

/** Crude on purpose: a short stem also joins "transcription" to "transcripción". */
function stemOf(word: string): string {
  if (word.length < 4) return word;
  return word
    .replace(/ies$/, 'y')
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=...)(ing|ed|er|e)$/, '')
    .slice(0, 6);
}

/** Words that a bakery and a code editor use alike, and those that every entry of this directory does. */
const EMPTY_STEMS = new Set(
  `about above across after again all also always and another any anyone anything are around ask available away back
   based because been before being best better between big blog both bring build built but call can care change check
   choose click com come company contact cookie copyright could create day did does doing done down each easy else email
   end enjoy even ever every everyone everything experience explore fast faq feature few find first for free friendly
   from full get give going good got great had has have help her here high his home hour how inc include information
   into its join just keep know last latest learn less let life like little live llc log login long look love ltd made
   make man many may menu might minute month more most much must name need never new next not now off offer once one
   online only open other our out over own page part people per place plan please policy powerful price pricing privacy
   put quality read ready real reserved right run same say see service set she should show sign simple since site small
   some start stay still such take tell term than that the their them then there these they thing this those three
   through time today too top trusted try turn two under until use used using very view visit want was way web website
   week welcome well were what when where whether which while who why will with within without work world would www year
   yet you your yours agent app assistant platform software solution team tool user
   aber alle auch auf aus bei das dein deine dem den der des die ein eine einem einen einer fur ihr ihre ist mehr mit
   nach nicht oder sich sie sind und uns unser unsere von werden wie wir zum zur aux avec ces cette dans est les nos
   notre nous par pas plus pour que qui sans sont sur tous tout une vos votre vous como con del las los mas nuestro para
   por sin sus todo tus una che della dos nao seu sua uma voce een het van voor`
    .split(/\s+/)
    .map(stemOf),
);

/** The stems that say what a text is about, repeats included. */
export function termsOf(text: string): string[] {
  return foldedWordsOf(text)
    .filter((word) => (word.length > 2 || (word.length === 2 && JOINS_WORDS.test(word))) && !/^\d/.test(word))
    .map(stemOf)
    .filter((stem) => !EMPTY_STEMS.has(stem));
}

export const distinctTerms = (text: string): string[] => [...new Set(termsOf(text))];

/**
 * A pattern for folded text, from a list of words and phrases. Each may use the syntax of regular expressions, and
 * matches whole words only, in scripts that have them. A star after a letter or a group stands for any ending.
 */
export function anyOf(list: string, ending = ''): string {
  const entries = listOf(foldText(list).replace(/(?<=[\p{L})])\*/gu, '\\p{L}*'));
  const joined = entries.filter((entry) => JOINS_WORDS.test(entry));
  const spaced = entries.filter((entry) => !JOINS_WORDS.test(entry));
  return `(?:${[`(?<!${IN_WORD})(?:${spaced.join('|')})${ending}(?!${IN_WORD})`, ...joined].join('|')})`;
}

export interface PageVocabulary {
  /** Every occurrence in folded text. */
  all(text: string): string[];
  /** The different words that occur. */
  distinct(text: string): string[];
  count(text: string): number;
  isIn(text: string): boolean;
}

/** Each entry also matches with a final s. */
export function vocabulary(list: string): PageVocabulary {
  const pattern = new RegExp(anyOf(list, 's?'), 'gu');
  const all = (text: string): string[] => text.match(pattern) ?? [];
  const distinct = (text: string): string[] => [...new Set(all(text).map((found) => found.replace(/s$/, '')))];
  return { all, distinct, count: (text) => distinct(text).length, isIn: (text) => text.search(pattern) >= 0 };
}
