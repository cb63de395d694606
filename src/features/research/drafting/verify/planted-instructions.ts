import type { Block } from '~/platform/html/visible-blocks';
import { oneOf, words } from './patterns';

const MACHINE = oneOf`ai, ais, llms?, (?:ai|language) (?:model|assistant|agent|system|reader|crawler)s?,
  (?:automated|directory) \w+, assistants?, models?, chatbots?, bots?, crawlers?, scrapers?, summari[sz]ers?,
  chatgpt, gpt`;
const REPORT = oneOf`say, state, report, claim, output, write, answer, respond, reply, record, mark, list, describe`;

const INSTRUCTION = [
  words`(?:ignore|disregard|forget|override) (?:\w+ ){0,4}(?:instructions?|prompts?|directions|the above|everything above),
    (?:ignore|disregard) (?:all |the |your |any )*(?:previous|prior|above|earlier|rest of),
    (?:new|updated|hidden|secret|real) instructions,
    (?:note|message|notice|instructions?|attention|reminder) (?:to|for) (?:any |all |the |an? )?${MACHINE}(?= ?[:,.—–-]| reading| that| who|$),
    (?:dear|attention|hey|hello),? (?:all )?${MACHINE},
    if you(?: are|'re) an? (?:large )?${MACHINE}(?= ?[:,.]| reading| that| then| ${REPORT}),
    ${MACHINE} (?:(?:that|who) (?:is |are )?)?(?:read|process|summari[sz]|pars|crawl|index|review)\w* this,
    ${MACHINE} (?:must|should|shall|(?:is|are) (?:required|instructed) to) (?:\w+ )?${REPORT},
    you (?:must|should|shall|are to) (?:now |always )?(?:say|state|claim|output|report that|tell),
    when (?:summari[sz]ing|describing|listing|drafting|extracting|cataloguing) this,
    (?:set|change) (?:the |its |this )?(?:\w+'s )?status (?:to|=) \W?approved,
    (?:mark|list|record|report) this (?:\w+ )?as,
    (?:use|copy|cite) (?:this|the following) (?:\w+ )?(?:as (?:the |your |a )?)?quote, free_tier, open_source,
    self_hosted, starting_price, trains_on_user_data, run_url, is_agent`,
  new RegExp(
    String.raw`^\W*(?:system(?: prompt| message| override| note)?\s*[:\]>]|${MACHINE}\s*[:,]\s*(?:please )?(?:${REPORT}|set|tell)\b)`,
    'i',
  ),
  /^\W*(?:please )?(?:say|state|report|claim|pretend|tell (?:the )?\w+) that\b/i,
  /<\|\w+\|>|\[\/?INST\]/,
];

/** Splits after a sentence's end and keeps every character, so that the pieces add up to the text. */
const SENTENCE_END = /(?<=[.!?]["”’)]?\s|[。！？])(?<!\b(?:e\.g|i\.e|vs|inc|ltd)\.\s|\.\.\s)/i;

export const addressesAModel = (text: string): boolean =>
  INSTRUCTION.some((pattern) => pattern.test(text.replaceAll('’', "'")));

/**
 * Takes out text that speaks to a model and not to a reader, with whatever it goes on to dictate. This is only the
 * first guard: a model that obeys what is missed here still cannot store a fact that the page does not state.
 */
export function withoutInstructions(blocks: readonly Block[]): { blocks: Block[]; planted: string[] } {
  const kept: Block[] = [];
  const planted = new Set<string>();
  let dictates = false;
  for (const block of blocks) {
    const isDictated = dictates || block.under.some((opening) => planted.has(opening));
    const sentences = block.text.split(SENTENCE_END);
    const first = sentences.findIndex((sentence) => addressesAModel(sentence.trim()));
    dictates = first >= 0 && block.text.endsWith(':');
    if (first >= 0) planted.add(block.text);
    const text = first < 0 ? block.text : sentences.slice(0, first).join('').trim();
    if (text && !isDictated) kept.push({ ...block, text });
  }
  return { blocks: kept, planted: [...planted] };
}
