import { z } from 'zod';
import { detailsOfAgentCard } from '~/features/catalog/details/protocol-details';
import type { ExtractedPage } from '~/platform/html/extract-page';
import { type Block, visibleLine } from '~/platform/html/visible-blocks';
import type { DetailValues } from '~/shared/domain/catalog/details';
import type { Fact } from '~/shared/domain/catalog/facts';
import { parseJson } from '~/shared/lib/json';

/** An A2A agent card: a site's own statement, for machines, of the agent that it serves. */
export interface A2aCard {
  /** Its prose, in the shape of a page, so that it can be shown to a model and quoted. */
  page: ExtractedPage;
  /** The words of the file that name its protocol. */
  declaration: string;
  /** Its endpoints, skills and version. */
  details: Partial<DetailValues>;
}

const cardSchema = z.object({
  name: z.string(),
  description: z.string(),
  version: z.string(),
  capabilities: z.object({}),
  skills: z.array(z.object({ name: z.string(), description: z.string().catch('') })),
});

/** Reads versions 0.2 to 1.0. Many sites answer every path with their home page, so anything else is no card. */
export function parseA2aCard(body: string, url: string): A2aCard | undefined {
  const file = parseJson(body);
  const card = cardSchema.safeParse(file).data;
  const declaration = (/"protocolVersion"\s*:\s*"[\w.-]{1,20}"/.exec(body) ??
    /"defaultInputModes"\s*:\s*\[[^\]]{0,100}\]/.exec(body))?.[0];
  if (!card || !declaration) return undefined;

  const lines = [
    card.name,
    card.description,
    ...card.skills.slice(0, 20).flatMap((skill) => [skill.name, skill.description]),
  ];
  const blocks = lines
    .map(visibleLine)
    .filter(Boolean)
    .map((text): Block => ({ text, level: 0, under: [], region: 'main', quoted: false, isRow: false }));
  const text = blocks.map((block) => block.text).join('\n');
  return {
    declaration: visibleLine(declaration),
    details: detailsOfAgentCard(file),
    page: {
      url,
      title: visibleLine(card.name),
      description: '',
      siteName: '',
      iconUrl: null,
      language: null,
      canonicalUrl: null,
      refreshUrl: null,
      styleSheetUrls: [],
      headings: [],
      links: [],
      mainText: text,
      text,
      blocks,
    },
  };
}

/** Serving a card is speaking A2A, so this fact needs no model. */
export function protocolFact(card: A2aCard, checkedAt: Date): Fact<string[]> {
  return {
    value: ['A2A'],
    origin: 'page',
    source_url: card.page.url,
    quote: card.declaration,
    checked_at: checkedAt.toISOString(),
  };
}
