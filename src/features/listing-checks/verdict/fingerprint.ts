import type { Fingerprint } from '~/shared/listing-health';
import { marksOf } from './marks';
import { type Reading, replaceDomains } from './reading';
import { termsOf } from './words';

const KEPT = { terms: 60, marks: 40 };

/** A page's terms, the most telling first. */
export function rankedTerms({ headlines, page, text }: Reading): string[] {
  const weights = new Map<string, number>();
  const add = (source: string, weight: number): void => {
    for (const term of termsOf(replaceDomains(source, () => ' '))) weights.set(term, (weights.get(term) ?? 0) + weight);
  };
  add([...headlines, page.description].join('\n'), 3);
  add(page.headings.slice(0, 50).join('\n'), 1);
  add(text, 1);
  return [...weights].sort((a, b) => b[1] - a[1]).map(([term]) => term);
}

const SCRIPTS = ['Hiragana', 'Hangul', 'Han', 'Cyrillic', 'Arabic', 'Thai', 'Devanagari', 'Greek', 'Hebrew'];
const ENGLISH = /\b(the|and|your?|with|for|of|to|that|from|our|is|it)\b/g;
const OTHER_LATIN =
  /\b(de|la|le|les|el|los|und|der|die|das|mit|fur|et|pour|vos|para|que|con|di|che|il|en|het|een|van|och|att|dan|yang|untuk|ve|bir|icin|na|dla|i|z|w|ja|va|cua)\b/g;

/** Only as exact as is needed to tell whether two texts can be compared word for word. `lang` is too often wrong. */
export function languageOf(folded: string, declared: string | null = null): string {
  const sample = folded.slice(0, 4000);
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  const script = SCRIPTS.find((name) => count(new RegExp(`\\p{sc=${name}}`, 'gu')) > sample.length / 12);
  if (script) return script;
  const code = declared?.slice(0, 2).toLowerCase() ?? 'en';
  const english = count(ENGLISH);
  const tooLittleEnglish = count(OTHER_LATIN) > english || (english === 0 && sample.length > 250);
  if (code === 'en') return tooLittleEnglish ? 'Latin' : 'en';
  return english > 3 && !tooLittleEnglish ? 'en' : code;
}

export function fingerprintOf(reading: Reading): Fingerprint {
  return {
    terms: rankedTerms(reading).slice(0, KEPT.terms),
    marks: marksOf(reading).slice(0, KEPT.marks),
    language: languageOf(reading.text, reading.page.language),
  };
}

/** Whether two visits found much the same page. */
export function looksAlike(a: Fingerprint | null, b: Fingerprint | null): boolean {
  if (!a || !b) return a === b;
  const shared = a.terms.filter((term) => b.terms.includes(term)).length;
  return shared * 2 >= Math.max(a.terms.length, b.terms.length);
}
