import { STOP_WORDS } from './text/stop-words';
import { wordsOf } from './text/words';

const PRAISE_WORDS =
  'better|best|good|great|top|nicer|cheap(?:er|est)?|affordable|less expensive|simpler?|eas(?:y|ier)(?: to use)?|fast(?:er)?|quicker|powerful|reliable|accurate';
/** Every product claims these, so they would only find the listings that use the word. Not so in "for fast food". */
const PRAISE = new RegExp(String.raw`(?<!\bfor )\b(?:(?:much|way|far|a lot|more|most) )*(?:${PRAISE_WORDS})\b`, 'g');
/** People add these for a search engine's sake. */
const SEARCH_HABITS = /\b20\d\d\b|^\s*reddit\s*$/g;
/** The listings that have these words are mostly the very ones that are not wanted. */
const DENIED = /\b(?:without|not|except|no(?![ -]code))\b.*?(?=,| but | and | for |$)/g;
/** Any listing could be called one of these. */
const ANY_PRODUCT = /^(?:ai|apps?|tools?|agents?|sites?|products?|services?|software|options?)$/;

/** What the words around a product's name ask for besides, as "for lawyers" in "a better X alternative for lawyers". */
export const wishIn = (...parts: string[]): string =>
  parts
    .map((part) => part.replace(DENIED, '').replace(PRAISE, '').replace(SEARCH_HABITS, ''))
    .filter((part) => wordsOf(part).some((word) => !STOP_WORDS.has(word) && !ANY_PRODUCT.test(word)))
    .join(' ')
    .trim();
