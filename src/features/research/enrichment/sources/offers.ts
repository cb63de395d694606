import { z } from 'zod';
import { bareName } from '~/features/research/drafting/name-spelling';
import { jsonLdScripts } from '~/platform/html/json-ld';
import { parseJson } from '~/shared/lib/json';

/** One price that a page states for its product in JSON-LD. */
export interface StatedOffer {
  name: string | undefined;
  amount: number;
  currency: string | undefined;
  period: 'month' | 'year' | undefined;
  /** The page's own words around the amount. */
  quote: string;
}

const PRODUCT = /(?:Application|Product|Service|WebAPI)$/;
const NOT_FOR_GOOD = /trial|demo|contact|custom|enterprise|quote/i;
const PERIODS = [
  ['month', /^(?:MON|P1M)$|month/i],
  ['year', /^(?:ANN|P1Y|P12M)$|year|annual/i],
] as const;
const MAX_OFFERS = 30;
const QUOTE_REACH = 100;

const text = z.string().optional().catch(undefined);
const amount = z
  .union([z.number().min(0), z.string().regex(/^\d+(\.\d+)?$/)])
  .transform(Number)
  .optional()
  .catch(undefined);
const many = z
  .unknown()
  .optional()
  .transform((value): unknown[] => [value ?? []].flat().slice(0, MAX_OFFERS));
const unit = { unitText: text, unitCode: text };

const nodeSchema = z.object({ '@type': many, '@graph': many, mainEntity: many, name: text, offers: many });
const termsSchema = z.object({
  price: amount,
  priceCurrency: text,
  billingDuration: text,
  ...unit,
  referenceQuantity: z
    .object({ value: amount, ...unit })
    .optional()
    .catch(undefined),
});
const offerSchema = termsSchema.extend({
  name: text,
  description: text,
  category: text,
  lowPrice: amount,
  priceSpecification: many,
  offers: many,
});

type Node = z.output<typeof nodeSchema>;

function nodesIn(value: unknown, depth = 0): Node[] {
  const nodes = [value].flat().flatMap((each) => nodeSchema.safeParse(each).data ?? []);
  if (depth === 2) return nodes;
  return nodes.flatMap((node) => [node, ...nodesIn([...node['@graph'], ...node.mainEntity], depth + 1)]);
}

/** The offers of the page's own product. One that bears none of its names may be a rival in a comparison. */
export function offersOn(html: string, names: readonly string[]): StatedOffer[] {
  const isOwn = ({ name }: Node): boolean =>
    !name || names.some((own) => bareName(name).includes(bareName(own) || '-'));
  return jsonLdScripts(html).flatMap((script) =>
    nodesIn(parseJson(script))
      .filter((node) => node['@type'].some((type) => PRODUCT.test(String(type))) && isOwn(node))
      .flatMap(({ offers }) => offers.flatMap((offer) => readOffer(offer, script))),
  );
}

function readOffer(value: unknown, script: string, isNested = false): StatedOffer[] {
  const offer = offerSchema.safeParse(value).data;
  if (!offer) return [];
  const parts = isNested ? [] : offer.offers.flatMap((each) => readOffer(each, script, true));
  if (parts.length > 0) return parts;

  const terms = termsSchema.safeParse(offer.priceSpecification[0]).data ?? offer;
  const amount = offer.price ?? terms.price ?? offer.lowPrice;
  const quote = amount !== undefined && quoteOfAmount(script, amount);
  if (amount === undefined || !quote) return [];
  // A trial costs nothing and is no free tier, and a price on request is often written as 0.
  if (amount === 0 && NOT_FOR_GOOD.test(`${offer.name} ${offer.description} ${offer.category}`)) return [];

  const per = terms.referenceQuantity;
  const units = (per?.value ?? 1) === 1 ? [terms.unitText, terms.unitCode, per?.unitText, per?.unitCode] : [];
  const [period] = [...units, terms.billingDuration].flatMap((each = '') =>
    PERIODS.filter(([, words]) => words.test(each)).map(([name]) => name),
  );
  const currency = (offer.priceCurrency ?? terms.priceCurrency)?.toUpperCase();
  return [
    { name: offer.name, amount, currency: /^[A-Z]{3}$/.test(currency ?? '') ? currency : undefined, period, quote },
  ];
}

/** The member that states the amount, with its whole neighbours in the same object. */
function quoteOfAmount(script: string, amount: number): string | undefined {
  const stated = [...script.matchAll(/"(?:price|lowPrice)"\s*:\s*"?(\d+(?:\.\d+)?)"?/g)].find(
    ([, figure]) => Number(figure) === amount,
  );
  if (!stated) return undefined;
  const end = stated.index + stated[0].length;
  const member = String.raw`"[\w@]+"\s*:\s*(?:"[^"\\]*"|[\d.]+(?=\s*[,}]))`;
  const before = new RegExp(String.raw`(?:${member}\s*,\s*)*$`).exec(
    script.slice(Math.max(0, stated.index - QUOTE_REACH), stated.index),
  );
  const after = new RegExp(String.raw`^(?:\s*,\s*${member})*`).exec(script.slice(end, end + QUOTE_REACH));
  return `${before?.[0] ?? ''}${stated[0]}${after?.[0] ?? ''}`.replace(/\s+/g, ' ');
}
