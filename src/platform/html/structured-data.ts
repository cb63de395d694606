import { parseJson } from '~/shared/lib/json';
import { attribute } from './hidden-elements';

/** Something that a page describes in JSON-LD, such as its product or its publisher. */
export interface DescribedThing {
  /** Its schema.org types, such as `SoftwareApplication`. */
  types: string[];
  name: string;
  /** Its own address, and its profiles on other sites. */
  urls: string[];
  logoUrl?: string | undefined;
}

const MAX_THINGS = 30;
/** The properties that lead to the page's own subject and owner. Others lead to rivals, reviewers and list items. */
const OWN_PARTS = ['@graph', 'mainEntity', 'publisher', 'isPartOf', 'provider', 'brand'];

const stringsIn = (value: unknown): string[] => [value].flat().filter((each) => typeof each === 'string');

export function describedThings(document: Document): DescribedThing[] {
  const waiting = [...document.querySelectorAll('script')]
    .filter((script) => /ld\+json/i.test(attribute(script, 'type') ?? ''))
    .flatMap((script) => parseJson(script.textContent ?? ''));
  const things: DescribedThing[] = [];
  for (const node of waiting) {
    if (things.length === MAX_THINGS) break;
    if (typeof node !== 'object' || node === null) continue;
    const fields = node as Record<string, unknown>;
    const [name] = stringsIn(fields.name);
    const urls = [fields.url, fields.sameAs].flatMap(stringsIn);
    const [logoUrl] = stringsIn([fields.logo, (fields.logo as { url?: unknown } | null | undefined)?.url]);
    if (name) things.push({ types: stringsIn(fields['@type']), name, urls, logoUrl });
    waiting.push(...OWN_PARTS.flatMap((part) => fields[part] ?? []).slice(0, MAX_THINGS));
  }
  return things;
}
